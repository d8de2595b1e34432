"""Ways to carve a perfect maze: one with exactly one route between any two cells.

A carver yields each passage as it opens it: two neighbouring cells, by their index in reading
order. None recurses, so none has a size limit.
"""

from collections.abc import Callable, Iterator
from random import Random

from game.core.words import N_
from systems.chance import below, take

Passage = tuple[int, int]
Carver = Callable[[int, int, Random], Iterator[Passage]]


def unvisited(cell: int, width: int, visited: bytearray) -> list[int]:
    """The neighbours of a cell that are not yet part of the maze."""
    found = []
    x = cell % width
    if cell >= width and not visited[cell - width]:
        found.append(cell - width)
    if x + 1 < width and not visited[cell + 1]:
        found.append(cell + 1)
    if cell + width < len(visited) and not visited[cell + width]:
        found.append(cell + width)
    if x and not visited[cell - 1]:
        found.append(cell - 1)
    return found


def backtracker(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Depth first: wander until stuck, then back up. Long corridors and few dead ends."""
    visited = bytearray(width * height)
    path = [below(rng, len(visited))]
    visited[path[0]] = True
    while path:
        cell = path[-1]
        if choices := unvisited(cell, width, visited):
            step = choices[below(rng, len(choices))]
            visited[step] = True
            path.append(step)
            yield cell, step
        else:
            path.pop()


def prim(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Grow from one cell, through a random wall of the frontier. Many short dead ends."""
    visited = bytearray(width * height)
    first = below(rng, len(visited))
    visited[first] = True
    frontier = [(first, near) for near in unvisited(first, width, visited)]
    while frontier:
        passage = take(rng, frontier)
        cell = passage[1]
        if not visited[cell]:
            visited[cell] = True
            for near in unvisited(cell, width, visited):
                frontier.append((cell, near))
            yield passage


def hunt_and_kill(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Wander until stuck, then start again from the first cell left, joined to the maze."""
    visited, nowhere = bytearray(width * height), bytearray(width * height)
    hunted = 0
    while hunted >= 0:
        visited[cell := hunted] = True
        if joins := [near for near in unvisited(cell, width, nowhere) if visited[near]]:
            yield take(rng, joins), cell
        while choices := unvisited(cell, width, visited):
            before, cell = cell, choices[below(rng, len(choices))]
            visited[cell] = True
            yield before, cell
        hunted = visited.find(0, hunted)


def division(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Cut each room in two across its longer side, with one door. Long straight walls."""
    rooms = [(0, width, height)]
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


def sidewinder(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Row by row: runs of random length, each with one way up. The top row is one corridor."""
    run = 0
    for cell in range(width * height):
        if (cell + 1) % width and (cell < width or rng.random() < 0.5):
            yield cell, cell + 1
            continue
        if cell >= width:
            door = run + below(rng, cell - run + 1)
            yield door - width, door
        run = cell + 1


def wilson(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Random walks that end at the maze, less their loops. Every maze is equally likely."""
    count, random, strides = width * height, rng.random, (1, -1, width, -width)
    visited, onward = bytearray(count), [0] * count
    visited[height // 2 * width + width // 2] = True  # From the middle, the first walk is shortest.
    blocked = bytearray(count)
    for way, edge in enumerate(
        (slice(width - 1, None, width), slice(0, None, width), slice(-width, None), slice(width))
    ):
        blocked[edge] = bytes(ways | 1 << way for ways in blocked[edge])
    for first in range(count):
        cell = first
        while not visited[cell]:
            way = int(random() * 4)
            if not blocked[cell] >> way & 1:
                onward[cell] = cell + strides[way]  # Leaving a cell again erases the loop.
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


def eller(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Row by row: join some neighbours, then give every region at least one way down."""
    regions = _Regions(width * height)
    for row in range(0, width * height, width):
        last = row + width == width * height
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


def kruskal(width: int, height: int, rng: Random) -> Iterator[Passage]:
    """Take down walls in random order, wherever that makes no loop."""
    count, regions = width * height, _Regions(width * height)
    # An even number is the wall to the right of a cell, and an odd one the wall below it.
    walls = [
        *(2 * cell for cell in range(count) if (cell + 1) % width),
        *range(1, 2 * (count - width), 2),
    ]
    while walls:
        cell, is_below = divmod(take(rng, walls), 2)
        if regions.join(cell, other := cell + (width if is_below else 1)):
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
