"""Shortest routes through a maze, gems included, and the facts that `analyze` gives."""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, starmap
from typing import Any

from components.grid import Cell
from game.core.jobs import Job, part
from game.maze.layout import MazeLayout, is_dead_end
from game.maze.puzzles.solver import Solution, as_letters, solve
from systems.grid import BoardGraph, direction_between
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

    def index(cell: Cell) -> int:
        return cell[1] * graph.width + cell[0]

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
    return [(index % graph.width, index // graph.width) for index in route]


def _best_order(
    start: int, gems: list[int], maps: "list[array[int]]"
) -> tuple[int, tuple[int, ...]]:
    """The fewest steps and their gem order, found exactly: once for each place and gems left."""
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
    openings = sum(4 - layout.walls[layout.index(cell)].bit_count() for cell in route)
    return openings - 2 * (len(route) - 1)


def way_out(layout: MazeLayout) -> Job[Solution]:
    return (solve if layout.marks else _walk)(layout)


def analyze(layout: MazeLayout) -> Job[dict[str, Any]]:
    found = yield from way_out(layout)
    return {
        "start": layout.start,
        "goals": sorted(layout.goals),
        "gems": layout.gems,
        "shortest": None if found.ways is None else len(found.ways),
        "solution": None if found.ways is None else as_letters(found.ways),
        "exact": found.exact,
        "dead_ends": sum(map(is_dead_end, layout.walls)),
    }


def _walk(layout: MazeLayout) -> Job[Solution]:
    route = yield from best_route(layout)
    return Solution(tuple(starmap(direction_between, pairwise(route))) if route else None)
