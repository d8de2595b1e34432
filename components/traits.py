"""Traits: what a thing does when it is met. A thing with none is passed over, and stays put."""

from dataclasses import dataclass

from components.grid import Direction

WALL = "wall"
"""The refusal given to a step into a wall or off the board's edge."""


@dataclass(slots=True)
class Solid:
    """Stops a step into its cell."""

    cause: str = WALL
    """The refusal given to a step into this thing."""


@dataclass(slots=True)
class Collectible:
    """A thing that a player picks up by stepping on it. Maze's goal is shut while any is left."""


@dataclass(slots=True)
class Edible:
    """Food, eaten by a snake that steps on it."""


@dataclass(slots=True)
class Slippery:
    """Ice, which carries a player on in the direction that they entered it."""


@dataclass(slots=True)
class OneWay:
    """An arrow: a player can leave its cell only along `way`, and cannot enter against `way`."""

    way: Direction


@dataclass(slots=True)
class Warp:
    """A portal, which moves a player who enters it to the other `Warp` of the same pair."""

    pair: int


@dataclass(slots=True)
class Key:
    """A key, which a player picks up by stepping on it. It opens one `Lock`."""


@dataclass(slots=True)
class Keyring:
    """The keys that a player holds."""

    keys: int = 0


@dataclass(slots=True)
class Lock:
    """A door, which stops any mover with no key. Entering it spends a key and removes the door."""


@dataclass(slots=True)
class Deadly:
    """A thing that ends the game for a player who meets it."""

    cause: str


@dataclass(slots=True)
class Chaser:
    """A thing that steps toward the nearest player: sideways if it can, or else up or down."""

    steps: int = 0
    """How many steps the chaser has yet to take. Each game says when it gets more."""
    aim: Direction | None = None
    """The direction of the chaser's next step, if that has been shown in advance."""


@dataclass(slots=True)
class Pushable:
    """A crate, which a player pushes along by stepping into it. It stops a chaser."""


@dataclass(slots=True)
class Plate:
    """A floor that is pressed by a player, a crate or a chaser."""


@dataclass(slots=True)
class Gate:
    """A floor that is `Solid` unless every `Plate` is pressed."""
