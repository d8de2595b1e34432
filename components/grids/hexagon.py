"""A grid of hexagons that are pointed at the top. Odd rows lie half a cell to the right."""

from collections.abc import Mapping
from typing import ClassVar

from components.grid import (
    DOWN_LEFT,
    DOWN_RIGHT,
    LEFT,
    RIGHT,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    Direction,
    Point,
)
from components.grids.base import Grid, edges_between

RADIUS = 3**-0.5
"""From a hexagon's centre to a corner."""
CORNERS = [
    (x / 2, y * RADIUS / 2) for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
]
_STEPS = [
    {
        UP_RIGHT: (odd, -1),
        RIGHT: (1, 0),
        DOWN_RIGHT: (odd, 1),
        DOWN_LEFT: (odd - 1, 1),
        LEFT: (-1, 0),
        UP_LEFT: (odd - 1, -1),
    }
    for odd in (0, 1)
]


class HexGrid(Grid, frozen=True):
    name: ClassVar = "hex"
    all_sides: ClassVar = sum(_STEPS[0])
    pitch: ClassVar = (1, 1.5 * RADIUS)

    def steps(self, cell: Cell) -> Mapping[Direction, Cell]:
        return _STEPS[cell[1] % 2]

    def centre(self, cell: Cell) -> Point:
        return cell[0] + 0.5 + cell[1] % 2 / 2, RADIUS + cell[1] * self.pitch[1]

    def edges(self, cell: Cell) -> dict[Direction, list[Point]]:
        x, y = self.centre(cell)
        return edges_between(_STEPS[0], [(x + dx, y + dy) for dx, dy in CORNERS])
