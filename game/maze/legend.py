"""The things in a maze."""

from components.commands import Orders
from components.common import Mover, Timer
from components.events import EventKind
from components.looks import Layer
from components.maze import Goal, Walker
from components.traits import Collectible
from game.core.legend import Legend, Thing
from game.core.words import N_

START, GOAL, GEM = "S", "G", "$"
WITH_FIELDS = START + GOAL + GEM
"""The marks that a `MazeLayout` has fields for."""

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
}
