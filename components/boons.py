"""The boons of Snake's run. A card puts one of these on the game, and that starts its system."""

from dataclasses import dataclass


@dataclass(slots=True)
class Truffles:
    """Toadstools score, and do no harm."""


@dataclass(slots=True)
class Skates:
    """Ice can be steered on, and keeps the combo."""


@dataclass(slots=True)
class Ram:
    """At a high combo, the head smashes blocks."""


@dataclass(slots=True)
class Mouser:
    """Mice score three times over."""


@dataclass(slots=True)
class Windfall:
    """A broken crate spills more apples."""


@dataclass(slots=True)
class Slipstream:
    """A jump between apples makes the snake no longer."""


@dataclass(slots=True)
class TwoHeads:
    """The combo goes higher, and each reversal adds to it."""


@dataclass(slots=True)
class Matador:
    """Brushing past the hunter scores."""

    rest: int = 0
    """The moves until it can score again."""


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
    """Whatever the body encloses is eaten."""


@dataclass(slots=True)
class Lizard:
    """Biting the body cuts it off there."""

    stage: int = -1
    """The stage in which that last happened."""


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
