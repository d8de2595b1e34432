"""The things in a maze."""

from components.commands import Orders
from components.common import Mover, Timer
from components.events import EventKind
from components.grid import DOWN, LEFT, RIGHT, UP, Direction
from components.looks import Layer
from components.maze import Goal, Walker
from components.traits import Chaser, Collectible, Deadly, Key, Lock, OneWay, Slippery, Warp
from game.core.legend import Legend, Thing
from game.core.words import N_

START, GOAL, GEM = "S", "G", "$"
WITH_FIELDS = START + GOAL + GEM
"""The marks that a `MazeLayout` has fields for."""

ICE, KEY, DOOR, MINOTAUR = "~", "K", "D", "M"
ARROWS = {">": RIGHT, "<": LEFT, "^": UP, "v": DOWN}
PORTALS = "123456789"
MECHANICS = {
    N_("ice"): ICE,
    N_("arrows"): "".join(ARROWS),
    N_("portals"): PORTALS,
    N_("keys"): KEY + DOOR,
    N_("minotaur"): MINOTAUR,
}
"""The marks of each. Share codes know them by this order."""
PUZZLE_MARKS = "".join(MECHANICS.values())


def _arrow(way: Direction) -> Thing:
    return Thing(
        N_("Arrow"),
        N_("You can leave an arrow only the way it points, and cannot enter it head-on."),
        f"maze/arrow_{way.name.lower()}",
        Layer.FLOOR,
        lambda: (OneWay(way),),
    )


def _portal(pair: int) -> Thing:
    return Thing(
        N_("Portal"),
        N_("A portal puts you on the other one with its number."),
        f"maze/portal_{pair}",
        Layer.FLOOR,
        lambda: (Warp(pair),),
    )


LEGEND: Legend = {
    START: Thing(
        N_("You"),
        N_("Walk to the flag."),
        "maze/player",
        Layer.ACTOR,
        lambda: (Walker(), Orders(), Timer(), Mover(event=EventKind.STEP)),
        also="A",
    ),
    GOAL: Thing(
        N_("Goal"), N_("Reach it to win."), "maze/goal", Layer.ITEM, lambda: (Goal(),), also="BEF"
    ),
    GEM: Thing(
        N_("Gem"),
        N_("The flag opens once you have them all."),
        "maze/gem",
        Layer.ITEM,
        lambda: (Collectible(),),
    ),
    ICE: Thing(
        N_("Ice"),
        N_("On ice you slide, until something stops you or the ice ends."),
        "maze/ice",
        Layer.FLOOR,
        lambda: (Slippery(),),
    ),
    **{mark: _arrow(way) for mark, way in ARROWS.items()},
    **{digit: _portal(int(digit)) for digit in PORTALS},
    KEY: Thing(
        N_("Key"), N_("Any key opens any door, once."), "maze/key", Layer.ITEM, lambda: (Key(),)
    ),
    DOOR: Thing(
        N_("Door"), N_("Any key opens any door, once."), "maze/door", Layer.ITEM, lambda: (Lock(),)
    ),
    MINOTAUR: Thing(
        N_("Minotaur"),
        N_("The Minotaur takes two steps toward you a turn: across if it can, or else up or down."),
        "maze/minotaur",
        Layer.ACTOR,
        lambda: (Chaser(), Deadly("minotaur"), Timer(), Mover(event=EventKind.STOMP)),
    ),
}
