"""Laying out a booklet's pages. Positions are in points from the top left of the page."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct

from game.core.errors import GridcadeError, about
from game.core.jobs import Job, part
from game.core.options import Number
from game.core.paper import Sheet, Stroke
from game.core.spec import AnySpec
from game.core.words import N_, _, one_line
from game.formats.level_code import code_of
from game.printing import lettering
from game.runtime.deal import Deal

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


HEAD, FOOT, BETWEEN = 40, 16, 16
LABEL, WORDS, MOVES, CODE = 12, 9, 14, 7.5
"""Font sizes, in points."""
LEADING = 1.3
LARGEST_CELL_MM, SMALLEST_CELL_MM, SMALLEST_ANSWER_MM = 24, 1.5, 1.0
GREY = "#555555"


class Words(NamedTuple):
    text: str
    x: float
    y: float
    """The position of the text's baseline."""
    size: float
    bold: bool = False
    colour: str = "#000000"


class PlacedBoard(NamedTuple):
    strokes: Sequence[Stroke]
    x: float
    y: float
    cell: float


@dataclass(eq=False)
class PaperPage:
    words: list[Words] = field(default_factory=list)
    drawings: list[PlacedBoard] = field(default_factory=list)

    def centre(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        bold: bool = False,
        colour: str = "#000000",
    ) -> None:
        self.words.append(
            Words(text, x - lettering.width(text, size, bold) / 2, y, size, bold, colour)
        )


