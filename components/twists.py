"""The components of Snake's twists and arcade run. Ice and the hunter also use `traits`."""

from dataclasses import dataclass, field
from enum import StrEnum

from components.commands import Command


class Twist(StrEnum):
    """Snake's optional rules. Share codes identify each by its place in this order."""

    WALLS = "walls"
    PORTALS = "portals"
    REVERSE = "reverse"
    POISON = "poison"
    MICE = "mice"
    CRATES = "crates"
    ICE = "ice"
    HUNTER = "hunter"


class Choose(Command, frozen=True):
    """Take one of the twists or cards on offer, counting from 0."""

    place: int


@dataclass(slots=True)
class Twists:
    """The twists in play, maybe none. A plain board lacks this, and so skips their systems."""

    chosen: list[Twist] = field(default_factory=list)


@dataclass(slots=True)
class ApplesEaten:
    """Counts a game's apples, so that every second one leaves a block."""

    apples: int = 0


@dataclass(slots=True)
class Twin:
    """Food that is one of a pair, in the portals twist."""

    other: int
    pair: int
    """The pair's number, which tells it from the other pairs on the board."""


@dataclass(slots=True)
class Resting:
    """Marks a snake that has swapped head and tail, and is holding still."""


@dataclass(slots=True)
class Poisonous:
    """Marks a toadstool, which costs the snake that eats it segments and points."""


@dataclass(slots=True)
class Fleeing:
    """Marks a mouse: food that runs from the snakes' heads, once it is out of any crate."""

    moves: int = 0
    """The moves that the snakes have made since the mouse's last chance to run."""


@dataclass(slots=True)
class Hunting:
    """Marks a chaser whose steps are timed by the snakes' moves."""

    moves: int = 0
    """The moves that the snakes have made since the hunter's last step. Below 0 while dazed."""
    moves_a_step: int = 3


@dataclass(slots=True)
class PendingObstacle:
    """A harmless outline that warns of a coming block or toadstool."""

    of: Twist
    ticks: int
    """The ticks for which the outline must still be in plain sight before it becomes real."""


@dataclass(slots=True)
class Golden:
    """A golden apple, which vanishes after `moves` more moves."""

    moves: int


@dataclass(slots=True)
class Arcade:
    """The combo and golden apples of an arcade game or a run, and any twists on offer."""

    apples: int = 0
    combo: int = 0
    combo_moves: int = 0
    """The moves left in which to reach the next apple and keep the combo."""
    best_combo: int = 0
    most_combo: int = 5
    most_moves: int = 20
    """What `combo_moves` is after an apple."""
    golden_sheds: int = 6
    """The segments that a golden apple takes off."""
    golden_at: int = 5
    """The count of apples at which the next golden one comes."""
    offer: list[Twist] = field(default_factory=list)
    """The twists on offer. Play stands still until one is chosen."""
