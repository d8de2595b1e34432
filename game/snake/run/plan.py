"""What a run's rank, its rule and its seed make of it."""

from typing import NamedTuple

from game.core.words import N_
from game.snake.run import arenas, cards

MODE = N_("run")
QUOTAS = (40, 70, 100, 120)


class Rank(NamedTuple):
    line: str
    quicker: int
    """How many more moves a second than the board's speed."""
    skins: int
    points_a_skin: int
    is_hunted: bool = False
    """Whether the hunter is there from the start."""


RANKS = {
    "1": Rank(N_("One spare skin, and points earn more."), 0, 1, 24000),
    "2": Rank(N_("Faster."), 1, 1, 24000),
    "3": Rank(N_("Faster, and skins come slowly."), 2, 1, 32000),
    "4": Rank(N_("Faster still, with no spare skin."), 3, 0, 32000),
    "5": Rank(N_("Full speed, and hunted."), 4, 0, 48000, is_hunted=True),
}
NO_RULE = N_("none")
RULES = {
    (FEAST := N_("feast")): N_("Three apples are out at once."),
    (SWIFT := N_("swift")): N_("You are faster than usual."),
    (NO_EDGES := N_("edgeless")): N_("The edges join up."),
    (FRAGILE := N_("fragile")): N_("You start with no spare skin."),
    (SPRINT := N_("sprint")): N_("Each burrow needs half the apples."),
    (HUNTED := N_("hunted")): N_("The hunter is there from the start."),
    (FROZEN := N_("frozen")): N_("There is ice from the start."),
}
"""The daily's rules. A run that has one also starts with some cards, and earns a medal."""
HEAD_START = 3
PATTERNS = (N_("usual"), N_("spotted"), N_("banded"), N_("striped"))
UNLOCKABLE = (*map(str, cards.LOCKED), *arenas.LOCKED)


def quicker_by(rank: str, rule: str) -> int:
    """The moves a second that a run adds to its board's speed."""
    return RANKS[rank].quicker + 2 * (rule == SWIFT)
