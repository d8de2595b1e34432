"""A grid of rings. A cell's y is its ring, from the middle, and its x counts clockwise.

Its sides are named as if the rings were unrolled into rows: up is inward, and right is clockwise.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import ClassVar

from components.grid import (
    DOWN,
    DOWN_LEFT,
    DOWN_RIGHT,
    LEFT,
    RIGHT,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    Direction,
    Point,
)
from components.grids.base import Bounds, Grid

_FROM_THE_MIDDLE = {
    side: (x, 1) for x, side in enumerate((UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT))
}
SMOOTHNESS = 10
"""A curve is drawn as this many straight pieces for each radian, at a radius of 1."""


class CircleGrid(Grid, frozen=True):
    """Its diameter is the shorter of `width` and `height`, rounded up to an even number."""

    name: ClassVar = "circle"
    all_sides: ClassVar = sum(Direction)

    @cached_property
    def row_lengths(self) -> list[int]:
        """A ring doubles as soon as each half of a cell would be nine tenths of a unit wide."""
        lengths = [1, 6]
        for y in range(2, rings := (min(self.width, self.height) + 1) // 2):
            lengths.append(lengths[-1] * (2 if 7 * (2 * y + 1) >= 4 * lengths[-1] else 1))
        return lengths[: max(1, rings)]

    @cached_property
    def _firsts(self) -> list[int]:
        return [0, *accumulate(self.row_lengths)]

    def _doubles(self, y: int) -> bool:
        """Whether a ring has more cells than the one inside it."""
        return 0 < y < len(self.row_lengths) and self.row_lengths[y] > self.row_lengths[y - 1]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.row_lengths) and 0 <= cell[0] < self.row_lengths[cell[1]]

    def index(self, cell: Cell) -> int:
        return self._firsts[cell[1]] + cell[0]

    def cell(self, index: int) -> Cell:
        y = bisect_right(self._firsts, index) - 1
        return index - self._firsts[y], y

    @cached_property
    def middle(self) -> Cell:
        return 0, 0

    def steps(self, cell: Cell) -> Mapping[Direction, Cell]:
        x, y = cell
        if not y:
            return _FROM_THE_MIDDLE
        length = self.row_lengths[y]
        outward = {DOWN: (0, 1)}
        if self._doubles(y + 1):
            outward = {DOWN_LEFT: (x, 1), DOWN_RIGHT: (x + 1, 1)}
        return outward | {
            RIGHT: ((x + 1) % length - x, 0),
            UP: (x * self.row_lengths[y - 1] // length - x, -1),
            LEFT: ((x - 1) % length - x, 0),
        }

    def back(self, cell: Cell, side: Direction) -> Direction:
        return self.side_towards(self.beside(cell, side), cell)

    def _stretches(self, y: int) -> Iterator[tuple[int, int]]:
        if self._doubles(y) or self._doubles(y + 1):
            return ((x, x + 1) for x in range(self.row_lengths[y]))
        return super()._stretches(y)

    def _point(self, radius: float, turns: float) -> Point:
        middle, angle = len(self.row_lengths), turns * math.tau
        return middle + radius * math.sin(angle), middle - radius * math.cos(angle)

    def _arc(self, radius: float, first: float, last: float) -> list[Point]:
        pieces = math.ceil(abs(last - first) * math.tau * SMOOTHNESS * math.sqrt(radius))
        return [self._point(radius, first + (last - first) * n / pieces) for n in range(pieces + 1)]

    def centre(self, cell: Cell) -> Point:
        x, y = cell
        return self._point(y and y + 0.5, (x + 0.5) / self.row_lengths[y])

    def edges(self, cell: Cell) -> dict[Direction, list[Point]]:
        x, y = cell
        first, last = x / self.row_lengths[y], (x + 1) / self.row_lengths[y]
        outward = [side for side, (_dx, dy) in self.steps(cell).items() if dy == 1]
        share = (last - first) / len(outward)
        edges = {
            side: self._arc(y + 1, first + place * share, first + (place + 1) * share)
            for place, side in enumerate(outward)
        }
        if y:
            edges[RIGHT] = [self._point(y + 1, last), self._point(y, last)]
            edges[UP] = self._arc(y, last, first)
            edges[LEFT] = [self._point(y, first), self._point(y + 1, first)]
        return edges

    def path_to_edge(self, cell: Cell, side: Direction) -> list[Point]:
        (x, y), (to_x, to_y) = cell, self.beside(cell, side)
        turns = (x + 0.5) / self.row_lengths[y]
        if to_y == y:
            return self._arc(y + 0.5, turns, (x + (side is RIGHT)) / self.row_lengths[y])
        if self._doubles(y + 1) and to_y > y:
            turns = (to_x + 0.5) / self.row_lengths[to_y]
        return [self.centre(cell), self._point(max(y, to_y), turns)]

    def bearing(self, cell: Cell, side: Direction) -> int:
        (x, y), (to_x, to_y) = self.centre(cell), self.path_to_edge(cell, side)[-1]
        return round(math.degrees(math.atan2(to_y - y, to_x - x))) % 360

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(0, 0, 2 * len(self.row_lengths), 2 * len(self.row_lengths))

    def _polar(self, x: float, y: float) -> Point:
        """A point's distance from the middle, and its turns clockwise from the top."""
        across, up = x - len(self.row_lengths), len(self.row_lengths) - y
        return math.hypot(across, up), math.atan2(across, up) / math.tau

    def cells_in(self, area: Bounds) -> Iterator[Cell]:
        radius, turns = self._polar(area.left + area.width / 2, area.top + area.height / 2)
        reach = math.hypot(area.width, area.height) / 2
        spread = math.asin(reach / radius) / math.tau if reach < radius else 0.5
        for y in range(max(0, int(radius - reach)), int(radius + reach) + 1):
            if y >= len(self.row_lengths):
                return
            length = self.row_lengths[y]
            first, last = (math.floor((turns + way * spread) * length) for way in (-1, 1))
            yield from ((x % length, y) for x in range(first, last + 1)[:length])

    def cell_at(self, point: Point) -> Cell | None:
        return next(self.cells_in(Bounds(*point, *point)), None)
