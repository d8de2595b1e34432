"""Traits: what a thing does when it is met. A thing with none is passed over, and stays put."""

from dataclasses import dataclass

from components.grid import Direction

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


@dataclass(slots=True)
class Slippery:
    """Carries a player on, the way that they came in."""


@dataclass(slots=True)
class OneWay:
    """A player can leave it only this way, and cannot enter it against this way."""

    way: Direction


@dataclass(slots=True)
class Warp:
    """Puts a player who enters it on the other of its pair."""

    pair: int


@dataclass(slots=True)
class Key:
    """Is picked up by a player who steps on it, and opens one `Lock`."""


@dataclass(slots=True)
class Keyring:
    """The keys that a player holds."""

    keys: int = 0


@dataclass(slots=True)
class Lock:
    """Stops whatever has no key. Entering it uses one up, and it is gone."""


@dataclass(slots=True)
class Deadly:
    """Ends the game for a player who meets it."""

    cause: str


@dataclass(slots=True)
class Chaser:
    """Steps toward the nearest player: across if it can, or else up or down."""

    steps: int = 0
    """How many it has yet to take. Each game says when it gets more."""
    aim: Direction | None = None
    """The way of its next step, if it has shown that in advance."""


@dataclass(slots=True)
class Pushable:
    """Is pushed along by a player who steps into it, and stops a chaser."""
