"""A grid of squares."""

import math
from collections.abc import Mapping
from typing import ClassVar

from components.grid import ALL_SIDES, DEGREES, STEP, Cell, Direction, Point
from components.grids.base import Grid, edges_between


class SquareGrid(Grid, frozen=True):
    name: ClassVar = "square"
    all_sides: ClassVar = ALL_SIDES

    @property
    def is_plain(self) -> bool:
        return not self.mask

    def steps(self, cell: Cell) -> Mapping[Direction, Cell]:
        return STEP

    def centre(self, cell: Cell) -> Point:
        return cell[0] + 0.5, cell[1] + 0.5

    def place(self, cell: Cell) -> Point:
        return cell

    def edges(self, cell: Cell) -> dict[Direction, list[Point]]:
        x, y = cell
        return edges_between(STEP, ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)))

    def beside(self, cell: Cell, side: Direction) -> Cell:
        dx, dy = STEP[side]
        return cell[0] + dx, cell[1] + dy

    def bearing(self, cell: Cell, side: Direction) -> int:
        return DEGREES[side]

    def around(self, cell: Cell) -> list[Cell]:
        """The up to eight cells that touch this one, corners included."""
        x, y = cell
        near = [
            (near_x, near_y)
            for near_y in range(max(y - 1, 0), min(y + 2, self.height))
            for near_x in range(max(x - 1, 0), min(x + 2, self.width))
            if near_x != x or near_y != y
        ]
        return list(filter(self.holds, near)) if self.mask else near

    def cell_at(self, point: Point) -> Cell | None:
        cell = math.floor(point[0]), math.floor(point[1])
        return cell if self.holds(cell) else None
