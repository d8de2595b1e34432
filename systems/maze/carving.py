"""Playing back the making of a maze, one passage at a time."""

import esper

from components.commands import Orders
from components.common import Board, Wall
from components.events import EventKind
from components.maze import Carve
from systems.grid import entity_at
from systems.things import move
from systems.world import emit, the


class CarvingSystem(esper.Processor):
    """Reads `Carve` commands in `Orders`; changes `Wall`, `Position`, `Board` and `Orders`."""

    def process(self) -> None:
        for player, orders in esper.get_component(Orders):
            for command in (entry.command for entry in orders.entries):
                if isinstance(command, Carve):
                    ends = (command.origin, command.target)
                    for cell, other in (ends, ends[::-1]):
                        wall = esper.component_for_entity(entity_at(the(Board), cell), Wall)
                        wall.sides &= ~the(Board).grid.side_towards(cell, other)
                    move(player, command.target)
                    emit(EventKind.CARVE, command.origin, command.target)
            orders.entries.clear()
