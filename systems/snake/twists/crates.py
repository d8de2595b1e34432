"""The head pushes a crate, which breaks against anything and leaves its food."""

import esper

from components.common import Board, Mover
from components.events import EventKind
from components.grid import Cell, Direction
from components.looks import Look
from components.traits import Edible, Pushable
from components.twists import Fleeing
from systems.grid import beside, leads_to
from systems.snake.bodies import moves_made
from systems.snake.food import APPLE
from systems.things import met, move
from systems.world import cell_of, emit, the

CRATE, MOUSE = Look("snake/crate"), Look("snake/mouse")


class CrateBreakingSystem(esper.Processor):
    """Reads `Mover` and `Board`; removes `Pushable`, adds `Edible` and changes `Look`.

    A crate with nowhere to go breaks before the head arrives, so it never stops a snake.
    """

    def process(self) -> None:
        steps = [mover.step for _, mover in esper.get_component(Mover) if mover.step]
        pushes = [(crate, step) for step in steps for crate in met(step, Pushable)]
        taken = [step.target for step in steps]
        taken += (beside(step.target, step.direction) for _, step in pushes)
        for crate, step in pushes:
            is_contested = taken.count(beside(step.target, step.direction)) > 1
            if is_contested or _is_blocked(step.target, step.direction):
                _break(crate)


class CratePushingSystem(esper.Processor):
    """Reads `Steps` and `Pushable`; changes a crate's `Position`; adds `Edible` if stuck."""

    def process(self) -> None:
        for step, _snake in moves_made():
            for crate in met(step, Pushable):
                move(crate, there := beside(step.target, step.direction))
                emit(EventKind.PUSH, step.target, there, entity=crate)
                if _is_blocked(there, step.direction):
                    _break(crate)


def _is_blocked(cell: Cell, way: Direction) -> bool:
    """Whether a crate is stuck. Wrapping edges count, or a short snake might never open it."""
    board, ahead = the(Board), beside(cell, way)
    return leads_to(board, cell, way) != ahead or ahead in board.occupants


def _break(crate: int) -> None:
    if esper.has_component(crate, Pushable):
        esper.remove_component(crate, Pushable)
        esper.add_component(crate, Edible())
        esper.add_component(crate, MOUSE if esper.has_component(crate, Fleeing) else APPLE)
        emit(EventKind.SMASH, cell_of(crate))
