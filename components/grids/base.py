"""`Grid`: which cells a board has, which are neighbours, and where each one lies."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress, pairwise
from typing import ClassVar, NamedTuple, TypeVar

from msgspec import Struct

from components.grid import OPPOSITE, Cell, Direction, Point

T = TypeVar("T")

Exits = Mapping[Direction, int]
"""A cell's sides that have a neighbour, each with what a step that way adds to its index."""
BRIDGE = 2
"""In a mask: a cell that joins two pieces of an outline. It only looks different."""


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, points: Sequence[Point]) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def grown(self, margin: float) -> "Bounds":
        left, top, right, bottom = self
        return Bounds(left - margin, top - margin, right + margin, bottom + margin)


class Grid(Struct, frozen=True, dict=True, tag=True):
    """A board's cells. A cell is `(x, y)` on every grid, and has an index in reading order.

    Points are measured from the top left, in units of about one cell's width.
    """

    width: int
    height: int
    mask: bytes = b""
    """For a board in an outline, by index: 0 for a hole, 1 for a cell, or `BRIDGE`. Else empty."""

    name: ClassVar[str]
    all_sides: ClassVar[int]
    """The walls of a cell that has no way out, as `Direction` bits."""
    pitch: ClassVar[Point] = (1, 1)
    """How far apart the columns and the rows are."""

    # What each kind of grid fills in.

    def steps(self, cell: Cell) -> Mapping[Direction, Cell]:
        """What a step through each of a cell's sides adds to its x and y, clockwise."""
        raise NotImplementedError

    def centre(self, cell: Cell) -> Point:
        raise NotImplementedError

    def edges(self, cell: Cell) -> dict[Direction, list[Point]]:
        """The line along each of a cell's sides, clockwise."""
        raise NotImplementedError

    # Which cells there are.

    @property
    def is_plain(self) -> bool:
        """Whether it is a whole rectangle of squares."""
        return False

    def holds(self, cell: Cell) -> bool:
        x, y = cell
        is_within = 0 <= x < self.width and 0 <= y < self.height
        return is_within and (not self.mask or self.mask[y * self.width + x] > 0)

    def has_all(self, indexes: Collection[int]) -> bool:
        """Whether each of these is the index of a cell."""
        is_within = not indexes or (min(indexes) >= 0 and max(indexes) < self.slots)
        return is_within and (not self.mask or all(map(self.mask.__getitem__, indexes)))

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, index: int) -> Cell:
        return index % self.width, index // self.width

    @cached_property
    def row_lengths(self) -> list[int]:
        return [self.width] * self.height

    @cached_property
    def slots(self) -> int:
        """How many indexes there are, those of holes included."""
        return sum(self.row_lengths)

    @cached_property
    def indexes(self) -> Sequence[int]:
        """The index of each cell."""
        return list(compress(range(self.slots), self.mask)) if self.mask else range(self.slots)

    @property
    def count(self) -> int:
        return len(self.indexes)

    def cells(self) -> Iterator[Cell]:
        return map(self.cell, self.indexes)

    def is_bridge(self, cell: Cell) -> bool:
        return bool(self.mask) and self.mask[self.index(cell)] == BRIDGE

    @cached_property
    def middle(self) -> Cell:
        """The cell nearest to the middle of the board."""
        x, y = self.width // 2, self.height // 2
        if self.holds((x, y)):
            return x, y
        return min(self.cells(), key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

    # Which are neighbours.

    def beside(self, cell: Cell, side: Direction) -> Cell:
        """The cell through a side, which may lie off the board."""
        dx, dy = self.steps(cell)[side]
        return cell[0] + dx, cell[1] + dy

    def back(self, cell: Cell, side: Direction) -> Direction:
        """The side by which a step out through `side` enters the next cell."""
        return OPPOSITE[side]

    def neighbours(self, cell: Cell) -> dict[Direction, Cell]:
        x, y = cell
        steps = self.steps(cell).items()
        return {side: near for side, (dx, dy) in steps if self.holds(near := (x + dx, y + dy))}

    def are_neighbours(self, cell: Cell, other: Cell) -> bool:
        return (other[0] - cell[0], other[1] - cell[1]) in self.steps(cell).values()

    def side_towards(self, cell: Cell, neighbour: Cell) -> Direction:
        return next(side for side in self.steps(cell) if self.beside(cell, side) == neighbour)

    def around(self, cell: Cell) -> list[Cell]:
        """The cells whose mines a number in this cell counts."""
        return list(self.neighbours(cell).values())

    def rim(self) -> list[Cell]:
        """The cells that have a side with no neighbour."""
        counts = self.table(len)
        cells = ((self.cell(index), counts[index]) for index in self.indexes)
        return [cell for cell, count in cells if count < len(self.steps(cell))]

    def table(self, make: Callable[[Exits], T]) -> list[T]:
        """`make` of each cell's exits, by index. Cells with the same exits share one result."""
        kinds, kind_at = self._kinds
        return list(map(list(map(make, kinds)).__getitem__, kind_at))

    @cached_property
    def strides(self) -> list[tuple[int, ...]]:
        """What a step to each of a cell's neighbours adds to its index, by index."""
        return self.table(lambda exits: tuple(exits.values()))

    @cached_property
    def _kinds(self) -> tuple[list[Exits], list[int]]:
        """The few different `Exits` that there are, and the number of each cell's."""
        numbers: dict[tuple[tuple[Direction, int], ...], int] = {}

        def kind(cell: Cell) -> int:
            nears = self.neighbours(cell).items() if self.holds(cell) else ()
            exits = tuple((side, self.index(near) - self.index(cell)) for side, near in nears)
            return numbers.setdefault(exits, len(numbers))

        kind_at: list[int] = []
        for y in range(len(self.row_lengths)):
            for first, end in self._stretches(y):
                pair = [kind((x, y)) for x in range(first, min(end, first + 2))]
                kind_at += (pair * (end - first))[: end - first]
        return [dict(exits) for exits in numbers], kind_at

    def _stretches(self, y: int) -> Iterator[tuple[int, int]]:
        """Cut a row into stretches, in each of which every other cell has the same exits."""
        length = self.row_lengths[y]
        cuts = {0, 1, length - 1, length}
        for row in range(max(0, y - 1), min(self.height, y + 2)) if self.mask else ():
            marks = self.mask[row * length : (row + 1) * length]
            for x in compress(range(1, length), map(int.__ne__, marks, marks[1:])):
                cuts.update((x - 1, x, x + 1))
        return pairwise(sorted(cuts))

    # Where they lie.

    def place(self, cell: Cell) -> Point:
        """The top left of a picture one unit wide that is centred on a cell."""
        x, y = self.centre(cell)
        return x - 0.5, y - 0.5

    def outline(self, cell: Cell) -> list[Point]:
        return [point for edge in self.edges(cell).values() for point in edge[:-1]]

    def path_to_edge(self, cell: Cell, side: Direction) -> list[Point]:
        """The line that a route takes from a cell's centre to the middle of one of its sides."""
        (x, y), (to_x, to_y) = self.edges(cell)[side]
        return [self.centre(cell), ((x + to_x) / 2, (y + to_y) / 2)]

    def bearing(self, cell: Cell, side: Direction) -> int:
        """The way that a step through a side goes, in degrees clockwise from the right."""
        (x, y), (to_x, to_y) = self.centre(cell), self.centre(self.beside(cell, side))
        return round(math.degrees(math.atan2(to_y - y, to_x - x))) % 360

    @cached_property
    def bounds(self) -> Bounds:
        """The smallest rectangle that holds every cell."""
        ends = []
        for y, length in enumerate(self.row_lengths):
            row = self.mask[y * length : (y + 1) * length] or b"\1" * length
            if any(row):
                ends += [(length - len(row.lstrip(b"\0")), y), (len(row.rstrip(b"\0")) - 1, y)]
        return Bounds.of([point for cell in ends for point in self.outline(cell)])

    def cells_in(self, area: Bounds) -> Iterator[Cell]:
        """The cells that reach into an area, and perhaps some near it."""
        across, down = self.pitch
        rows = range(max(0, int(area.top / down - 0.5)), int(area.bottom / down) + 1)
        columns = range(max(0, int(area.left / across) - 1), int(area.right / across) + 1)
        return filter(self.holds, ((x, y) for y in rows for x in columns))

    def cell_at(self, point: Point) -> Cell | None:
        """The cell under a point."""
        near = self.cells_in(Bounds(*point, *point))
        return next((cell for cell in near if _surrounds(self.outline(cell), point)), None)


def _surrounds(corners: Sequence[Point], point: Point) -> bool:
    """Whether a point is in a convex shape whose corners run clockwise."""
    x, y = point
    return all(
        (to_x - from_x) * (y - from_y) >= (to_y - from_y) * (x - from_x)
        for (from_x, from_y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True)
    )


def edges_between(
    sides: Mapping[Direction, Cell], corners: Sequence[Point]
) -> dict[Direction, list[Point]]:
    """A cell's straight edges. Its first side runs from its first corner to its second."""
    return {
        side: [corners[place], corners[(place + 1) % len(corners)]]
        for place, side in enumerate(sides)
    }
