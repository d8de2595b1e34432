"""A conveyor, which carries the player to the right. Copy it into `game/maze/mechanics`."""

from dataclasses import dataclass

import esper

from components.common import Board, Mover
from components.grid import RIGHT
from components.looks import Layer
from game.core.legend import Thing
from game.core.paper import INK, THIN
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import PureRule
from systems.pipeline import Pipeline
from systems.things import players_steps, trait_at
from systems.world import the

BELT = "%"


@dataclass(slots=True)
class Conveyor:
    """Marks a cell whose floor carries the player on."""


class ConveyorSystem(esper.Processor):
    """Reads `Steps` and `Conveyor`; changes `Mover`, forcing a player on a belt to step right."""

    def process(self) -> None:
        for step in players_steps():
            if trait_at(the(Board), step.target, Conveyor):
                esper.component_for_entity(step.mover, Mover).forced = RIGHT


class ConveyorRule(PureRule):
    """The same rule, for the solver, the hints and the generator."""

    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        return cell, RIGHT, flags


MECHANIC = Mechanic(
    name="conveyors",
    number=7,
    things={
        BELT: Thing(
            "Conveyor",
            "A conveyor carries you to the right.",
            "maze/conveyor",
            Layer.FLOOR,
            lambda: (Conveyor(),),
        )
    },
    systems=Pipeline(react=(ConveyorSystem,)),
    rule=ConveyorRule,
    placing=Placing(scatter=lambda room: BELT * (room.share // 4)),
    example="""
        +-+-+-+-+
        |S % %  |
        + +-+-+ +
        |    % G|
        +-+-+-+-+
    """,
    symbols={
        BELT: [([(x, 0.3), (x + 0.2, 0.5), (x, 0.7)], THIN, INK) for x in (0.28, 0.52)],
    },
)
