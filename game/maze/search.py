"""Shortest routes through a maze, gems included."""

from array import array
from functools import cache

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell
from game.core.jobs import Job, part
from game.maze.layout import MazeLayout

SLICE = 2048
"""Cells to work through between reports of progress."""


@cache
def _exits(width: int) -> list[list[int]]:
    """For each set of walls, the steps in index that it leaves open."""
    strides = {UP: -width, RIGHT: 1, DOWN: width, LEFT: -1}
    return [
        [stride for side, stride in strides.items() if not sides & side]
        for sides in range(ALL_SIDES + 1)
    ]


def distances_from(layout: MazeLayout, *cells: Cell) -> Job[list[int]]:
    """Breadth first: each cell's steps from the nearest of these, or -1 where there is no route."""
    walls, exits = layout.walls, _exits(layout.width)
    queue = list(map(layout.index, cells))
    distances = [-1] * len(walls)
    for cell in queue:
        distances[cell] = 0
    for count, cell in enumerate(queue, 1):
        for stride in exits[walls[cell]]:
            if distances[near := cell + stride] < 0:
                distances[near] = distances[cell] + 1
                queue.append(near)
        if count % SLICE == 0:
            yield count / len(walls)
    return distances


def best_route(layout: MazeLayout) -> Job[list[Cell] | None]:
    """The cells of the shortest walk from the start, by every gem, to a goal, if there is one."""
    maps: list[array[int]] = []
    stops = [*((gem,) for gem in layout.gems), layout.goals]
    cell = layout.index(layout.start)
    for number, cells in enumerate(stops):
        share = (number / len(stops), (number + 1) / len(stops))
        maps.append(array("i", (yield from part(distances_from(layout, *cells), *share))))
        if maps[-1][cell] < 0:
            return None
    route, exits = [cell], _exits(layout.width)
    for distances in (maps[stop] for stop in _best_order(layout, maps)):
        while nearer := distances[cell]:
            cell += next(s for s in exits[layout.walls[cell]] if distances[cell + s] == nearer - 1)
            route.append(cell)
            if len(route) % SLICE == 0:
                yield 1
    return [(index % layout.width, index // layout.width) for index in route]


def _best_order(layout: MazeLayout, maps: "list[array[int]]") -> tuple[int, ...]:
    """Exact: the best way to finish is found once for each place and set of gems left."""
    goal = len(layout.gems)

    @cache
    def finish(cell: Cell, left: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        here, ways = layout.index(cell), []
        for gem in left:
            steps, order = finish(layout.gems[gem], left - {gem})
            ways.append((maps[gem][here] + steps, (gem, *order)))
        return min(ways, default=(maps[goal][here], (goal,)))

    return finish(layout.start, frozenset(range(goal)))[1]


def shortest(layout: MazeLayout) -> Job[int | None]:
    route = yield from best_route(layout)
    return None if route is None else len(route) - 1
