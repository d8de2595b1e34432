"""The movement system."""

import esper

from components.common import Board, Mover, Step, Timer
from systems.grid import next_cell
from systems.world import cell_of, the


class MovementSystem(esper.Processor):
    """Proposes a step for each mover whose timer has run out. The rules make or refuse it."""

    def process(self) -> None:
        for _, (mover, timer) in esper.get_components(Mover, Timer):
            if timer.left == 0 and mover.heading is not None:
                origin = cell_of(mover.lead)
                mover.step = Step(
                    origin, next_cell(the(Board), origin, mover.heading), mover.heading
                )
