"""Making the steps that were not refused: the one place where a step moves anything."""

import esper

from components.common import Mover, Steps, Timer
from systems.things import move
from systems.world import emit, the


class CommitSystem(esper.Processor):
    """Reads each `Mover`'s step; changes `Position`, `Board`, `Steps`, `Mover` and `Timer`.

    Makes each step that has no refusal. Made or refused, the step restarts its mover's timer.
    """

    def process(self) -> None:
        steps = the(Steps)
        # A query's order is not the same in every run of a recording, so it is sorted.
        for _, (mover, timer) in sorted(esper.get_components(Mover, Timer)):
            step, mover.step = mover.step, None
            if step is None:
                continue
            timer.left = timer.period
            if step.refusal:
                steps.refused.append(step)
                continue
            move(mover.lead, step.target)
            steps.made.append(step)
            if mover.event:
                emit(mover.event, step.origin, step.target, entity=mover.lead)


class SweepSystem(esper.Processor):
    """Reads `Steps`; changes it, emptying both lists once every other system has seen them."""

    def process(self) -> None:
        steps = the(Steps)
        steps.made.clear()
        steps.refused.clear()
