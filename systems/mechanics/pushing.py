"""A player pushes a crate. Only the first step of a move can, and the player stops behind it."""

import esper

from components.commands import Orders
from components.common import Board, Mover
from components.events import EventKind
from components.grid import Cell, Direction
from components.looks import Floor
from components.traits import Gate, Plate, Pushable, Slippery, Solid
from systems.grid import leads_to
from systems.things import met, move, players_steps, trait_at
from systems.world import emit, the

CRATE = "crate"
"""The refusal given to a step into a crate that it cannot push."""


def _next_for_crate(cell: Cell, way: Direction) -> Cell | None:
    """Where a crate's step ends. It needs plain floor, ice, a plate or an open gate, all clear."""
    board = the(Board)
    ahead = leads_to(board, cell, way)
    if ahead is None or ahead in board.occupants or trait_at(board, ahead, Solid) is not None:
        return None
    is_plain = trait_at(board, ahead, Floor) is None
    return (
        ahead
        if is_plain or any(trait_at(board, ahead, t) for t in (Slippery, Plate, Gate))
        else None
    )


class StuckCrateSystem(esper.Processor):
    """Reads `Mover`, `Orders`, `Pushable` and `Board`; changes the refusal of a player's `Step`."""

    def process(self) -> None:
        for _, (mover, _orders) in esper.get_components(Mover, Orders):
            if not (step := mover.step) or step.refusal or not met(step, Pushable):
                continue
            if step.forced or not _next_for_crate(step.target, step.direction):
                step.refusal = CRATE
                if not step.forced and leads_to(the(Board), step.target, step.direction):
                    emit(EventKind.STUCK)


class PushingSystem(esper.Processor):
    """Reads `Steps` and `Slippery`; changes a `Pushable`'s `Position`, and the player's `Mover`.

    List this system after the `SlidingSystem`, since a player who pushes does not slide.
    """

    def process(self) -> None:
        for step in players_steps():
            for crate in met(step, Pushable):
                esper.component_for_entity(step.mover, Mover).forced, cell = None, step.target
                while ahead := _next_for_crate(cell, step.direction):
                    move(crate, ahead)
                    emit(EventKind.PUSH, cell, ahead, entity=crate)
                    if not trait_at(the(Board), cell := ahead, Slippery):
                        break
