"""The exact shortest solution of a puzzle, by searching every position breadth first."""

from collections.abc import Iterable

from msgspec import Struct

from components.grid import DIRECTIONS
from components.maze import Puzzle
from game.core.jobs import Job
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, PURE_RULES, START, WITH_FIELDS
from systems.maze.rulebook import CAUGHT, WAIT, WON, Rulebook, State

MOST_POSITIONS = 300_000
"""The search's budget. It exceeds any board's cells, so ice, arrows and portals never use it up."""
ITEMS_A_POSITION = 256
"""A position counts once more for each this many flags, since it must list them."""
SLICE = 256
LETTERS = {WAIT: "W"} | {way: way.name[0] for way in DIRECTIONS}

_last_solved: dict[MazeLayout, "Solution"] = {}


class Solution(Struct, frozen=True):
    ways: tuple[int, ...] | None
    """Each turn's `Direction`, or `WAIT`; none if there is no way out, or none is known."""
    exact: bool = True
    """False if the search ran out of budget, or a mechanic has no pure rule."""


def puzzle_from(width: int, walls: bytes, things: Iterable[tuple[int, str]]) -> Puzzle:
    cells: dict[str, list[int]] = {mark: [] for mark in WITH_FIELDS}
    marks = []
    for cell, mark in things:
        if mark in cells:
            cells[mark].append(cell)
        else:
            marks.append((cell, mark))
    return Puzzle(
        width, walls, cells[START][0], tuple(cells[GOAL]), tuple(cells[GEM]), tuple(marks)
    )


def rulebook_of(puzzle: Puzzle) -> Rulebook:
    return Rulebook(puzzle, PURE_RULES)


def puzzle_of(layout: MazeLayout) -> Puzzle:
    things = ((layout.index(cell), mark) for cell, mark in layout.things())
    return puzzle_from(layout.width, layout.walls, things)


def solve(layout: MazeLayout) -> Job[Solution]:
    """Solve a layout. The last answer is kept, as checking, spawning and restarting all need it."""
    if layout.start in layout.goals and not layout.gems:
        return Solution(())
    if not layout.has_known_rules:
        return Solution(None, exact=False)
    if (found := _last_solved.get(layout)) is None:
        rules = rulebook_of(puzzle_of(layout))
        found = yield from Search(rules).solve(rules.start)
        _last_solved.clear()
        _last_solved[layout] = found
    return found


class Search:
    """A search that may be run from many starts on one budget, until one of them has a way out."""

    def __init__(self, rules: Rulebook) -> None:
        self._rules = rules
        self._most = MOST_POSITIONS // (1 + rules.bits // ITEMS_A_POSITION)
        self._came_from: dict[State, State] = {CAUGHT: CAUGHT}

    @property
    def positions(self) -> int:
        return len(self._came_from)

    @property
    def cells(self) -> set[int]:
        """Where the player stands in the positions that have been reached."""
        return {state[0] for state in self._came_from if state not in (CAUGHT, WON)}

    def solve(self, start: State) -> Job[Solution]:
        came_from, onward = self._came_from, self._rules.onward
        queue = [] if start in came_from else [start]
        came_from[start] = start
        for count, state in enumerate(queue, 1):
            for after in onward(state):
                if after not in came_from:
                    came_from[after] = state
                    if after is WON:
                        return Solution(self._ways_from(start))
                    queue.append(after)
            if len(came_from) > self._most:
                return Solution(None, exact=False)
            if count % SLICE == 0:
                yield len(came_from) / self._most
        return Solution(None)

    def _ways_from(self, start: State) -> tuple[int, ...]:
        rules, state, ways = self._rules, WON, []
        while state != start:
            before = self._came_from[state]
            ways.append(next(way for way in rules.moves if rules.turn(before, way) == state))
            state = before
        return tuple(reversed(ways))


def as_letters(ways: Iterable[int]) -> str:
    return "".join(LETTERS[way] for way in ways)
