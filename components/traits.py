"""Traits: what a thing does when it is met. A thing with none is passed over, and stays put."""

from dataclasses import dataclass

WALL = "wall"
"""What a step is refused for at a wall or the board's edge."""


@dataclass(slots=True)
class Solid:
    """Stops a step into its cell."""

    cause: str = WALL
    """What the step is refused for."""


@dataclass(slots=True)
class Collectible:
    """Is picked up by a player who steps on it. In Maze, the goal is shut while any is left."""


@dataclass(slots=True)
class Edible:
    """Feeds a snake that steps on it."""
