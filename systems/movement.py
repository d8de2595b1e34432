"""Proposing a step for each mover whose timer has run out. Later systems make or refuse it."""

import esper

from components.common import Board, Mover, Step, Timer
from systems.grid import next_cell
from systems.world import cell_of, the


class MovementSystem(esper.Processor):
    """Reads `Mover`, `Timer`, `Position` and `Board`; changes `Mover`, giving it a `Step`."""

    def process(self) -> None:
        for entity, (mover, timer) in esper.get_components(Mover, Timer):
            if timer.left == 0 and (way := mover.forced or mover.heading):
                origin = cell_of(mover.lead)
                target = next_cell(the(Board), origin, way)
                mover.step = Step(origin, target, way, mover=entity, forced=way is mover.forced)
                mover.forced = None
