"""Shortest routes through a maze, gems included, and the facts that `analyze` gives."""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise, starmap
from typing import Any

from components.grid import Cell, Direction
from components.grids import SQUARE
from game.core.jobs import Job, part
from game.maze.layout import MazeLayout, openings
from game.maze.puzzles.solver import Solution, as_letters, solve
from systems.grid import BoardGraph
from systems.search import SLICE, distances, strides_of

NO_ROUTE = 10**9


def distances_from(layout: MazeLayout, *cells: Cell) -> Job[list[int]]:
    """Each cell's steps from the nearest of these, or -1 where there is no route."""
    return distances(strides_of(layout.graph())[0], map(layout.index, cells))


def best_route(layout: MazeLayout) -> Job[list[Cell] | None]:
    return route_through(layout.graph(), layout.start, layout.gems, layout.goals)


def route_through(
    graph: BoardGraph, start: Cell, gems: Sequence[Cell], goals: Sequence[Cell]
) -> Job[list[Cell] | None]:
    """The cells of the shortest walk from the start, by every gem, to a goal, if there is one."""

    index = graph.grid.index
    onward, backward = strides_of(graph)
    maps: list[array[int]] = []
    stops, cell = [*((gem,) for gem in gems), goals], index(start)
    for number, cells in enumerate(stops):
        share = (number / len(stops), (number + 1) / len(stops))
        maps.append(array("i", (yield from part(distances(backward, map(index, cells)), *share))))
        if maps[-1][cell] < 0:
            return None
    steps, order = _best_order(cell, list(map(index, gems)), maps)
    if steps >= NO_ROUTE:  # Each can be reached, but not from another.
        return None
    route = [cell]
    for to_stop in (maps[stop] for stop in order):
        while left := to_stop[cell]:
            cell += next(stride for stride in onward[cell] if to_stop[cell + stride] == left - 1)
            route.append(cell)
            if len(route) % SLICE == 0:
                yield 1
    return list(map(graph.grid.cell, route))


def _best_order(
    start: int, gems: list[int], maps: "list[array[int]]"
) -> tuple[int, tuple[int, ...]]:
    """The fewest steps through every gem to a goal, and the order of the stops."""
    goal = len(gems)

    def leg(here: int, stop: int) -> int:
        return NO_ROUTE if maps[stop][here] < 0 else maps[stop][here]

    @cache
    def finish(here: int, left: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        ways = []
        for gem in left:
            steps, order = finish(gems[gem], left - {gem})
            ways.append((leg(here, gem) + steps, (gem, *order)))
        return min(ways, default=(leg(here, goal), (goal,)))

    return finish(start, frozenset(range(goal)))


def wrong_turns(layout: MazeLayout) -> Job[int]:
    """Count the openings that lead off the shortest route."""
    route = set((yield from best_route(layout)) or ())
    counts = openings(grid := layout.geometry, layout.walls)
    return sum(counts[grid.index(cell)] for cell in route) - 2 * (len(route) - 1)


def shortest_solution(layout: MazeLayout) -> Job[Solution]:
    return (solve if layout.marks else _walk)(layout)


def analyze(layout: MazeLayout) -> Job[dict[str, Any]]:
    found = yield from shortest_solution(layout)
    return {
        "start": layout.start,
        "goals": sorted(layout.goals),
        "gems": layout.gems,
        "shortest": None if found.ways is None else len(found.ways),
        "solution": None if found.ways is None else _encode_solution(layout, found.ways),
        "exact": found.exact,
        "dead_ends": openings(layout.geometry, layout.walls).count(1),
    }


def _encode_solution(layout: MazeLayout, ways: Sequence[int]) -> str:
    """A solution as a letter for each turn; or off squares, as each cell that it steps into."""
    if layout.grid == SQUARE:
        return as_letters(ways)
    return " ".join(f"{x},{y}" for x, y in cells_along(layout, ways)[1:])


def cells_along(layout: MazeLayout, ways: Sequence[int]) -> list[Cell]:
    """The start of a maze with no mechanics, and the cell that each of these steps leads to."""
    return [*accumulate(map(Direction, ways), layout.geometry.beside, initial=layout.start)]


def passages(layout: MazeLayout) -> list[tuple[Cell, Cell]]:
    """Each pair of cells with no wall between them, in reading order."""
    cell, onward = layout.geometry.cell, strides_of(layout.graph())[0]
    return [
        (cell(index), cell(index + stride))
        for index, strides in enumerate(onward)
        for stride in sorted(strides)
        if stride > 0
    ]


def _walk(layout: MazeLayout) -> Job[Solution]:
    route = yield from best_route(layout)
    return Solution(
        tuple(starmap(layout.geometry.side_towards, pairwise(route))) if route else None
    )
