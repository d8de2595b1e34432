"""Laying out a booklet's pages. Positions are in points from the top left of the page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from components.grids import CIRCLE
from game.core.errors import GridcadeError, about
from game.core.jobs import Job, part
from game.core.paper import INK, Order, Sheet, SizeMm, Stroke
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _, one_line
from game.formats.level_code import code_of
from game.printing import lettering
from game.printing.plan import (
    AT_THE_BACK,
    BETWEEN,
    HEAD,
    LEFT_OUT,
    MARGIN,
    MM,
    NAME_LINE,
    PER_PAGE,
    PageSlot,
    Plan,
    slots,
)
from game.runtime.deal import Deal

TITLE, LABEL, WORDS, MOVES, CODE = 20, 12, 9, 14, 7.5
"""Font sizes, in points."""
LEADING = 1.3
CLEAR = 3
"""The points between a drawing and the words above and below it."""
LARGEST_CELL_MM, SMALLEST_CELL_MM, SMALLEST_ANSWER_MM = 45, 1.5, 2.0
ANSWERS_A_PAGE = ((2, 3), (1, 4), (2, 2), (1, 3), (1, 2), (1, 1))
"""The columns and rows that a page of answers may have, the most crowded first."""
WIDE = 1.25
"""Outlines that are this many times as wide as they are high get pages that lie on their side."""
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
    size: tuple[float, float]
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


class Booklet(NamedTuple):
    pages: list[PaperPage]
    answers: list[PaperPage]
    """The answers, if they are to have a file of their own."""


class Item(NamedTuple):
    label: str
    sheet: Sheet
    code: str


def _room(slot: PageSlot, lines: float = 2) -> SizeMm:
    """The room left for a drawing by its label, and by some lines of small text below it."""
    return slot.width / MM, (slot.height - (LABEL + lines * CODE) * LEADING) / MM


def check_title(plan: Plan) -> None:
    with about(_("Title")):
        lettering.runs(one_line(plan.title))


def check_size(width: int, height: int, plan: Plan) -> None:
    """Refuse a board that cannot fit either way round, before the work of making or solving it."""
    room = sorted(_room(slots(plan.size, *PER_PAGE[plan.per_page])[0], 0))
    shorter, longer = sorted((0.8 * width, 0.8 * height))  # No grid's cells are closer than this.
    if min(room[0] / shorter, room[1] / longer) < SMALLEST_CELL_MM:
        raise _too_large(width, height, plan)


def _too_large(width: int, height: int, plan: Plan) -> GridcadeError:
    message = _("{width}×{height} is too large to print {count} to a page")
    if plan.per_page > 1:
        message += _("; put fewer on a page")
    return GridcadeError(message.format(width=width, height=height, count=plan.per_page))


def for_count(plan: Plan, count: int) -> Plan:
    """The plan for a page that has only so many boards left to show, which then get more room."""
    return replace(plan, per_page=min(n for n in PER_PAGE if n >= min(count, plan.per_page)))


def generated(spec: AnySpec, order: Order, plan: Plan) -> Job[list[Deal]]:
    """Generate an order's boards. Their sizes depend on the paper and the boards per page."""
    assert spec.printing
    if "width" in order.options:
        width, height = order.options["width"], order.options["height"]
        if order.options.get("grid") == CIRCLE:
            width = height = min(width, height)
        was_asked_for = plan.per_page != Plan().per_page
        check_size(width, height, plan if was_asked_for else for_count(plan, order.count))
    names = order.names or [""] * order.count
    shared = for_count(plan, order.count) if order.ages else plan
    made = yield from spec.printing.series(
        order, _room(slots(plan.size, *PER_PAGE[shared.per_page])[0])
    )
    return [
        Deal(spec, setup, layout, name=name)
        for (setup, layout), name in zip(made, names, strict=True)
    ]


def lay_out(deals: Sequence[Deal], plan: Plan) -> Job[Booklet]:
    """Lay out the puzzles, then the answers. Raises `GridcadeError` for an unprintable board."""
    check_title(plan)
    plan = for_count(plan, len(deals))
    names = [
        one_line(d.name) or _("maze {number}").format(number=n) for n, d in enumerate(deals, 1)
    ]
    for name, deal in zip(names, deals, strict=True):
        with about(name):
            lettering.runs(name)
            bounds = deal.layout.geometry.bounds
            check_size(round(bounds.width), round(bounds.height), plan)
    pages, items = [], list[Item]()
    size = plan.size[::-1] if plan.per_page == 1 and _are_wide(deals) else plan.size
    while len(items) < len(deals):
        pages.append(page := _page(size, _title(deals, len(items), plan)))
        if plan.name_line:
            _name_line(page)
        shape = PER_PAGE[for_count(plan, len(deals) - len(items)).per_page]
        places = slots(size, *shape, HEAD + NAME_LINE * plan.name_line)
        for slot, deal in zip(places, deals[len(items) :], strict=False):
            share = len(items) / len(deals)
            with about(names[len(items)]):
                number = str(len(items) + 1) * (len(deals) > 1)
                items.append(
                    item := (yield from part(_item(deal, number, slot, plan), share, share))
                )
                is_in_title = _names_the_page(deal, plan)
                shown = item._replace(label="") if is_in_title else item
                if _puzzle(page, slot, shown) < SMALLEST_CELL_MM * MM:
                    raise _too_large(deal.layout.width, deal.layout.height, plan)
            yield share
    answers = [] if plan.answers == LEFT_OUT else [*_answer_pages(items, plan)]
    booklet = (
        Booklet(pages + answers, []) if plan.answers == AT_THE_BACK else Booklet(pages, answers)
    )
    for whole in booklet:
        for count, page in enumerate(whole, 1) if len(whole) > 1 else ():
            page.centre(str(count), page.size[0] / 2, page.size[1] - MARGIN, WORDS, colour=GREY)
    return booklet


