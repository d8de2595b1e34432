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


CARVERS: dict[str, Carver] = {N_("backtracker"): backtracker, N_("prim"): prim}
