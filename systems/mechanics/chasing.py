"""A chaser goes for the nearest player, by a rule so simple that it can be outwitted."""

import esper

from components.commands import Orders
from components.common import Board, Mover, Timer
from components.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from components.traits import Chaser, Lock, Solid
from systems.grid import beside, leads_to
from systems.things import trait_at
from systems.world import cell_of, the


class ChasingSystem(esper.Processor):
    """Aims each chaser that has a step to take. One that cannot take it loses the rest too."""

    def process(self) -> None:
        for entity, (chaser, mover, timer) in esper.get_components(Chaser, Mover, Timer):
            if timer.left == 0:
                mover.heading = _way_from(cell_of(entity)) if chaser.steps else None
                if mover.heading:
                    chaser.steps -= 1
                else:
                    chaser.steps, timer.left = 0, None


def _way_from(here: Cell) -> Direction | None:
    board, (x, y) = the(Board), here
    players = (cell_of(mover.lead) for _, (mover, _orders) in esper.get_components(Mover, Orders))
    prey = min(players, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    toward = {RIGHT: prey[0] > x, LEFT: prey[0] < x, DOWN: prey[1] > y, UP: prey[1] < y}
    for way in (way for way, nearer in toward.items() if nearer):
        cell = beside(here, way)
        barred = trait_at(board, cell, Solid) or trait_at(board, cell, Lock)
        if leads_to(board, here, way) == cell and not barred:
            return way
    return None
