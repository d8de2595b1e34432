"""The exact chance of a mine under each cell."""

from dataclasses import dataclass, field
from math import comb, perm
from operator import mul

from game.core.jobs import Job
from game.mines.solver.counting import Clue, Tally, groups, tally
from game.mines.solver.logic import MINE, UNKNOWN, ImpossibleError, Logic

MOST_SPREAD = 400
"""How far the mines along the whole frontier may vary for the total to be weighed exactly."""
MOST_COUNTED = 5000
NEARLY = 1e-12
"""How near to 0 or 1 unproved odds may come. Exactly 0 and 1 are kept for what is proved."""


@dataclass
class Odds:
    logic: Logic
    frontier: dict[int, float] = field(default_factory=dict)
    """The chance of a mine for each unknown cell that touches a number."""
    interior: float = 0
    """The chance of a mine for any unknown cell that touches no number."""
    layouts: int = 0
    """How many layouts of the mines fit. On a huge board, only a figure in proportion to that."""
    exact: bool = True
    """False if the position was over budget. Odds of 0 and 1 are still certain then."""

    def at(self, number: int) -> float:
        state = self.logic.state[number]
        return (
            self.frontier.get(number, self.interior) if state == UNKNOWN else float(state == MINE)
        )

    def certain(self, odds: int) -> list[int]:
        """The unknown cells that are proved safe (0) or mined (1)."""
        cells = self.logic.cells(UNKNOWN) if self.interior == odds else self.frontier
        return [number for number in cells if self.at(number) == odds]


def clues_of(logic: Logic) -> list[Clue]:
    return [(tuple(logic.unknown_around(number)), logic.need[number]) for number in logic.clues()]


def compute_odds(logic: Logic) -> Job[Odds]:
    """Take `logic` as far as its rules go, then count the odds. Raises `ImpossibleError`."""
    logic.deduce(fully=True)
    clues = clues_of(logic)
    uncounted: list[Clue] = []
    tallies, done = [], 0
    for group in groups(clues):
        if (counted := tally(group)) is None:
            uncounted += group
        elif not counted.layouts:
            raise ImpossibleError
        else:
            tallies.append(counted)
        done += len(group)
        yield done / len(clues)
    if uncounted or sum(len(counted.layouts) - 1 for counted in tallies) > MOST_SPREAD:
        return _estimate(logic, tallies, uncounted)
    return _weigh(logic, tallies)


def _weigh(logic: Logic, tallies: list[Tally]) -> Odds:
    """Weigh each layout of the frontier by the ways to lay the other mines in the interior."""
    inside = logic.unknown - sum(len(cells) for counted in tallies for cells, _ in counted.boxes)
    spare = logic.mines - sum(counted.fewest for counted in tallies)
    rest = _interior_ways(inside, spare, sum(len(counted.layouts) - 1 for counted in tallies))
    later = [rest]
    """For each group, the ways to finish after it, by the extra mines used up to there."""
    for counted in reversed(tallies):
        ways, size = later[-1], len(counted.layouts)
        later.append(
            [_dot(counted.layouts, ways[n : n + size]) for n in range(len(ways) - size + 1)]
        )
    odds = Odds(logic, layouts=later.pop()[0])
    if not odds.layouts:
        raise ImpossibleError
    so_far = [1]
    for counted in tallies:
        ways = later.pop()
        weights = [_dot(so_far, ways[extra:]) for extra in range(len(counted.layouts))]
        for cells, mined in counted.boxes:
            odds.frontier.update(dict.fromkeys(cells, _share(_dot(mined, weights), odds.layouts)))
        so_far = _convolve(so_far, counted.layouts)
    mined_inside = sum(count * rest[n] * (spare - n) for n, count in enumerate(so_far))
    odds.interior = _share(mined_inside, odds.layouts * inside) if inside else 0.5
    return odds


def _interior_ways(cells: int, spare: int, spread: int) -> list[int]:
    """The ways to lay `spare` mines in the interior, then one fewer, and so on."""
    ways, low, high = [0] * (spread + 1), max(0, spare - spread), min(spare, cells)
    if low <= high:
        count = comb(cells, low) if cells <= MOST_COUNTED else perm(high, high - low)
        for mines in range(low, high + 1):
            ways[spare - mines] = count
            count = count * (cells - mines) // (mines + 1)
    return ways


def _estimate(logic: Logic, tallies: list[Tally], uncounted: list[Clue]) -> Odds:
    """Approximate odds: each group by itself, as if mines fell at the average density."""
    odds = Odds(logic, interior=_share(logic.mines, logic.unknown), exact=False)
    mines, clear = logic.mines, logic.unknown - logic.mines
    for counted in tallies:
        spread = len(counted.layouts) - 1
        weights = [mines**extra * clear ** (spread - extra) for extra in range(spread + 1)]
        total = _dot(counted.layouts, weights)
        for cells, mined in counted.boxes:
            odds.frontier.update(dict.fromkeys(cells, _share(_dot(mined, weights), total)))
    for touched, need in sorted(uncounted, key=lambda clue: -len(clue[0])):
        odds.frontier.update(dict.fromkeys(touched, need / len(touched)))
    return odds


def _share(part: int, whole: int) -> float:
    return part / whole if part in (0, whole) else min(max(part / whole, NEARLY), 1 - NEARLY)


def _dot(first: list[int], second: list[int]) -> int:
    total: int = sum(map(mul, first, second))
    return total


def _convolve(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for index, count in enumerate(first, shift):
            product[index] += count * factor
    return product
