"""A chaser goes for the nearest player, by a rule so simple that it can be outwitted."""

import esper

from components.commands import Orders
from components.common import Board, Mover, Timer
from components.events import EventKind
from components.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, steps_apart
from components.traits import Chaser, Lock, Pushable, Solid
from systems.grid import beside, entity_at, leads_to
from systems.things import trait_at
from systems.world import cell_of, emit, playing, the


class ChasingSystem(esper.Processor):
    """Reads `Position`, `Board` and what blocks a cell; changes `Chaser`, `Mover` and `Timer`.

    Aims each chaser that has a step to take. A chaser that is blocked loses its remaining steps.
    """

    def process(self) -> None:
        for entity, (chaser, mover, timer) in esper.get_components(Chaser, Mover, Timer):
            if timer.left == 0:
                way = chaser.aim or way_to_chase(cell_of(entity))
                if chaser.steps and way and _can_go(cell_of(entity), way):
                    mover.heading, chaser.steps, chaser.aim = way, chaser.steps - 1, None
                else:
                    if chaser.steps and playing():
                        emit(EventKind.SNORT, cell_of(entity))
                    mover.heading, chaser.steps, timer.left = None, 0, None


def is_chasing() -> bool:
    return any(chaser.steps for _, chaser in esper.get_component(Chaser))


def _players() -> list[Cell]:
    return [cell_of(mover.lead) for _, (mover, _orders) in esper.get_components(Mover, Orders)]


def way_to_chase(here: Cell) -> Direction | None:
    """The direction toward the nearest player; None if blocked or, for fairness, if two tie."""
    x, y = here
    (distance, prey), *others = sorted((steps_apart(c, here), c) for c in _players())
    if others and others[0][0] == distance:
        return None
    toward = {RIGHT: prey[0] > x, LEFT: prey[0] < x, DOWN: prey[1] > y, UP: prey[1] < y}
    return next((way for way, nearer in toward.items() if nearer and _can_go(here, way)), None)


def _can_go(here: Cell, way: Direction) -> bool:
    board, cell = the(Board), beside(here, way)
    if leads_to(board, here, way) != cell or esper.has_component(entity_at(board, cell), Solid):
        return False
    return cell in _players() or not any(trait_at(board, cell, t) for t in (Solid, Lock, Pushable))
