"""Facts about a maze."""

from typing import Any

from game.core.jobs import Job
from game.maze.layout import MazeLayout, is_dead_end
from game.maze.search import shortest


def analyze(layout: MazeLayout) -> Job[dict[str, Any]]:
    return {
        "start": layout.start,
        "goals": sorted(layout.goals),
        "gems": layout.gems,
        "shortest": (yield from shortest(layout)),
        "dead_ends": sum(map(is_dead_end, layout.walls)),
    }
