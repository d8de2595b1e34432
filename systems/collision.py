"""The collision system."""

import esper

from components.common import Board, Contact, Mover, Step
from systems.grid import inside, walled
from systems.world import the


class CollisionSystem(esper.Processor):
    """Reports what each proposed step would run into."""

    def process(self) -> None:
        for _, mover in esper.get_component(Mover):
            if mover.step:
                mover.step.contact = contact(the(Board), mover.step)


def contact(board: Board, step: Step) -> Contact:
    if not inside(board, step.target):
        return Contact.EDGE
    if walled(board, step.origin, step.target, step.direction):
        return Contact.WALL
    if step.target in board.occupants:
        return Contact.OCCUPANT
    return Contact.NOTHING
