"""Maze's part of the level editor: converting and checking drafts, and setting par."""

from collections import Counter

from components.grid import ALL_SIDES, Cell
from components.grids import SQUARE
from game.core.draft import BLANK, Draft, enclosed
from game.core.editing import Check, Editing, Finding, Judging
from game.core.jobs import Job
from game.core.layout import HOLE, MASK_MARKS, PLANKS
from game.core.options import Setting, Switch
from game.core.values import replace
from game.core.words import N_, _, as_sentence, ngettext
from game.maze.choices import MAX_GEMS
from game.maze.formats import text
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, LEGEND, PAIRED, SINGLE, START, against_fog
from game.maze.printing.pictures import in_arrows, solution_strokes
from game.maze.search import way_out
from game.runtime.deal import Deal
from systems.maze.player import steps_taken

BOTH = "s"
"""The mark for a start that is also a goal, which only a file can have."""
MOST_WEIGHED = 256
FOG_ALLOWS = 2
"""In fog, three stars allow this many times the length of the shortest route."""


def draft_of(layout: MazeLayout) -> Draft:
    cells = [MASK_MARKS.get(value, BLANK) for value in layout.mask] or [BLANK] * len(layout.walls)
    for cell, mark in layout.things():
        cells[layout.index(cell)] = BOTH if mark == START and cell in layout.goals else mark
    draft = Draft(layout.width, layout.height, "".join(cells), layout.walls)
    return draft.with_fields(fog="yes" * layout.fog, grid=SQUARE * bool(layout.mask))


def rows(draft: Draft) -> list[str]:
    marks = {cell: draft.at(cell) for cell in draft.find("".join(set(draft.cells) - {BLANK}))}
    marks |= dict.fromkeys(draft.find(BOTH), START + GOAL)
    return text.drawn(draft.width, draft.walls, marks)


def tile(draft: Draft, cell: Cell) -> tuple[str, ...]:
    if (mark := draft.at(cell)) == HOLE:
        return ("maze/rock",)
    if mark == PLANKS:
        return "maze/floor", "maze/bridge"
    if mark == BLANK:
        return ("maze/rock",) if draft.sides(cell) == ALL_SIDES else ("maze/floor", "maze/lines")
    return "maze/floor", "maze/lines", LEGEND[START if mark == BOTH else mark].picture


def lacks(draft: Draft) -> Finding | None:
    counts = Counter(draft.cells)
    if not counts[START] + counts[BOTH]:
        return Finding(_("It needs a start: put yourself on the board."), True)
    if not counts[GOAL] + counts[BOTH]:
        return Finding(_("It needs a goal."), True)
    if lone := "".join(digit for digit in PAIRED if counts[digit] == 1):
        return Finding(_("A portal needs a second end."), True, [*draft.find(lone)])
    if counts[GEM] > MAX_GEMS:
        message = _("It may have up to {count} gems.").format(count=MAX_GEMS)
        return Finding(message, True, [*draft.find(GEM)])
    if "fog" in draft.fields and (cause := against_fog(counts)):
        return Finding(
            as_sentence(cause), True, [*draft.find("".join(filter(against_fog, counts)))]
        )
    return None


def check(layout: MazeLayout, draft: Draft) -> Check:
    found = yield from way_out(layout)
    if found.ways is None:
        unknown = _("The solver cannot tell whether it can be solved.")
        yield Finding(_("It cannot be solved.") if found.exact else unknown, found.exact)
        return
    count = len(found.ways)
    said = ngettext("It can be done in {count} turn.", "It can be done in {count} turns.", count)
    if not layout.is_puzzle:
        said = ngettext(
            "It can be done in {count} step.", "It can be done in {count} steps.", count
        )
    line, moves = [*solution_strokes(layout, found.ways)], in_arrows(layout, found.ways)
    yield Finding(said.format(count=count), solution=line, moves=moves)
    if len(layout.goals) > 1:
        yield Finding(_("It has more than one goal, and any of them will do."))
    things = [[cell] for cell, mark in layout.marks if mark not in PAIRED]
    things += [[gem] for gem in layout.gems]
    things += filter(None, ([cell for cell, mark in layout.marks if mark == d] for d in PAIRED))
    if not 0 < len(things) <= MOST_WEIGHED:
        return
    idle = []
    for cells in things:
        marks = tuple(placed for placed in layout.marks if placed[0] not in cells)
        gems = tuple(gem for gem in layout.gems if gem not in cells)
        without = (yield from way_out(replace(layout, marks=marks, gems=gems))).ways
        idle += cells if without is not None and len(without) == count else []
        yield 0
    if idle:
        yield Finding(
            _("You could remove any one of the ringed things, and it would be just as short."),
            cells=idle,
        )
    else:
        yield Finding(_("Each thing on it changes the solution."))


def par(deal: Deal) -> Job[int]:
    assert isinstance(deal.layout, MazeLayout)
    return len((yield from way_out(deal.layout)).ways or ()) * (
        FOG_ALLOWS if deal.layout.fog else 1
    )


def _words(layout: MazeLayout) -> tuple[str, str]:
    if layout.is_puzzle and not layout.fog:
        return N_("Turns"), N_("Three stars for {count} turns.")
    return N_("Steps"), N_("Three stars for {count} steps or fewer.")


EDITING = Editing(
    blank=Draft(8, 8, START + BLANK * 62 + GOAL, enclosed(8, bytes(64))),
    draft_of=draft_of,
    rows=rows,
    tile=tile,
    lacks=lacks,
    check=check,
    wall="maze/wall",
    needed=START + GOAL,
    only_one=START + SINGLE,
    pairs=PAIRED,
    settings=(Setting(Switch("fog", N_("Fog"), ""), False),),
)
JUDGING = Judging(par, steps_taken, "steps", _words)
