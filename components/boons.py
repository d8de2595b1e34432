"""The boons of Snake's run. A card puts one of these on the game, and that starts its system."""

from dataclasses import dataclass


@dataclass(slots=True)
class Truffles:
    """Toadstools score, and do no harm."""


@dataclass(slots=True)
class Skates:
    """Ice can be steered on. Each cell of it scores, and melts."""


@dataclass(slots=True)
class Ram:
    """At a high combo, the head smashes blocks."""


@dataclass(slots=True)
class Mouser:
    """Mice straight ahead are drawn to the head, and all score three times over."""


@dataclass(slots=True)
class Windfall:
    """A broken crate spills more apples."""


@dataclass(slots=True)
class Slipstream:
    """A jump between apples slows time for a moment, and makes the snake no longer."""

    slow_moves: int = 0
    """How many of the coming moves are slow."""


@dataclass(slots=True)
class TwoHeads:
    """A crash only turns the snake round, once a stage. Each reversal adds to a higher combo."""

    stage: int = -1
    """The stage in which it last saved the snake."""


@dataclass(slots=True)
class Matador:
    """Brushing past the hunter dazes it, and it drops a golden apple."""

    apples: int = 0
    """The apples eaten at the last drop. It drops no other until that has grown."""


@dataclass(slots=True)
class ThickSkin:
    """A spare skin for each stage."""

    stage: int = -1
    """The stage in which the last was given."""


@dataclass(slots=True)
class Tongue:
    """Food to either side of the head is taken."""


@dataclass(slots=True)
class Coil:
    """Whatever the body encloses, or has close on both sides, is eaten."""


@dataclass(slots=True)
class Lizard:
    """Biting the body cuts it off there, and each segment that is lost scores."""


@dataclass(slots=True)
class Plenty:
    """More apples are out at once."""

    has_begun: bool = False


@dataclass(slots=True)
class Midas:
    """Golden apples score double, and come sooner."""


@dataclass(slots=True)
class Calm:
    """The snake slows down just before a crash."""


@dataclass(slots=True)
class Lean:
    """Every second apple makes the snake no longer."""

    apples: int = 0


@dataclass(slots=True)
class Patience:
    """A combo lasts twice as long."""


@dataclass(slots=True)
class Harvest:
    """Both apples of a pair count."""
