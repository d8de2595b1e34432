"""The components of Snake's run: its stages, its cards, and what the player has done in it."""

from dataclasses import dataclass, field
from enum import StrEnum

from components.grid import Cell


class Card(StrEnum):
    """A card of the run.

    Share codes store its index. Its value is also the event that is emitted when its boon acts.
    """

    TRUFFLES = "truffles"
    SKATES = "skates"
    RAM = "ram"
    MOUSER = "mouser"
    WINDFALL = "windfall"
    SLIPSTREAM = "slipstream"
    TWO_HEADS = "two_heads"
    MATADOR = "matador"
    THICK_SKIN = "thick_skin"
    TONGUE = "tongue"
    COIL = "coil"
    LIZARD = "lizard"
    PLENTY = "plenty"
    MIDAS = "midas"
    CALM = "calm"
    LEAN = "lean"
    PATIENCE = "patience"
    HARVEST = "harvest"


class Deed(StrEnum):
    """Something that a run keeps its best figure for."""

    CLEAN_STAGES = "clean_stages"
    PLAIN_STAGES = "plain_stages"
    QUICK_STAGES = "quick_stages"
    LIGHT_STAGES = "light_stages"
    RISKY_STAGES = "risky_stages"
    QUICK_TRAPS = "quick_traps"
    IN_ONE_COMBO = "in_one_combo"
    WITHOUT_A_RIGHT_TURN = "without_a_right_turn"
    ALONG_THE_EDGE = "along_the_edge"
    LENGTH = "length"
    POINTS_AT_ONCE = "points_at_once"


@dataclass(slots=True)
class RunState:
    """A run's plan, and how far it has come. Its combo is in `Arcade`."""

    rank: int
    deck: list[Card]
    """The cards that may still be offered."""
    arenas: list[list[Cell]]
    """The walls of each stage, and then of the finale."""
    quotas: list[int]
    """The apples that open each stage's burrow."""
    skins: int
    """The crashes that the snake can still survive."""
    points_a_skin: int
    skins_earned: int = 0
    cards: list[Card] = field(default_factory=list)
    offer: list[Card] = field(default_factory=list)
    """Play stands still until one of these is chosen."""
    offers_made: int = 0
    stage: int = 0
    eaten: int = 0
    """The apples eaten in this stage."""
    traps: int = 0
    rule: str = ""
    """A daily's own rule."""

    def points_for_skin(self, number: int) -> int:
        """The score that earns a spare skin, counting from 1. Each takes more than the last."""
        return self.points_a_skin * number**2


@dataclass(slots=True)
class Finale:
    """Marks a run that is in its finale, where food is only for growing and scores nothing."""


@dataclass(slots=True)
class Burrow:
    """Marks the way down to the next stage."""


@dataclass(slots=True)
class Deeds:
    """What has been done in a run, for its feats."""

    events: dict[str, int] = field(default_factory=dict)
    """How many there have been of each kind."""
    best: dict[Deed, int] = field(default_factory=dict)
    streaks: dict[Deed, int] = field(default_factory=dict)
    """The figures of the streaks that are still streaks."""
    stage_events: dict[str, int] = field(default_factory=dict)
    """As `events`, since the last burrow or trap."""
    score: int = 0
    """The score one move ago."""
