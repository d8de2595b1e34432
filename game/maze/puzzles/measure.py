"""How hard a puzzle is, by more than its length: what there is to get wrong along its solution."""

from collections import defaultdict
from itertools import pairwise
from math import isqrt

from msgspec import Struct

from components.maze import Puzzle
from game.core.jobs import Job
from game.maze.puzzles.solver import SLICE, rulebook_of
from systems.maze.rulebook import CAUGHT, WON, State

NEVER = 10**6
PLENTY = 100
"""More ways than this to go astray make a puzzle slower to solve, but hardly harder."""
COSTLY = 4
"""A wrong turn that wastes this many has failed, even if it can be put right without undo."""


class Difficulty(Struct, frozen=True):
    route: list[State]
    """The positions of a shortest solution, except the last."""
    choices: int
    """Turns at which a wrong move leads somewhere new, and not straight to the Minotaur."""
    away: int
    """Turns that must lead away from the flag, with distance judged by the walls alone."""
    traps: int
    """Turns at which a move that fails looks better: it nears the flag, or opens a door."""
    astray: int
    """Positions that can be reached, and are no part of the solution."""
    hopeless: int
    """The `astray` positions from which there is no way out."""

    @property
    def turns(self) -> int:
        return len(self.route)

    @property
    def interest(self) -> int:
        elsewhere = isqrt(min(self.astray, PLENTY)) + isqrt(min(self.hopeless, PLENTY))
        return self.choices + self.away + 4 * self.traps + 2 * elsewhere

    @property
    def difficulty(self) -> int:
        return self.turns + self.interest


class Survey:
    """Every position that a puzzle can reach."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._rules = puzzle, rulebook_of(puzzle)
        self.reached = {CAUGHT, WON, self._rules.start}
        self.onward: dict[State, list[State]] = {}
        """The position after each turn that can be taken from each position."""
        self.turns_left: dict[State, int] = {}
        """For each position that has a way out, the length of the shortest."""

    def measure(self, most_positions: int) -> Job[Difficulty | None]:
        """Measure the difficulty; `None` if there is no solution or too many positions."""
        reached, onward, queue = self.reached, self._rules.onward, [self._rules.start]
        for count, state in enumerate(queue, 1):
            self.onward[state] = following = onward(state)
            for after in following:
                if after not in reached:
                    reached.add(after)
                    queue.append(after)
            if count % SLICE == 0:
                if count > most_positions:
                    return None
                yield 0
        can_be_won = any(WON in following for following in self.onward.values())
        return self._along_the_solution() if can_be_won else None

    def _turns_to_win(self) -> dict[State, int]:
        sources = defaultdict(list)
        for state, following in self.onward.items():
            for after in following:
                sources[after].append(state)
        left, queue = {WON: 0}, [WON]
        for state in queue:
            for before in sources[state]:
                if before not in left:
                    left[before] = left[state] + 1
                    queue.append(before)
        return left

    def _along_the_solution(self) -> Difficulty:
        self.turns_left = self._turns_to_win()
        rules, left, far = self._rules, self.turns_left, self.steps_to_the_flag()
        state, route, choices, traps = rules.start, [], 0, 0
        while state != WON:
            route.append(state)
            onward = [after for after in self.onward[state] if after != CAUGHT]
            best = min(onward, key=lambda after: left.get(after, NEVER))
            wrong = [s for s in onward if left.get(s, NEVER) > left[best] and s not in route]
            if best != WON:
                choices += bool(wrong)
                failing = (s for s in wrong if left.get(s, NEVER) >= left[best] + COSTLY)
                traps += any(far[s[0]] < far[best[0]] or s[2] > best[2] for s in failing)
            state = best
        away = sum(far[there[0]] > far[here[0]] for here, there in pairwise(route))
        reached = len(self.reached) - 1  # Being caught is no position.
        return Difficulty(
            route, choices, away, traps, reached - len(route) - 1, reached - len(left)
        )

    def steps_to_the_flag(self) -> list[int]:
        """Each cell's steps to the flag, ignoring marks. Cut-off cells rank last, by distance."""
        puzzle, queue = self._puzzle, list(self._puzzle.goals)
        steps = dict.fromkeys(queue, 0)
        for cell in queue:
            for way, stride in self._rules.strides.items():
                if not puzzle.walls[cell] & way and cell + stride not in steps:
                    steps[cell + stride] = steps[cell] + 1
                    queue.append(cell + stride)
        (flag_y, flag_x), count = divmod(puzzle.goals[0], puzzle.width), len(puzzle.walls)
        return [
            steps[cell]
            if cell in steps
            else count + abs(cell % puzzle.width - flag_x) + abs(cell // puzzle.width - flag_y)
            for cell in range(count)
        ]
