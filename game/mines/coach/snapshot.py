"""A board part of the way through a game, with its mines: what a drill is set up from."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Self

from components.grid import Cell
from components.grids import Grid, make_grid
from game.core.errors import GridcadeError
from game.core.values import replace
from game.core.words import _
from game.mines.coach.situation import Cells
from game.mines.solver.logic import Sight

SHUT, OPEN, MINED = ".o*"


@dataclass(frozen=True)
class Snapshot:
    grid: Grid
    mined: Cells
    opened: Cells = frozenset()
    flags: Cells = frozenset()

    def around(self, cell: Cell) -> list[Cell]:
        return self.grid.around(cell)

    def clue(self, cell: Cell) -> int:
        return len(self.mined.intersection(self.around(cell)))

    def sight(self) -> Sight:
        numbers = {at: self.clue(at) for at in sorted(self.opened)}
        return Sight(self.grid, len(self.mined), numbers, self.flags)

    def opening(self, cells: Iterable[Cell]) -> Self:
        """A copy with these cells open too, and every cell that their zeros open."""
        waiting = list(cells)
        opened = {*self.opened, *waiting}
        for cell in waiting:
            if self.mined.isdisjoint(near := self.around(cell)):
                waiting += (other for other in near if other not in opened)
                opened.update(near)
        return replace(self, opened=frozenset(opened))

    @property
    def is_cleared(self) -> bool:
        return len(self.opened) + len(self.mined) == self.grid.count

    def cropped(self, cells: Iterable[Cell], margin: int) -> Self:
        """The area round `cells` as a board of its own, so numbers at its edges may be lower."""
        xs, ys = zip(*cells, strict=True)
        across = range(max(0, min(xs) - margin), min(self.grid.width, max(xs) + margin + 1))
        down = range(max(0, min(ys) - margin), min(self.grid.height, max(ys) + margin + 1))
        mined, opened = (
            frozenset(
                (x - across[0], y - down[0]) for x, y in product(across, down) if (x, y) in of
            )
            for of in (self.mined, self.opened)
        )
        return type(self)(make_grid(len(across), len(down)), mined).opening(opened)

    def text(self) -> str:
        def letter(cell: Cell) -> str:
            return MINED if cell in self.mined else OPEN if cell in self.opened else SHUT

        rows = (
            "".join(letter((x, y)) for x in range(self.grid.width)) for y in range(self.grid.height)
        )
        return "\n".join(rows)

    @classmethod
    def read(cls, text: str, rng: Random | None = None) -> Self:
        """Parse `text()`. With `rng`, turn or mirror at random, though a wide board stays wide."""
        rows = text.split("\n")
        if len(set(map(len, rows))) != 1 or not {SHUT, OPEN, MINED} == set("".join(rows)):
            raise GridcadeError(_("A practice position is damaged, and was left out."))
        if rng:
            rows = [row[:: (-1, 1)[mirror]] for mirror in [rng.random() < 0.5] for row in rows]
            rows = rows[::-1] if rng.random() < 0.5 else rows
            if len(rows[0]) <= 16 and rng.random() < 0.5:
                rows = ["".join(column) for column in zip(*rows, strict=True)]
        cells = [((x, y), letter) for y, row in enumerate(rows) for x, letter in enumerate(row)]
        mined, opened = (frozenset(c for c, its in cells if its == one) for one in (MINED, OPEN))
        return cls(make_grid(len(rows[0]), len(rows)), mined).opening(opened)
