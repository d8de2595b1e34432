"""The collision system."""

import esper

from components.common import Board, Contact, Mover, Step
from systems.grid import inside, walled
from systems.world import the


class CollisionSystem(esper.Processor):
    """Reports what each proposed step would run into."""

    def process(self) -> None:
        steps = [mover.step for _, mover in esper.get_component(Mover) if mover.step]
        for step in steps:
            step.contact = contact(the(Board), step, steps)


def contact(board: Board, step: Step, steps: list[Step]) -> Contact:
    if not inside(board, step.target):
        return Contact.EDGE
    if walled(board, step.origin, step.target, step.direction):
        return Contact.WALL
    for other in steps:
        swaps = (other.origin, other.target) == (step.target, step.origin)
        if other is not step and (other.target == step.target or swaps):
            return Contact.MOVER
    if step.target in board.occupants:
        return Contact.OCCUPANT
    return Contact.NOTHING
