"""Facts about a Snake board."""

from typing import Any

from game.core.jobs import Job
from game.snake.layout import SnakeLayout


def analyze(layout: SnakeLayout) -> Job[dict[str, Any]]:
    yield 0
    return {
        "heads": [head for head, _facing in layout.heads],
        "walls": len(layout.walls),
        "portals": layout.portals,
        "wrap": layout.wrap,
        "target": layout.target or None,
        "speed": layout.speed,
        "apples": layout.apples,
        "length": len(layout.starting_bodies()[0]),
        "rival": layout.rival,
        "twists": layout.twists,
    }
