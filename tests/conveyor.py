"""A conveyor: a whole mechanic for Maze and Snake, made with no change to any other code."""

from dataclasses import dataclass, replace

import esper

from components.common import Board, Mover, Steps
from components.grid import RIGHT, Direction
from components.looks import Layer
from game.core.legend import Thing
from systems.things import trait_at
from systems.world import the


@dataclass(slots=True)
class Conveyor:
    way: Direction


class ConveyorSystem(esper.Processor):
    """Whatever steps onto a belt is carried on a step."""

    def process(self):
        for step in the(Steps).made:
            if belt := trait_at(the(Board), step.target, Conveyor):
                esper.component_for_entity(step.mover, Mover).forced = belt.way


MARK = "%"
BELT = Thing("Conveyor", "It carries you right.", "belt", Layer.FLOOR, lambda: (Conveyor(RIGHT),))


def listed(monkeypatch, games, name, pipeline):
    """The two lines that a game adds: one to its legend, and one to its pipeline."""
    monkeypatch.setitem(games[name].legend, MARK, BELT)
    pipeline = replace(pipeline, react=(*pipeline.react, ConveyorSystem))
    monkeypatch.setitem(games, name, replace(games[name], systems=pipeline.systems))
