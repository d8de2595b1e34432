"""The things on a Snake board."""

from collections.abc import Callable
from typing import NamedTuple

from components.common import Wall
from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from components.looks import Layer
from components.snake import PORTALS, Portal
from components.traits import Edible, Key, Lock, Pushable, Slippery
from components.twists import Poisonous, Twist
from game.core.legend import Legend, Thing
from game.core.words import N_
from systems.snake.twists.hunter import hunter_parts

WALL = "#"
HEADS = {">": RIGHT, "<": LEFT, "^": UP, "v": DOWN}
DIGITS = "0123456789"
WITH_FIELDS = WALL + "".join(HEADS) + DIGITS
"""The marks that a `SnakeLayout` has fields for."""


def _portal(pair: int) -> Thing:
    return Thing(
        N_("Portal"),
        N_("Go into a portal, and come out of its twin."),
        f"snake/portal_{pair % PORTALS + 1}",
        Layer.FLOOR,
        lambda: (Wall(ALL_SIDES), Portal(pair)),
    )


class TwistHelp(NamedTuple):
    name: str
    picture: str
    help: str


TWISTS = {
    Twist.WALLS: TwistHelp(N_("walls"), "snake/block", N_("Every second apple leaves a block.")),
    Twist.PORTALS: TwistHelp(
        N_("portals"), "snake/pair", N_("Apples come in pairs: eat one, and come out of the other.")
    ),
    Twist.REVERSE: TwistHelp(
        N_("reverse"), "snake/reverse", N_("After each apple, head and tail change places.")
    ),
    Twist.POISON: TwistHelp(
        N_("poison"), "snake/toadstool", N_("A toadstool costs three segments and three points.")
    ),
    Twist.MICE: TwistHelp(
        N_("mice"), "snake/mouse", N_("The food runs from you, at half your speed.")
    ),
    Twist.CRATES: TwistHelp(
        N_("crates"), "snake/crate", N_("Push a crate into something, and it spills its food.")
    ),
    Twist.ICE: TwistHelp(
        N_("ice"), "snake/ice", N_("You cannot turn on ice. A turn waits until you are off it.")
    ),
    Twist.HUNTER: TwistHelp(
        N_("hunter"),
        "snake/hunter",
        N_("The hunter stalks your head. Keep off its next hoofprint."),
    ),
}


def _thing(name: str, twist: Twist, layer: Layer, parts: Callable[[], tuple[object, ...]]) -> Thing:
    return Thing(name, TWISTS[twist].help, TWISTS[twist].picture, layer, parts)


_HEAD = Thing(N_("Snake"), N_("Steer to the food."), "snake/head", Layer.ACTOR)
"""A snake is several entities, and is set out anew each round: see `systems.snake.placing`."""

LEGEND: Legend = {
    **dict.fromkeys(HEADS, _HEAD),
    WALL: Thing(
        N_("Wall"),
        N_("Running into it ends the game."),
        "snake/wall",
        Layer.FLOOR,
        lambda: (Wall(ALL_SIDES),),
    ),
    **{digit: _portal(int(digit)) for digit in DIGITS},
    "@": Thing(
        N_("Apple"),
        N_("It makes you one cell longer."),
        "snake/food",
        Layer.ITEM,
        lambda: (Edible(),),
    ),
    "C": _thing(N_("Crate"), Twist.CRATES, Layer.ITEM, lambda: (Pushable(),)),
    "!": _thing(N_("Toadstool"), Twist.POISON, Layer.ITEM, lambda: (Poisonous(),)),
    "~": _thing(N_("Ice"), Twist.ICE, Layer.FLOOR, lambda: (Slippery(),)),
    "M": _thing(N_("Hunter"), Twist.HUNTER, Layer.ACTOR, hunter_parts),
    "K": Thing(
        N_("Key"), N_("Any key opens any door, once."), "snake/key", Layer.ITEM, lambda: (Key(),)
    ),
    "D": Thing(
        N_("Door"), N_("Without a key, it is a wall."), "snake/door", Layer.ITEM, lambda: (Lock(),)
    ),
}
TWIST_PICTURES = tuple(twist.picture for twist in TWISTS.values())
