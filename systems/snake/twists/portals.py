"""Eating one apple of a pair brings the head out of the other."""

import esper

from components.common import Mover
from components.events import EventKind
from components.twists import Twin
from systems.snake.bodies import meals
from systems.snake.twists.fairness import has_a_way_on, is_safe_to_enter
from systems.things import move, remove
from systems.world import cell_of, emit


class TwinFoodSystem(esper.Processor):
    """Reads `Steps`, `Snake` and `Twin`; removes the twin; changes `Mover` and head `Position`."""

    def process(self) -> None:
        for step, snake in meals():
            for food in [e for e, twin in esper.get_component(Twin) if twin.other in step.hits]:
                cell, mover = cell_of(food), esper.component_for_entity(step.mover, Mover)
                remove(food)
                if is_safe_to_enter(cell) and has_a_way_on(cell, step.direction, snake.length):
                    move(mover.lead, cell)
                    mover.forced = None
                    emit(EventKind.WARP, step.target, cell)
