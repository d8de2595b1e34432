"""Ice: the player slides until something stops them, or the ice ends."""

from random import Random

from components.looks import Layer
from components.traits import Slippery
from game.core.legend import Thing
from game.core.paper import INK
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import PureRule
from systems.mechanics.sliding import SlidingSystem
from systems.pipeline import Pipeline

ICE = "~"


class IceRule(PureRule):
    carries_crates = True

    def takes_crate(self, cell: int, flags: int) -> bool:
        return True

    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        return cell, way, flags


def _repaint(mark: str, roll: float, rng: Random) -> str | None:
    return {"": ICE, ICE: ""}.get(mark) if roll < 0.2 else None


MECHANIC = Mechanic(
    name=N_("ice"),
    number=0,
    things={
        ICE: Thing(
            N_("Ice"),
            N_("On ice you slide, until something stops you or the ice ends."),
            "maze/ice",
            Layer.FLOOR,
            lambda: (Slippery(),),
        )
    },
    systems=Pipeline(react=(SlidingSystem,)),
    rule=IceRule,
    placing=Placing(
        lambda room: ICE * (room.cells * 3 // (2 + 2 * room.mechanics)), _repaint, is_sheet=True
    ),
    example="""
        +-+-+-+-+-+
        |S ~ ~|~ ~|
        + + + + + +
        |~ ~   G ~|
        + + + + + +
        |~ ~ ~ ~ ~|
        +-+-+-+-+-+
    """,
    symbols={
        ICE: [
            ([(0.28, 0.52), (0.52, 0.28)], 0.025, INK),
            ([(0.48, 0.72), (0.72, 0.48)], 0.025, INK),
        ]
    },
    shade="#d9ecf7",
    on_paper=N_("On ice (shaded) you slide until a wall stops you or the ice ends."),
)
