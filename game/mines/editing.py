"""Minesweeper in the level editor."""

from components.grid import Cell
from components.grids import make_grid
from game.core.draft import BLANK, Draft
from game.core.editing import Check, Editing, Finding, Judging
from game.core.jobs import Job
from game.core.layout import HOLE
from game.core.words import N_, _, ngettext
from game.mines.aids import clicks
from game.mines.formats import text
from game.mines.generate.grades import grade_on
from game.mines.generate.no_guess import needs_no_guess
from game.mines.layout import MinesLayout
from game.mines.legend import LEGEND, MINE, START
from game.mines.measure import measure
from game.mines.solver.logic import UNKNOWN, Logic
from game.runtime.deal import Deal


def tile(draft: Draft, cell: Cell) -> tuple[str, ...]:
    """A cell's pictures in the editor, including the number that it will show."""
    if (mark := draft.at(cell)) == HOLE:
        return ()
    if mark == MINE:
        return "mines/cover", LEGEND[MINE].picture
    clue = sum(draft.at(near) == MINE for near in make_grid(draft.width, draft.height).around(cell))
    if mark == START:
        return "mines/open", LEGEND[START].picture
    return ("mines/open", f"mines/{clue}") if clue else ("mines/open",)


def lacks(draft: Draft) -> Finding | None:
    if set(draft.cells) <= {MINE, HOLE}:
        return Finding(_("It needs at least one safe cell."), True)
    if MINE not in draft.cells:
        return Finding(_("It needs some mines."), True)
    return None


def _bv(layout: MinesLayout) -> int:
    return measure(layout.geometry, layout.mined or ()).bv


def check(layout: MinesLayout, draft: Draft) -> Check:
    count = ngettext("{count} mine", "{count} mines", layout.mines).format(count=layout.mines)
    yield Finding(f"{count} · " + _("3BV") + f" {_bv(layout)}")
    if not (layout.start and layout.mined):
        yield Finding(_("It has no start, so its first click is a guess."), True)
        return
    logic = Logic(layout.geometry, layout.mines)
    if graded := (yield from grade_on(logic, layout.mined, layout.start)):
        yield Finding(_("It needs no guess. Its grade is {grade}.").format(grade=_(graded)))
        return
    edge = {near for clue in logic.clues() for near in logic.unknown_around(clue)}
    stuck = [logic.cell(number) for number in edge or logic.cells(UNKNOWN)]
    if (yield from needs_no_guess(layout.geometry, layout.mined, layout.start)) is None:
        yield Finding(_("At the ringed cells it is too large to tell."), cells=stuck)
    else:
        yield Finding(_("It needs a guess: logic stops at the ringed cells."), True, stuck)


def par(deal: Deal) -> Job[int]:
    assert isinstance(deal.layout, MinesLayout)
    yield 0
    return _bv(deal.layout)


EDITING = Editing(
    blank=Draft(9, 9, BLANK * 40 + START + BLANK * 40),
    draft_of=lambda layout: Draft.of_rows(text.write(layout).decode()),
    tile=tile,
    lacks=lacks,
    check=check,
    needed=START,
    only_one=START,
)
JUDGING = Judging(
    par,
    clicks,
    "clicks",
    lambda layout: (N_("Clicks"), N_("Three stars for {count} clicks or fewer.")),
)
