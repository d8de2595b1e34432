"""The things on a Snake board."""

from components.common import Wall
from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from components.looks import Layer
from components.snake import PORTALS, Portal
from game.core.legend import Legend, Thing
from game.core.words import N_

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


_HEAD = Thing(N_("Snake"), N_("Steer to the food."), "snake/head", Layer.ACTOR)
"""It is more than one entity, and is set out anew for each round: see `systems.snake.hatching`."""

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
}
