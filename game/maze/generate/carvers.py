"""Ways to carve a perfect maze: one with exactly one route between any two cells.

A carver yields each passage as it opens it: two neighbouring cells, by their index in reading
order. None recurses, so none has a size limit.
"""

from collections.abc import Callable, Iterator
from random import Random

from components.grid import DOWN, LEFT, RIGHT, UP
from components.grids import SQUARE, Grid
from components.grids.base import Exits
from game.core.words import N_
from systems.chance import below, take

Passage = tuple[int, int]
Carver = Callable[[Grid, Random], Iterator[Passage]]


def _unvisited(cell: int, strides: tuple[int, ...], visited: bytearray) -> list[int]:
    """The neighbours of a cell that are not yet part of the maze."""
    found = []
    for stride in strides:  # Quicker than a comprehension, before Python 3.12.
        if not visited[near := cell + stride]:
            found.append(near)
    return found


def _any_cell(grid: Grid, rng: Random) -> int:
    return grid.indexes[below(rng, grid.count)]


def backtracker(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Depth first: wander until stuck, then back up. Long corridors and few dead ends."""
    visited, strides = bytearray(grid.slots), grid.strides
    path = [_any_cell(grid, rng)]
    visited[path[0]] = True
    while path:
        cell = path[-1]
        if choices := _unvisited(cell, strides[cell], visited):
            step = choices[below(rng, len(choices))]
            visited[step] = True
            path.append(step)
            yield cell, step
        else:
            path.pop()


def prim(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Grow from one cell, through a random wall of the frontier. Many short dead ends."""
    visited, strides = bytearray(grid.slots), grid.strides
    first = _any_cell(grid, rng)
    visited[first] = True
    frontier = [(first, first + stride) for stride in strides[first]]
    while frontier:
        passage = take(rng, frontier)
        cell = passage[1]
        if not visited[cell]:
            visited[cell] = True
            for near in _unvisited(cell, strides[cell], visited):
                frontier.append((cell, near))
            yield passage


def hunt_and_kill(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Wander until stuck, then start again from the first cell left, joined to the maze."""
    visited, strides = bytearray(grid.slots), grid.strides
    for first in grid.indexes if grid.is_plain else _spreading(grid):
        if visited[first]:
            continue
        visited[cell := first] = True
        if joins := [cell + stride for stride in strides[cell] if visited[cell + stride]]:
            yield take(rng, joins), cell
        while choices := _unvisited(cell, strides[cell], visited):
            before, cell = cell, choices[below(rng, len(choices))]
            visited[cell] = True
            yield before, cell


def _spreading(grid: Grid) -> list[int]:
    """The cells in an order in which each has an earlier neighbour, as rows of squares have."""
    order, strides, listed = [grid.indexes[0]], grid.strides, bytearray(grid.slots)
    listed[order[0]] = True
    for cell in order:
        for near in _unvisited(cell, strides[cell], listed):
            listed[near] = True
            order.append(near)
    return order


def division(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Cut each room in two across its longer side, with one door. Long straight walls."""
    rooms, width = [(0, grid.width, grid.height)], grid.width
    while rooms:
        corner, across, down = rooms.pop()
        if across * down == 1:
            continue
        if across > down or (across == down and rng.random() < 0.5):
            cut = 1 + below(rng, across - 1)
            door = corner + cut + below(rng, down) * width
            yield door - 1, door
            rooms += [(corner + cut, across - cut, down), (corner, cut, down)]
        else:
            cut = 1 + below(rng, down - 1)
            door = corner + cut * width + below(rng, across)
            yield door - width, door
            rooms += [(corner + cut * width, across, down - cut), (corner, across, cut)]


def sidewinder(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Row by row: runs of random length, each with one way up. The top row is one corridor."""
    run, width = 0, grid.width
    for cell in grid.indexes:
        if (cell + 1) % width and (cell < width or rng.random() < 0.5):
            yield cell, cell + 1
            continue
        if cell >= width:
            door = run + below(rng, cell - run + 1)
            yield door - width, door
        run = cell + 1


def wilson(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Random walks that end at the maze, less their loops. Every maze is equally likely."""

    def choices(exits: Exits) -> tuple[int, ...]:
        """Released seeds draw among all four sides of a square. A stride of 0 draws again."""
        if grid.name == SQUARE:
            return tuple(exits.get(side, 0) for side in (RIGHT, LEFT, DOWN, UP))
        return tuple(exits.values())

    random, strides = rng.random, grid.table(choices)
    visited, onward = bytearray(grid.slots), [0] * grid.slots
    visited[grid.index(grid.middle)] = True  # From the middle, the first walk is shortest.
    for first in grid.indexes:
        cell = first
        while not visited[cell]:
            own = strides[cell]
            onward[cell] = cell + own[int(random() * len(own))]  # Leaving again erases the loop.
            cell = onward[cell]
        cell = first
        while not visited[cell]:
            visited[cell] = True
            yield cell, onward[cell]
            cell = onward[cell]


class _Regions:
    """Which cells are joined so far."""

    def __init__(self, count: int) -> None:
        self._leaders = list(range(count))

    def of(self, cell: int) -> int:
        leaders = self._leaders
        while (leader := leaders[cell]) != cell:
            leaders[cell] = leaders[leader]
            cell = leaders[leader]
        return cell

    def join(self, first: int, second: int) -> bool:
        """Join two cells' regions. Returns False if they were joined already."""
        first, second = self.of(first), self.of(second)
        self._leaders[max(first, second)] = min(first, second)
        return first != second


def eller(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Row by row: join some neighbours, then give every region at least one way down."""
    regions, width = _Regions(grid.slots), grid.width
    for row in range(0, grid.slots, width):
        last = row + width == grid.slots
        for cell in range(row, row + width - 1):
            if (last or rng.random() < 0.5) and regions.join(cell, cell + 1):
                yield cell, cell + 1
        members: dict[int, list[int]] = {}
        for cell in () if last else range(row, row + width):
            members.setdefault(regions.of(cell), []).append(cell)
        for cells in members.values():
            for cell in [cell for cell in cells if rng.random() < 0.5] or [take(rng, cells)]:
                regions.join(cell, cell + width)
                yield cell, cell + width


def kruskal(grid: Grid, rng: Random) -> Iterator[Passage]:
    """Take down walls in random order, wherever that makes no loop."""
    join, slots = _Regions(grid.slots).join, grid.slots
    # A wall is one number: its cell, plus `slots` times the stride to the cell beyond it.
    onward = grid.table(lambda exits: [slots * stride for stride in exits.values() if stride > 0])
    walls = sorted([cell + beyond for cell, own in enumerate(onward) for beyond in own])
    while walls:
        stride, cell = divmod(take(rng, walls), slots)
        if join(cell, other := cell + stride):
            yield cell, other


# Share codes count on this order, so a new one goes at the end.
CARVERS: dict[str, Carver] = {
    N_("backtracker"): backtracker,
    N_("prim"): prim,
    N_("hunt-and-kill"): hunt_and_kill,
    N_("division"): division,
    N_("sidewinder"): sidewinder,
    N_("wilson"): wilson,
    N_("eller"): eller,
    N_("kruskal"): kruskal,
}
