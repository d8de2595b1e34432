"""Opening a printed maze at its two ends, and finding room there for an arrow and a picture."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from components.grid import Cell, Direction, Point
from components.grids import Grid
from components.grids.base import Bounds
from game.core.paper import INK, Stroke

ARROW = 0.5
"""An arrow's length, as a share of a picture's side."""


class Door(NamedTuple):
    side: Direction
    at: Point
    """The middle of the gap in the wall."""
    outward: Point
    picture: Point
    """The middle of the picture."""
    size: float

    def extent(self) -> list[Point]:
        """Points that the drawing must take in."""
        (x, y), half = self.picture, self.size / 2
        return [(x - half, y - half), (x + half, y + half), self.beyond(ARROW + 0.12)]

    def beyond(self, along: float, aside: float = 0) -> Point:
        """The point that is some pictures' sides out from the gap, and to one side of it."""
        (x, y), (dx, dy) = self.at, self.outward
        return x + (dx * along - dy * aside) * self.size, y + (dy * along + dx * aside) * self.size

    def arrow(self, is_way_in: bool) -> Stroke:
        half = [(0, 0.05), (0.55, 0.05), (0.55, 0.17), (1, 0)]
        outline = half + [(along, -across) for along, across in half[-2::-1]]
        ends = ((1 - along if is_way_in else along, across) for along, across in outline)
        return [self.beyond(0.08 + ARROW * along, across) for along, across in ends], 0, INK


def doors_at(grid: Grid, cell: Cell, size: float) -> Iterator[Door]:
    """Each way to open a cell to the outside, with a picture of this size clear of the maze."""
    (x, y), inside = grid.centre(cell), grid.neighbours(cell)
    for side, edge in grid.edges(cell).items():
        if side in inside:
            continue
        at = (edge[0][0] + edge[-1][0]) / 2, (edge[0][1] + edge[-1][1]) / 2
        far = math.dist(at, (x, y))
        door = Door(side, at, ((at[0] - x) / far, (at[1] - y) / far), at, size)
        for along, aside in (
            (ARROW + 0.66, 0),
            *((out, way * 0.76) for out in (0.62, 0.95) for way in (-1, 1)),
        ):
            placed = door._replace(picture=door.beyond(along, aside))
            arrow = (door.beyond(ARROW * share) for share in (0.5, 1.2))
            if _is_clear(grid, placed.picture, 0.52 * size) and not any(map(grid.cell_at, arrow)):
                yield placed


def _is_clear(grid: Grid, middle: Point, radius: float) -> bool:
    near = grid.cells_in(Bounds(*middle, *middle).grown(radius))
    corners = (point for cell in near for point in grid.outline(cell))
    return not grid.cell_at(middle) and all(math.dist(middle, point) > radius for point in corners)
