"""The trail that the player leaves."""

import esper

from components.common import Board, Steps
from components.grid import OPPOSITE, Direction
from components.maze import Trail, Walker
from systems.grid import entity_at
from systems.world import the


class TrailSystem(esper.Processor):
    """Reads `Steps`, `Walker` and `Board`; adds or changes `Trail` at both ends of each step."""

    def process(self) -> None:
        for step in the(Steps).made:
            if esper.has_component(step.mover, Walker):
                board = the(Board)
                _cross(entity_at(board, step.origin), step.direction)
                _cross(entity_at(board, step.target), OPPOSITE[step.direction])


def _cross(cell: int, side: Direction) -> None:
    trail = esper.try_component(cell, Trail)
    if trail is None:
        esper.add_component(cell, trail := Trail())
    trail.walked |= side
    trail.kept ^= side
