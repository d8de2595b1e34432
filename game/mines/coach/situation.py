"""A position as a person reads it: each number's need, and its undecided cells."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Self

from components.grid import Cell
from game.core.jobs import Job
from game.mines.solver.counting import Clue
from game.mines.solver.logic import Sight

Cells = frozenset[Cell]


@dataclass(frozen=True)
class ShownNumber:
    at: Cell
    value: int
    need: int
    """The number's value, less the known mines beside it."""
    cells: Cells
    """The neighbours that are not yet known to be safe or mines."""


class Situation:
    """The numbers that still need work, and the mines known so far. Flags are ignored."""

    def __init__(self, sight: Sight, numbers: dict[Cell, ShownNumber], mines: Cells) -> None:
        self.sight, self.numbers, self.mines = sight, numbers, mines
        self.touching: dict[Cell, list[ShownNumber]] = defaultdict(list)
        for number in numbers.values():
            for cell in number.cells:
                self.touching[cell].append(number)

    @classmethod
    def of(cls, sight: Sight) -> Job[Self]:
        """The situation for a sight, with the mines that a single number proves already known."""
        numbers = {}
        for count, (cell, value) in enumerate(sight.numbers.items(), 1):
            near = sight.grid.around(cell)
            if shut := frozenset(other for other in near if other not in sight.numbers):
                numbers[cell] = ShownNumber(cell, value, value, shut)
            if count % 2048 == 0:
                yield 0
        full = (number.cells for number in numbers.values() if number.need == len(number.cells))
        return cls(sight, numbers, frozenset()).knowing(frozenset().union(*full))

    def knowing(self, mines: Collection[Cell], safe: Collection[Cell] = ()) -> Self:
        numbers = self.numbers.copy()
        for at in {number.at for cell in (*mines, *safe) for number in self.touching.get(cell, ())}:
            old = numbers[at]
            left = old.cells.difference(mines, safe)
            numbers[at] = ShownNumber(
                at, old.value, old.need - len(old.cells.intersection(mines)), left
            )
        live = {at: number for at, number in numbers.items() if number.cells or number.need}
        return type(self)(self.sight, live, self.mines.union(mines))

    def only(self, places: Collection[Cell]) -> Self:
        numbers = {at: self.numbers[at] for at in places if at in self.numbers}
        return type(self)(self.sight, numbers, self.mines)

    def overlapping(self, number: ShownNumber) -> list[ShownNumber]:
        found = {other.at: other for cell in number.cells for other in self.touching[cell]}
        return [found[at] for at in sorted(found) if at != number.at]

    def clues(self) -> list[Clue]:
        """The numbers as clues for the exact solver, which knows a cell by its index."""
        index, live = self.sight.grid.index, (n for n in self.numbers.values() if n.cells)
        return [(tuple(sorted(map(index, n.cells))), n.need) for n in live]

    def undecided(self) -> Iterator[Cell]:
        sight = self.sight
        cells = sight.grid.cells()
        return (cell for cell in cells if cell not in sight.numbers and cell not in self.mines)

    def mines_beside(self, places: Collection[Cell]) -> Cells:
        return self.mines.intersection(cell for at in places for cell in self.sight.grid.around(at))

    def provers(self, mines: Cells) -> dict[Cell, Cell]:
        """For each of these mines that one number proves alone, the lowest such number's cell."""
        numbers, around = self.sight.numbers, self.sight.grid.around

        def is_full(at: Cell) -> bool:
            return numbers.get(at) == sum(near not in numbers for near in around(at))

        full = {mine: list(filter(is_full, around(mine))) for mine in mines}
        return {mine: min(some, key=numbers.__getitem__) for mine, some in full.items() if some}
