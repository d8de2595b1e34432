"""Snake in the level editor."""

from collections import Counter
from contextlib import closing

from components.common import TICKS_PER_SECOND, Result
from components.grid import DIRECTIONS, Cell, Direction
from game.core.aids import Autopilot
from game.core.draft import BLANK, Draft
from game.core.editing import Check, Editing, Finding, Judging
from game.core.jobs import Job
from game.core.options import Choice, Number, Setting, Several, Switch
from game.core.words import N_, _
from game.runtime.deal import Deal
from game.runtime.pilot import autoplay_game
from game.snake import text
from game.snake.choices import HUMAN, MAX_APPLES, MOST_SNAKES, RIVALS, START_LENGTH, TWIST_NAMES
from game.snake.layout import MAX_LENGTH, SnakeLayout
from game.snake.legend import DIGITS, HEADS, LEGEND, TWIST_PICTURES, WALL
from game.snake.pilot.steering import pilot
from game.snake.report import moves
from systems.grid import BoardGraph, leads_to, ways_out

APPLE, CRATE, KEY, DOOR, ICE, HUNTER = "@CKD~M"
BODIES = ("snake/body", "snake/body_2", "snake/body_3", "snake/body_4")
SAFE_AFTER = 8
"""Moves that a snake must be able to make, for its start not to be fatal."""
MOST_PAR_TICKS = 4000
MOVES_AN_APPLE = 0.75
"""Par moves for each apple, as a share of width plus height, if the autopilot cannot win."""


def tile(draft: Draft, cell: Cell) -> tuple[str, ...]:
    floor, mark = "snake/floor_alt" if sum(cell) % 2 else "snake/floor", draft.at(cell)
    return (floor,) if mark == BLANK or mark in HEADS else (floor, LEGEND[mark].picture)


def lacks(draft: Draft) -> Finding | None:
    counts, heads = Counter(draft.cells), [*draft.find("".join(HEADS))]
    if not heads:
        return Finding(_("It needs a snake."), True)
    if len(heads) > MOST_SNAKES:
        return Finding(_("It may have up to four snakes."), True, heads)
    if lone := "".join(digit for digit in DIGITS if counts[digit] == 1):
        return Finding(_("A portal needs a second end."), True, [*draft.find(lone)])
    return None


def check(layout: SnakeLayout, draft: Draft) -> Check:
    graph = layout.graph()
    reached = yield from _reachable(layout, graph)
    fatal = []
    for start_cells, (head, facing) in zip(layout.starting_bodies(), layout.heads, strict=True):
        fatal += [] if _gets_away(layout, graph, start_cells, facing) else [head]
        yield 0
    if fatal:
        crashes = _("The start is fatal: this snake crashes whichever way it goes.")
        yield Finding(crashes, True, fatal)
    if lost := [cell for cell in draft.find(APPLE + CRATE) if cell not in reached]:
        yield Finding(_("The ringed food cannot be reached."), True, lost)
    if not (fatal or lost):
        yield Finding(_("The start is safe, and all food can be reached."))
    if sealed := len(layout.walls) - draft.cells.count(WALL):
        yield Finding(
            _("Floor that no snake can reach counts as wall (cells: {count}).").format(count=sealed)
        )
    if (count := len(layout.heads)) > 1:
        duel = _("With {count} snakes it is a duel. Rivals, in its rules, says who steers them.")
        race = _("With {count} snakes and a target it is a race.")
        yield Finding((race if layout.is_race else duel).format(count=count))
    if not layout.target and len(layout.heads) == 1:
        yield Finding(_("It has no target, so it is played for a score and has no stars."))


def bodies(layout: SnakeLayout) -> dict[Cell, str]:
    starting_bodies = zip(layout.starting_bodies(), BODIES, strict=False)
    return {cell: body for start_cells, body in starting_bodies for cell in start_cells[1:]}


def _reachable(layout: SnakeLayout, graph: BoardGraph) -> Job[set[Cell]]:
    """The cells that a snake can reach. A key opens every door, as it may be spent on any."""
    marks, queue = dict(layout.marks), [cell for cell, _way in layout.heads]
    reached, doors, has_key = set(queue), list[Cell](), False
    for count, cell in enumerate(queue):
        has_key |= marks.get(cell) == KEY
        for near in set(ways_out(graph, cell).values()) - reached:
            reached.add(near)
            (doors if marks.get(near) == DOOR else queue).append(near)
        if has_key:
            queue += doors
            doors.clear()
        if count % 128 == 0:
            yield 0
    return reached


def _gets_away(
    layout: SnakeLayout, graph: BoardGraph, start_cells: list[Cell], facing: Direction
) -> bool:
    """Whether a snake can last a few moves, or win within them, if nothing else moves."""
    marks = dict(layout.marks)
    others = {cell for other in layout.starting_bodies() for cell in other} - set(start_cells)
    most = min(SAFE_AFTER, graph.walls.count(0) - len(start_cells))

    def lasts(body: list[Cell], way: Direction, made: int, taken: dict[Cell, str]) -> bool:
        eaten, keys, doors = ([*taken.values()].count(mark) for mark in (APPLE, KEY, DOOR))
        if made >= most or 0 < layout.target <= eaten:
            return True
        for turn in [way] if marks.get(body[0]) == ICE else DIRECTIONS:
            if not (cell := leads_to(graph, body[0], turn)) or cell in others:
                continue
            mark = "" if cell in taken else marks.get(cell, "")
            rest = body if mark == APPLE else body[:-1]
            is_shut = mark == HUNTER or (mark == DOOR and keys <= doors)
            if not (is_shut or cell in rest or cell in body[1:2]) and lasts(
                [cell, *rest], turn, made + 1, {cell: mark} | taken
            ):
                return True
        return False

    return lasts(start_cells, facing, 0, {})


def par(deal: Deal) -> Job[int]:
    """A level's par: a quarter more moves than the autopilot takes. A duel never has one."""
    layout = deal.layout
    assert isinstance(layout, SnakeLayout)
    if not layout.target or (len(layout.heads) > 1 and not layout.is_race):
        return 0
    played = yield from autoplay_game(Autopilot(pilot, moves), deal, MOST_PAR_TICKS)
    with closing(played):
        if played.result is Result.WON:
            return moves() * 5 // 4
    return round(layout.target * (layout.width + layout.height) * MOVES_AN_APPLE)


EDITING = Editing(
    blank=Draft(15, 11, BLANK * 79 + ">" + BLANK * 85, fields={"target": "10"}),
    draft_of=lambda layout: Draft.of_rows(text.write(layout).decode()),
    as_drawn=text.as_drawn,
    tile=tile,
    lacks=lacks,
    check=check,
    implied=bodies,
    pairs=DIGITS[1:] + DIGITS[0],
    facing=HEADS,
    needed="".join(HEADS),
    settings=(
        Setting(Number("target", N_("Target"), "", 0, 9999), 0),
        Setting(Number("speed", N_("Speed"), "", 1, TICKS_PER_SECOND), text.USUAL_SPEED),
        Setting(Number("apples", N_("Apples"), "", 1, MAX_APPLES), 1),
        Setting(Number("length", N_("Length"), "", 1, MAX_LENGTH), START_LENGTH),
        Setting(Switch("wrap", N_("Edges join up"), ""), False),
        Setting(Choice("rival", N_("Rivals"), "", RIVALS), HUMAN),
        Setting(Several("twists", N_("Twists"), "", TWIST_NAMES, TWIST_PICTURES), ()),
    ),
)
JUDGING = Judging(
    par, moves, "moves", lambda layout: (N_("Moves"), N_("Three stars for {count} moves or fewer."))
)