def _names_the_page(deal: Deal, plan: Plan) -> bool:
    """Whether a board is somebody's name, on a page of its own with no other title."""
    is_a_name = deal.name and getattr(deal.setup, "word", "")
    return bool(is_a_name and plan.per_page == 1 and not one_line(plan.title))


def _title(deals: Sequence[Deal], first: int, plan: Plan) -> str:
    """The title of the page that begins with a board."""
    if _names_the_page(deals[first], plan):
        return _("{name}\u2019s maze").format(name=one_line(deals[first].name))
    return one_line(plan.title) or (_("Mazes") if len(deals) > 1 else _("Maze"))


def _are_wide(deals: Sequence[Deal]) -> bool:
    """Whether the boards are wide outlines, which cannot be turned as other mazes are."""
    grids = [deal.layout.geometry for deal in deals]
    shapes = (grid.bounds.width / grid.bounds.height for grid in grids)
    return all(grid.mask for grid in grids) and fmean(shapes) > WIDE


def _item(deal: Deal, number: str, slot: PageSlot, plan: Plan) -> Job[Item]:
    if not deal.spec.printing:
        raise GridcadeError(_("only mazes can be printed"))
    sheet = yield from deal.spec.printing.sheet(deal.setup, deal.layout, _room(slot, 3))
    label = " · ".join(filter(None, (number, one_line(deal.name), sheet.grade * plan.labels)))
    return Item(label, sheet, (plan.codes and code_of(deal)) or "")


def _page(size: tuple[float, float], title: str) -> PaperPage:
    page = PaperPage(size)
    letters = _fitting(title, TITLE, size[0] - 2 * MARGIN)
    page.centre(title, size[0] / 2, MARGIN + TITLE, letters, bold=True)
    return page


def _name_line(page: PaperPage) -> None:
    y, right = MARGIN + HEAD + 16, page.size[0] - MARGIN
    for label, left, end in ((_("Name"), MARGIN, right - 190), (_("Date"), right - 170, right)):
        page.words.append(Words(label, left, y, LABEL, bold=True))
        line = [(left + lettering.width(label, LABEL, bold=True) + 8, y + 2), (end, y + 2)]
        page.drawings.append(PlacedBoard([(line, 0.8, INK)], 0, 0, 1))


def _answer_pages(items: Sequence[Item], plan: Plan) -> Iterator[PaperPage]:
    """Each page has as many answers as can still be followed."""

    def fits(shape: tuple[int, int]) -> bool:
        trial, places = PaperPage(plan.size), slots(plan.size, *shape)
        cells = (_answer(trial, *pair) for pair in zip(places, items, strict=False))
        return (
            len(places) <= max(len(items), 6 * (len(items) == 5))
            and min(cells) >= SMALLEST_ANSWER_MM * MM
        )

    while items:
        page = _page(plan.size, " · ".join(filter(None, (_("Answers"), one_line(plan.title)))))
        places = slots(plan.size, *next(filter(fits, ANSWERS_A_PAGE), (1, 1)))
        for slot, item in zip(places, items, strict=False):
            _answer(page, slot, item)
        items = items[len(places) :]
        yield page


def _puzzle(page: PaperPage, slot: PageSlot, item: Item) -> float:
    size = LABEL if lettering.width(item.sheet.rules, LABEL) < slot.width else WORDS
    rules = [(line, size, INK) for line in _wrapped(item.sheet.rules, size, slot.width)]
    code = [(line, CODE, GREY) for line in _wrapped(item.code, CODE, slot.width)]
    fits = len(code) * CODE * LEADING < slot.height / 3
    return _put(page, slot, item, item.sheet.strokes, rules + (code if fits else []))


def _answer(page: PaperPage, slot: PageSlot, item: Item) -> float:
    moves = [(line, MOVES, INK) for line in _wrapped(item.sheet.moves, MOVES, slot.width - BETWEEN)]
    return _put(page, slot, item, item.sheet.answer, moves)


def _put(
    page: PaperPage,
    slot: PageSlot,
    item: Item,
    strokes: Sequence[Stroke],
    lines: Sequence[tuple[str, float, str]],
) -> float:
    """Place an item's label, its drawing and the lines below it. Returns the size of a cell."""
    sheet, middle = item.sheet, slot.x + slot.width / 2
    room = slot.height - LEADING * (LABEL + sum(size for _text, size, _colour in lines)) - 2 * CLEAR
    cell = min(slot.width / sheet.width, room / sheet.height, LARGEST_CELL_MM * MM)
    y = slot.y + LABEL
    page.centre(item.label, middle, y, _fitting(item.label, LABEL, slot.width), bold=True)
    y += LABEL * (LEADING - 1) + CLEAR + (room - cell * sheet.height) / 2
    page.drawings.append(PlacedBoard(strokes, middle - cell * sheet.width / 2, y, cell))
    y += cell * sheet.height + CLEAR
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
