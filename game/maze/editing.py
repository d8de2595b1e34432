"""Maze's part of the level editor: converting and checking drafts, and setting par."""

from collections import Counter

from components.grid import ALL_SIDES, Cell
from components.grids import SQUARE
from game.core.draft import BLANK, Draft, enclosed
from game.core.editing import Check, Editing, Finding, Judging
from game.core.jobs import Job
from game.core.layout import HOLE, MASK_MARKS, PLANKS
from game.core.options import Setting, Switch
from game.core.words import N_, _, as_sentence, ngettext
from game.maze.choices import MAX_GEMS, MOST_CELLS, MOST_TURNS
from game.maze.formats import text
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, LEGEND, PAIRED, SINGLE, START, why_incomplete, why_no_fog
from game.maze.printing.pictures import in_arrows, solution_strokes
from game.maze.puzzles import quality
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import MOST_POSITIONS, Search, puzzle_of, rulebook_of
from game.maze.search import shortest_solution
from game.runtime.deal import Deal
from systems.maze.player import steps_taken

BOTH = "s"
"""The mark for a start that is also a goal, which only a file can have."""
MOST_THINGS_CHECKED = 256
FOG_ALLOWS = 2
"""In fog, three stars allow this many times the length of the shortest route."""


def draft_of(layout: MazeLayout) -> Draft:
    cells = [MASK_MARKS.get(value, BLANK) for value in layout.mask] or [BLANK] * len(layout.walls)
    for cell, mark in layout.things():
        cells[layout.index(cell)] = BOTH if mark == START and cell in layout.goals else mark
    draft = Draft(layout.width, layout.height, "".join(cells), layout.walls)
    return draft.with_fields(fog="yes" if layout.fog else "", grid=SQUARE if layout.mask else "")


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
    if cause := why_incomplete(counts):
        return Finding(
            as_sentence(cause), True, [*draft.find("".join(filter(why_incomplete, counts)))]
        )
    if counts[GEM] > MAX_GEMS:
        message = _("It may have up to {count} gems.").format(count=MAX_GEMS)
        return Finding(message, True, [*draft.find(GEM)])
    if "fog" in draft.fields and (cause := why_no_fog(counts)):
        return Finding(as_sentence(cause), True, [*draft.find("".join(filter(why_no_fog, counts)))])
    return None


def check(layout: MazeLayout, draft: Draft) -> Check:
    found = yield from shortest_solution(layout)
    if found.ways is None:
        unknown = _("The solver cannot tell whether it can be solved.")
        yield Finding(_("It cannot be solved.") if found.exact else unknown, found.exact)
        if found.exact and layout.has_known_rules:
            yield from _how_far(layout)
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
    if not layout.has_known_rules:
        return
    if layout.is_puzzle:
        yield from _how_tricky(layout, count)
    if not 0 < len(layout.marks) + len(layout.gems) <= MOST_THINGS_CHECKED:
        return
    if idle := (yield from quality.idle_things(puzzle_of(layout), count)):
        yield Finding(
            _("Take away any one ringed thing, and the solution is just as short."),
            cells=[layout.geometry.cell(cell) for cells in idle for cell in cells],
        )
    else:
        yield Finding(_("Each thing on it changes the solution."))


def _how_far(layout: MazeLayout) -> Check:
    search = Search(rules := rulebook_of(puzzle_of(layout)))
    if (yield from search.solve(rules.start)).exact:
        reached = list(map(layout.geometry.cell, sorted(search.cells)))
        yield Finding(_("You can get no further than the shaded cells."), shaded=reached)


def _how_tricky(layout: MazeLayout, turns: int) -> Check:
    if layout.width * layout.height > MOST_CELLS or turns > MOST_TURNS:
        return
    survey = Survey(puzzle_of(layout))
    if measure := (yield from survey.measure(MOST_POSITIONS)):
        chance = yield from quality.luck(survey, measure.route[0])
        said = _("Tricky! Moving at random wins only {percent}% of tries.")
        if chance > quality.MOST_LUCK:
            said = _("Not tricky yet: moving at random wins {percent}% of tries. Aim for 1%.")
        yield Finding(said.format(percent=f"{100 * chance:.{1 if chance < 0.1 else 0}f}"))


def par(deal: Deal) -> Job[int]:
    assert isinstance(deal.layout, MazeLayout)
    return len((yield from shortest_solution(deal.layout)).ways or ()) * (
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
