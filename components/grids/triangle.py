"""A grid of triangles, which point up where x + y is even."""

from collections.abc import Mapping
from typing import ClassVar

from components.grid import (
    DOWN,
    DOWN_LEFT,
    DOWN_RIGHT,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    Direction,
    Point,
)
from components.grids.base import Grid, edges_between

HALF_SIDE = 0.8
"""A triangle of this size has about as much room for a character as a square has."""
HEIGHT = HALF_SIDE * 3**0.5
_STEPS = (
    {UP_RIGHT: (1, 0), DOWN: (0, 1), UP_LEFT: (-1, 0)},
    {UP: (0, -1), DOWN_RIGHT: (1, 0), DOWN_LEFT: (-1, 0)},
)
_CORNERS = (((1, 0), (2, 1), (0, 1)), ((0, 0), (2, 0), (1, 1)))


class TriangleGrid(Grid, frozen=True):
    name: ClassVar = "triangle"
    all_sides: ClassVar = sum(map(sum, _STEPS))
    pitch: ClassVar = (HALF_SIDE, HEIGHT)

    def steps(self, cell: Cell) -> Mapping[Direction, Cell]:
        return _STEPS[(cell[0] + cell[1]) % 2]

    def centre(self, cell: Cell) -> Point:
        x, y = cell
        return (x + 1) * HALF_SIDE, (y + (2 - (x + y) % 2) / 3) * HEIGHT

    def edges(self, cell: Cell) -> dict[Direction, list[Point]]:
        x, y = cell
        corners = [((x + dx) * HALF_SIDE, (y + dy) * HEIGHT) for dx, dy in _CORNERS[(x + y) % 2]]
        return edges_between(self.steps(cell), corners)
