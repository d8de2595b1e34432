"""Perfect play, where few enough layouts are left to try every line against each."""

from collections import defaultdict

from game.mines.solver.logic import UNKNOWN
from game.mines.solver.odds import Odds

MOST_LAYOUTS = 500
MOST_STEPS = 6000
"""The limit on listing the layouts, and separately on searching them."""


class _TooLargeError(Exception):
    pass


def best_guess(odds: Odds) -> int | None:
    """The cell that wins the most layouts, or none if the search is past its budget."""
    if not odds.exact or odds.layouts > MOST_LAYOUTS or odds.logic.unknown > 60:
        return None
    cells = sorted(odds.logic.cells(UNKNOWN), key=lambda cell: cell not in odds.frontier)
    try:
        layouts = _layouts(odds, cells)
        search = _Search(odds, cells, layouts)
        return cells[search.best((1 << len(layouts)) - 1, list(range(len(cells))))[1]]
    except _TooLargeError:
        return None


def _layouts(odds: Odds, cells: list[int]) -> list[int]:
    """Every layout that fits, each as an integer with one bit for each of `cells`."""
    logic = odds.logic
    bits = {cell: 1 << index for index, cell in enumerate(cells)}
    clues = [(sum(bits[c] for c in logic.unknown_around(n)), logic.need[n]) for n in logic.clues()]
    clues.append(((1 << len(cells)) - 1, logic.mines))
    partial = [0]
    for index in range(len(cells)):
        bit = 1 << index
        limits = [
            (mask, need, (mask >> index + 1).bit_count()) for mask, need in clues if mask & bit
        ]
        partial = [
            layout
            for before in partial
            for layout in (before, before | bit)
            if all(
                need - room <= (layout & mask).bit_count() <= need for mask, need, room in limits
            )
        ]
        if len(partial) > MOST_STEPS:
            raise _TooLargeError
    return partial


class _Search:
    """A search for the best play. A set of layouts is an integer with one bit for each."""

    def __init__(self, odds: Odds, cells: list[int], layouts: list[int]) -> None:
        self._won: dict[int, int] = {}
        self._showing: list[list[int]] = []
        """For each cell, the layouts in which it is safe, split by the number that it shows."""
        for index, cell in enumerate(cells):
            near = sum(1 << cells.index(other) for other in odds.logic.unknown_around(cell))
            by_number: dict[int, int] = defaultdict(int)
            for place, layout in enumerate(layouts):
                if not layout >> index & 1:
                    by_number[(layout & near).bit_count()] |= 1 << place
            self._showing.append(list(by_number.values()))

    def best(self, layouts: int, indexes: list[int]) -> tuple[int, int]:
        """How many of the layouts best play wins, and the index of the cell that it opens."""
        choices, any_safe = [], 0
        for index in indexes:
            parts = [part for showing in self._showing[index] if (part := showing & layouts)]
            if len(parts) > 1:  # A cell that can show only one number tells nothing.
                choices.append((sum(parts).bit_count(), index, parts))
            elif parts:
                any_safe = index
        choices.sort(reverse=True)
        telling, most, chosen = [index for _, index, _ in choices], 1, any_safe
        for safe, index, parts in choices:
            if safe <= most:
                break
            won = sum(self._wins(part, telling) for part in parts)
            most, chosen = max((most, chosen), (won, index), key=lambda pair: pair[0])
            if safe == layouts.bit_count():  # A safe cell costs nothing, so nothing can beat it.
                break
        return most, chosen

    def _wins(self, layouts: int, indexes: list[int]) -> int:
        if layouts & layouts - 1 == 0:
            return 1
        if layouts not in self._won:
            if len(self._won) > MOST_STEPS:
                raise _TooLargeError
            self._won[layouts] = self.best(layouts, indexes)[0]
        return self._won[layouts]
