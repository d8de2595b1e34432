"""The components of Snake's twists and its arcade run. Ice and the hunter are shared traits."""

from dataclasses import dataclass, field
from enum import StrEnum

from components.commands import Command


class Twist(StrEnum):
    """Share codes know them by this order."""

    WALLS = "walls"
    PORTALS = "portals"
    REVERSE = "reverse"
    POISON = "poison"
    MICE = "mice"
    CRATES = "crates"
    ICE = "ice"
    HUNTER = "hunter"


class Choose(Command, frozen=True):
    """Take one of the twists on offer, counting from 0."""

    place: int


@dataclass(slots=True)
class Twists:
    """Those in play. Any game that has more than walls and portals has this, even if empty."""

    chosen: list[Twist] = field(default_factory=list)


@dataclass(slots=True)
class ApplesEaten:
    """Counts a game's apples, so that every second one leaves a block."""

    apples: int = 0


@dataclass(slots=True)
class Twin:
    """Food that is one of a pair."""

    other: int
    pair: int
    """Tells it from the other pairs on the board."""


@dataclass(slots=True)
class Resting:
    """A snake that has changed ends, and is holding still."""


@dataclass(slots=True)
class Poisonous:
    """Costs the snake that eats it."""


@dataclass(slots=True)
class Fleeing:
    """Runs from a head, once it is out of any crate."""

    moves: int = 0
    """That the snakes have made since it could last run."""


@dataclass(slots=True)
class Hunting:
    """A chaser that keeps time by the snakes."""

    moves: int = 0
    """That they have made since its last step."""


@dataclass(slots=True)
class PendingObstacle:
    """The harmless warning of a block or a toadstool."""

    of: Twist
    ticks: int
    """That it must yet be in plain sight."""


@dataclass(slots=True)
class Golden:
    """An apple that is there for only some moves."""

    moves: int


@dataclass(slots=True)
class Arcade:
    """An arcade run."""

    apples: int = 0
    combo: int = 0
    combo_moves: int = 0
    """Left in which to reach the next apple, and keep the combo."""
    best_combo: int = 0
    golden_at: int = 5
    """The count of apples at which the next golden one comes."""
    offer: list[Twist] = field(default_factory=list)
    """Play stands still until one of these is chosen."""
