"""The commit system: the one place where a step moves anything."""

import esper

from components.common import Mover, Steps, Timer
from systems.things import move
from systems.world import emit, the


class CommitSystem(esper.Processor):
    """Makes each step that has no veto, and sets its mover's timer going again."""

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
    """Forgets the tick's steps, once every system has seen them."""

    def process(self) -> None:
        steps = the(Steps)
        steps.made.clear()
        steps.refused.clear()
