"""A puzzle's hint and autopilot. In fog they know only what the player has seen."""

import esper
from msgspec import Struct

from components.commands import Command, Move, Undo
from components.common import Board
from components.grid import ALL_SIDES, DEGREES, DOWN, LEFT, RIGHT, UP, Cell, Direction
from components.maze import Fog, Puzzle, Wait
from game.core.aids import Hint, Turns
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import N_, _, in_a_row, ngettext
from game.maze.legend import PAIRED, PURE_RULES, mechanics_with
from game.maze.puzzles.solver import Search, rulebook_of
from systems.grid import beside
from systems.maze.player import player, turns_so_far
from systems.maze.rulebook import CAUGHT, WON, WatchingRule, is_known
from systems.maze.sight import is_seen
from systems.world import GAME, cell_of, playing, the

ORDERS: dict[int, str] = {
    UP: N_("Go up."),
    RIGHT: N_("Go right."),
    DOWN: N_("Go down."),
    LEFT: N_("Go left."),
    0: N_("Wait a turn."),
}


class Advice(Struct, frozen=True):
    back: int
    """How many turns must first be undone."""
    cell: Cell
    """Where the player stands once those turns are undone."""
    ways: tuple[int, ...] = ()
    """The turns from there; none if the search ran out of budget."""
    wins: bool = True
    """False if `ways` only leads into the fog, and not to the goal."""


def advise() -> Job[Advice]:
    taken, grid = turns_so_far(), the(Board).grid
    if not is_known(the(Puzzle), PURE_RULES):
        return Advice(0, cell_of(player()))
    aims = []
    for puzzle, wins in (yield from _aims()):
        rules = rulebook_of(puzzle)
        aims.append((Search(rules), list(rules.states(taken)), wins))
    for back in range(len(taken) + 1):
        for search, states, wins in aims:
            found = yield from search.solve(state := states[-1 - back])
            if found.ways or not found.exact:
                return Advice(back, grid.cell(state[0]), found.ways or (), wins)
    return Advice(len(taken), grid.cell(the(Puzzle).start))


def _aims() -> Job[list[tuple[Puzzle, bool]]]:
    """The puzzles to solve: the one seen so far, and in fog one whose goal is any unseen cell."""
    puzzle, board = the(Puzzle), the(Board)
    if not esper.has_component(GAME, Fog):
        return [(puzzle, True)]
    unknown = set[int]()
    for y in range(board.height):
        unknown.update(
            y * board.width + x for x in range(board.width) if not is_seen(board, (x, y))
        )
        yield 0
    unpaired = {mark for cell, mark in puzzle.marks if mark in PAIRED and cell in unknown}
    unknown.update(cell for cell, mark in puzzle.marks if mark in unpaired)

    def known(cells: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(cell for cell in cells if cell not in unknown)

    def counts(cell: int, mark: str) -> bool:
        """An unseen plate is walled off like all the unknown, and so only keeps the gates shut."""
        return cell not in unknown or issubclass(PURE_RULES[mark], WatchingRule)

    seen = replace(
        puzzle,
        walls=bytes(ALL_SIDES if cell in unknown else s for cell, s in enumerate(puzzle.walls)),
        goals=known(puzzle.goals) if unknown.isdisjoint(puzzle.gems) else (),
        gems=known(puzzle.gems),
        marks=tuple((cell, mark) for cell, mark in puzzle.marks if counts(cell, mark)),
    )
    return [(seen, True), (replace(seen, goals=tuple(unknown), gems=()), False)]


def free_hint() -> str:
    """A puzzle's hint when nobody has written down its idea."""
    if not (puzzle := esper.try_component(GAME, Puzzle)):
        return ""
    tips = (each.tip for each in mechanics_with(mark for _cell, mark in puzzle.marks) if each.tip)
    return _(next(tips, N_("Work backward: where must you be for the last turn?")))


def is_hopeless() -> Job[bool]:
    """In fog this is never said, since it would tell of what has not been seen."""
    puzzle = esper.try_component(GAME, Puzzle)
    if not (puzzle and is_known(puzzle, PURE_RULES)) or esper.has_component(GAME, Fog):
        return False
    *_before, state = (rules := rulebook_of(puzzle)).states(turns_so_far())
    if state in (rules.start, WON, CAUGHT):
        return False
    found = yield from Search(rules).solve(state)
    return found.exact and found.ways is None


def _command(way: int) -> Command:
    return Move(Direction(way)) if way else Wait()


def hint() -> Job[Hint]:
    advice = yield from advise()
    if advice.back:
        return _way_back(advice)
    if not advice.ways:
        return Hint(_("The way out cannot be worked out from here."))
    way, left = advice.ways[0], len(advice.ways)
    rest = ngettext("You can be out in {count} turn.", "You can be out in {count} turns.", left)
    rest = rest.format(count=left) if advice.wins else _("There is more to see that way.")
    text, commands = in_a_row(_(ORDERS[way]), rest), [_command(way)]
    if not way:
        return Hint(text, {advice.cell: "maze/wait"}, commands)
    ahead = beside(advice.cell, Direction(way))
    return Hint(text, {ahead: "maze/hint_move"}, commands, {ahead: DEGREES[Direction(way)]})


def _way_back(advice: Advice) -> Hint:
    text = ngettext(
        "There is no way out from here: go back {count} turn.",
        "There is no way out from here: go back {count} turns.",
        advice.back,
    )
    if not advice.ways:  # It is not known that this is far enough.
        text = _("There is no way out from here: go back {count} or more turns.")
    marks = {advice.cell: "maze/hint_back"}
    return Hint(text.format(count=advice.back), marks, [Undo()] * advice.back)


def pilot() -> Turns:
    while playing() and (advice := (yield from advise())).ways:
        yield from ([Undo()] for _turn in range(advice.back))
        # Its last turn would be into the fog, which will have lifted by then.
        for way in advice.ways if advice.wins else advice.ways[:-1] or advice.ways:
            yield [_command(way)]
