"""Finding what each proposed step would run into. Each game's rules decide what follows."""

import esper

from components.common import Board, Contact, Mover, Step
from systems.grid import inside, walled
from systems.things import occupants_at
from systems.world import the

_MOVER = Contact.MOVER


class CollisionSystem(esper.Processor):
    """Reads `Mover`, `Board` and `Wall`; changes each `Step`'s contact, hits and oncoming."""

    def process(self) -> None:
        movers = esper.get_component(Mover)
        steps = [mover.step for _, mover in movers if mover.step]
        for step in steps:
            board = the(Board)
            step.contact = contact(board, step, steps)
            if step.target in board.occupants:
                step.hits = occupants_at(board, step.target)
        for step in steps:
            if step.contact is _MOVER:
                step.oncoming = tuple(
                    mover.lead
                    for _, mover in movers
                    if (other := mover.step) and other is not step
                    if other.contact is _MOVER and _clash(step, other)
                )


def contact(board: Board, step: Step, steps: list[Step]) -> Contact:
    if not inside(board, step.target):
        return Contact.EDGE
    if walled(board, step.origin, step.target, step.direction):
        return Contact.WALL
    for other in steps:
        if other is not step and _clash(step, other):
            return Contact.MOVER
    if step.target in board.occupants:
        return Contact.OCCUPANT
    return Contact.NOTHING


def _clash(step: Step, other: Step) -> bool:
    swaps = (other.origin, other.target) == (step.target, step.origin)
    return swaps or other.target == step.target