class BoardSlot(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Item(NamedTuple):
    label: str
    sheet: Sheet
    code: str


def _room(plan: Plan) -> tuple[float, float]:
    """The width and height, in millimetres, left for a drawing with two lines of text below it."""
    slot = _slots(plan, plan.per_page)[0]
    return slot.width / MM, (slot.height - (LABEL + 2 * CODE) * LEADING) / MM


def check_title(plan: Plan) -> None:
    with about(_("Title")):
        lettering.runs(one_line(plan.title))


def check_size(width: int, height: int, plan: Plan, margin: int = 0, lines: int = 0) -> None:
    """Refuse a board that cannot fit, before the work of making it or solving it."""
    slot = _slots(plan, plan.per_page)[0]
    room = slot.height - (LABEL + lines * CODE) * LEADING
    if min(slot.width / (width + 2 * margin), room / (height + 2 * margin)) < SMALLEST_CELL_MM * MM:
        raise _too_large(width, height, plan)


def _too_large(width: int, height: int, plan: Plan) -> GridcadeError:
    message = _("{width}×{height} is too large to print {count} to a page")
    return GridcadeError(message.format(width=width, height=height, count=plan.per_page))


def generated(spec: AnySpec, options: Mapping[str, Any], count: int, plan: Plan) -> Job[list[Deal]]:
    assert spec.printing
    room = _room(plan)
    if "width" in options:  # Each has an arrow beyond it at both ends, and a line of code.
        check_size(options["width"], options["height"], plan, margin=1, lines=1)
    return [Deal(spec, *made) for made in (yield from spec.printing.series(options, count, room))]


def lay_out(deals: Sequence[Deal], plan: Plan) -> Job[list[PaperPage]]:
    """Lay out the puzzles, then the answers. Raises `GridcadeError` for an unprintable board."""
    check_title(plan)
    names = [
        one_line(d.name) or _("maze {number}").format(number=n) for n, d in enumerate(deals, 1)
    ]
    for name, deal in zip(names, deals, strict=True):
        with about(name):
            lettering.runs(name)
            check_size(deal.layout.width, deal.layout.height, plan)
    items = []
    for number, deal in enumerate(deals, 1):
        with about(names[number - 1]):
            if not deal.spec.printing:
                raise GridcadeError(_("only mazes can be printed"))
            share = number / len(deals)
            sheet = yield from part(deal.spec.printing.sheet(deal.layout), share, share)
            label = " · ".join(filter(None, (str(number), one_line(deal.name), sheet.grade)))
            items.append(item := Item(label, sheet, code_of(deal) or ""))
            if _puzzle(PaperPage(), _slots(plan, plan.per_page)[0], item) < SMALLEST_CELL_MM * MM:
                raise _too_large(sheet.width, sheet.height, plan)
        yield share
    title = one_line(plan.title) or _("Mazes")
    pages = [*_pages(items, plan, plan.per_page, title, _puzzle)]
    pages += _pages(items, plan, _answers_a_page(items, plan), _("Answers"), _answer)
    for number, page in enumerate(pages, 1):
        page.centre(str(number), plan.size[0] / 2, plan.size[1] - MARGIN, WORDS, colour=GREY)
    return pages


def _answers_a_page(items: Sequence[Item], plan: Plan) -> int:
    def fits(count: int) -> bool:
        slot = _slots(plan, count)[0]
        return all(_answer(PaperPage(), slot, item) >= SMALLEST_ANSWER_MM * MM for item in items)

    return max(filter(fits, PER_PAGE), default=1)


def _slots(plan: Plan, count: int) -> list[BoardSlot]:
    across, down = PER_PAGE[count]
    width = (plan.size[0] - 2 * MARGIN + BETWEEN) / across
    height = (plan.size[1] - 2 * MARGIN - HEAD - FOOT + BETWEEN) / down
    return [
        BoardSlot(MARGIN + x * width, MARGIN + HEAD + y * height, width - BETWEEN, height - BETWEEN)
        for y in range(down)
        for x in range(across)
    ]


def _pages(
    items: Sequence[Item],
    plan: Plan,
    count: int,
    title: str,
    put: Callable[[PaperPage, BoardSlot, Item], float],
) -> Iterator[PaperPage]:
    size = _fitting(title, 20, plan.size[0] - 2 * MARGIN)
    for first in range(0, len(items), count):
        page = PaperPage()
        page.centre(title, plan.size[0] / 2, MARGIN + 20, size, bold=True)
        for slot, item in zip(_slots(plan, count), items[first:], strict=False):
            put(page, slot, item)
        yield page


def _puzzle(page: PaperPage, slot: BoardSlot, item: Item) -> float:
    rules = [(line, WORDS, "#000000") for line in _wrapped(item.sheet.rules, WORDS, slot.width)]
    code = [(line, CODE, GREY) for line in _wrapped(item.code, CODE, slot.width)]
    fits = len(code) * CODE * LEADING < slot.height / 3
    return _put(page, slot, item, item.sheet.strokes, rules + code * fits)


def _answer(page: PaperPage, slot: BoardSlot, item: Item) -> float:
    moves = [
        (line, MOVES, "#000000") for line in _wrapped(item.sheet.moves, MOVES, slot.width - BETWEEN)
    ]
    return _put(page, slot, item, item.sheet.answer, moves)


def _put(
    page: PaperPage,
    slot: BoardSlot,
    item: Item,
    strokes: Sequence[Stroke],
    lines: Sequence[tuple[str, float, str]],
) -> float:
    """Place an item's label, its drawing and the lines below it. Returns the size of a cell."""
    sheet, middle = item.sheet, slot.x + slot.width / 2
    room = slot.height - LEADING * (LABEL + sum(size for _text, size, _colour in lines))
    across, down = sheet.width + 2 * sheet.margin, sheet.height + 2 * sheet.margin
    cell = min(slot.width / across, room / down, LARGEST_CELL_MM * MM)
    y = slot.y + (room - cell * down) / 2 + LABEL
    page.centre(item.label, middle, y, _fitting(item.label, LABEL, slot.width), bold=True)
    y += LABEL * (LEADING - 1)
    page.drawings.append(
        PlacedBoard(strokes, middle - cell * sheet.width / 2, y + cell * sheet.margin, cell)
    )
    y += cell * down
    for text, size, colour in lines:
        y += size * LEADING
        page.centre(text, middle, y, size, colour=colour)
    return cell


def _fitting(text: str, size: float, width: float) -> float:
    return min(size, size * width / max(1, lettering.width(text, size, bold=True)))


def _wrapped(text: str, size: float, width: float) -> list[str]:
    """Wrap text to a width. A line may break after a space, a dash or a Chinese character."""
    lines: list[str] = []
    for word in re.findall(
        r"[\u2e80-\uffef][\u3002\uff0c\uff09]?|[^\s\u2e80-\uffef-]*[\s-]?", text
    ):
        if lines and lettering.width((lines[-1] + word).rstrip(), size) <= width:
            lines[-1] += word
        elif word:
            lines.append(word)
    return [line.strip() for line in lines]
