"""A booklet's options: its title, its paper size and how many boards go on a page."""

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


class Plan(Struct, frozen=True):
    title: str = ""
    per_page: int = 2
    paper: str = "a4"

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]
