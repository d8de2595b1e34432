"""Searching a whole `BoardGraph`. For speed, cells go by their index in reading order."""

from collections.abc import Generator, Iterable
from operator import getitem

from components.grid import ALL_SIDES, DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP
from components.grids import SQUARE, Grid
from components.grids.base import Exits
from systems.grid import BoardGraph, inside, ways_out

SLICE = 2048
"""Cells to work through between reports of progress."""

Strides = list[list[int]]
"""For each cell, what each step from it adds to its index."""

_ROCK = bytes([ALL_SIDES])
_FACING = {
    way: bytes(way if sides & OPPOSITE[way] else 0 for sides in range(256)) for way in DIRECTIONS
}
"""Tables for `bytes.translate`: from a neighbour's walls to the side of this cell they shut."""


def strides_of(graph: BoardGraph) -> tuple[Strides, Strides]:
    """`ways_out` for every cell at once; and the same steps backward, to search from a goal."""
    if graph.grid.name != SQUARE:  # Only squares have links, or a wall on just one of its cells.
        both_ways = open_strides(graph.grid, graph.walls)
        return both_ways, both_ways
    width = graph.grid.width
    strides = {UP: -width, RIGHT: 1, DOWN: width, LEFT: -1}
    by_sides = [[strides[way] for way in DIRECTIONS if not sides & way] for sides in range(16)]
    onward: Strides = [by_sides[sides] for sides in _shut_sides(graph)]
    backward = onward.copy()
    for x, y in {cell for cell, _way in graph.links if inside(graph, cell)}:
        cell = y * width + x
        for stride in onward[cell]:
            backward[cell + stride] = backward[cell + stride].copy()  # Plain cells share a list.
            backward[cell + stride].remove(-stride)
        onward[cell] = [ty * width + tx - cell for tx, ty in ways_out(graph, (x, y)).values()]
        for stride in onward[cell]:
            backward[cell + stride] = [*backward[cell + stride], -stride]
    return onward, backward


def open_strides(grid: Grid, walls: bytes) -> Strides:
    """The strides through each cell's open sides."""
    return list(map(getitem, grid.table(_StridesByWalls), walls))


class _StridesByWalls(dict[int, list[int]]):
    def __init__(self, exits: Exits) -> None:
        self._exits = exits

    def __missing__(self, walls: int) -> list[int]:
        self[walls] = [stride for side, stride in self._exits.items() if not walls & side]
        return self[walls]


def _shut_sides(graph: BoardGraph) -> bytes:
    """Each cell's own walls, with those of the cells beside it and the board's edge."""
    width, walls = graph.grid.width, graph.walls
    rows = [walls[first : first + width] for first in range(0, len(walls), width)]
    beside = {
        UP: _ROCK * width + walls[:-width],
        RIGHT: b"".join(row[1:] + _ROCK for row in rows),
        DOWN: walls[width:] + _ROCK * width,
        LEFT: b"".join(_ROCK + row[:-1] for row in rows),
    }
    shut = int.from_bytes(walls)  # One long number handles every cell at once.
    for way, theirs in beside.items():
        shut |= int.from_bytes(theirs.translate(_FACING[way]))
    return shut.to_bytes(len(walls))


def distances(strides: Strides, firsts: Iterable[int]) -> Generator[float, None, list[int]]:
    """Each cell's steps from the nearest of `firsts`, or -1 with no route. Yields its progress."""
    queue, found = list(firsts), [-1] * len(strides)
    for cell in queue:
        found[cell] = 0
    for count, cell in enumerate(queue, 1):
        for stride in strides[cell]:
            if found[near := cell + stride] < 0:
                found[near] = found[cell] + 1
                queue.append(near)
        if count % SLICE == 0:
            yield count / len(strides)
    return found
