"""The goal wins, once there is nothing left to collect."""

import esper

from components.common import Result, Steps
from components.events import EventKind
from components.looks import Look
from components.maze import Goal, Walker
from components.traits import Collectible
from systems.things import met
from systems.timer import finish, now
from systems.world import emit, playing, the

OPEN, SHUT = Look("maze/goal"), Look("maze/goal_locked")


class GoalSystem(esper.Processor):
    def process(self) -> None:
        for step in the(Steps).made:
            if not (step.hits and esper.has_component(step.mover, Walker) and playing()):
                continue
            if not met(step, Goal):  # It may have been the last gem.
                show_goals()
            elif esper.get_component(Collectible):
                emit(EventKind.NUDGE, step.target)
            else:
                finish(Result.WON, now(), "", step.target)


def show_goals() -> None:
    look = SHUT if esper.get_component(Collectible) else OPEN
    for goal, _ in esper.get_component(Goal):
        esper.add_component(goal, look)
