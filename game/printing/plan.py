"""`Plan`: how a booklet's pages are to look, and the room that this gives each board."""

from typing import NamedTuple

from msgspec import Struct

from game.core.options import Number
from game.core.words import N_

MM = 72 / 25.4
MARGIN = 14 * MM
PAPERS = {"a4": (210 * MM, 297 * MM), N_("letter"): (612, 792)}
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""The columns and rows of boards, by the number of boards on a page."""
COUNT = Number("count", N_("How many"), "How many mazes; 12 by default.", 1, 1000)
USUAL_COUNT = 12
LONGEST_TITLE = 120
AT_THE_BACK, LEFT_OUT, APART = ANSWERS = (N_("at the back"), N_("left out"), N_("own file"))
HEAD, NAME_LINE, FOOT, BETWEEN = 40, 30, 16, 16
"""The heights of a page's title, its line for a name, its number, and the gap between boards."""


class Plan(Struct, frozen=True):
    title: str = ""
    per_page: int = 2
    paper: str = "a4"
    answers: str = AT_THE_BACK
    name_line: bool = False
    codes: bool = True
    labels: bool = True

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]


class PageSlot(NamedTuple):
    """A board's share of a page, in points."""

    x: float
    y: float
    width: float
    height: float


def slots(size: tuple[float, float], across: int, down: int, head: float = HEAD) -> list[PageSlot]:
    width = (size[0] - 2 * MARGIN + BETWEEN) / across
    height = (size[1] - 2 * MARGIN - head - FOOT + BETWEEN) / down
    return [
        PageSlot(MARGIN + x * width, MARGIN + head + y * height, width - BETWEEN, height - BETWEEN)
        for y in range(down)
        for x in range(across)
    ]
