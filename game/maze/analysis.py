"""Solving a maze or puzzle, and the facts about it that `gridcade analyze` reports."""

from itertools import pairwise, starmap
from typing import Any

from game.core.jobs import Job
from game.maze.layout import MazeLayout, is_dead_end
from game.maze.puzzles.solver import Solution, as_letters, solve
from game.maze.search import best_route
from systems.grid import direction_between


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
