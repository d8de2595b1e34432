"""The movement system."""

import esper

from components.common import Board, Mover, Step, Timer
from systems.grid import next_cell
from systems.world import cell_of, the


class MovementSystem(esper.Processor):
    """Proposes a step for each mover whose timer has run out. The rules make or refuse it."""

    def process(self) -> None:
        for entity, (mover, timer) in esper.get_components(Mover, Timer):
            if timer.left == 0 and (way := mover.forced or mover.heading):
                origin = cell_of(mover.lead)
                target = next_cell(the(Board), origin, way)
                mover.step = Step(origin, target, way, mover=entity, forced=way is mover.forced)
                mover.forced = None
