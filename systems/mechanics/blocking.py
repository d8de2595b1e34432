"""Walls, edges and solid things stop a step."""

import esper

from components.common import Board, Contact, Mover, Step
from components.traits import WALL, Solid
from systems.grid import entity_at
from systems.world import the

_WALLS = (Contact.EDGE, Contact.WALL)


class BlockingSystem(esper.Processor):
    """Reads `Mover`, `Board` and `Solid`; changes the refusal of each blocked `Step`."""

    def process(self) -> None:
        for _, mover in esper.get_component(Mover):
            if mover.step and not mover.step.refusal:
                mover.step.refusal = _obstacle(mover.step)


def _obstacle(step: Step) -> str:
    if step.contact in _WALLS:
        return WALL
    for entity in (entity_at(the(Board), step.target), *step.hits, *step.oncoming):
        if solid := esper.try_component(entity, Solid):
            return solid.cause
    return ""
