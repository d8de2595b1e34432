"""Winning a maze by reaching a goal, once there is nothing left to collect."""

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
    """Reads `Steps`, `Walker`, `Goal` and `Collectible`; changes the goals' `Look` and `Status`."""

    def process(self) -> None:
        show_goals()
        for step in the(Steps).made:
            if step.hits and esper.has_component(step.mover, Walker) and met(step, Goal):
                if esper.get_component(Collectible):
                    emit(EventKind.NUDGE, step.target)
                elif playing():
                    finish(Result.WON, now(), "", step.target)


def show_goals() -> None:
    goals, look = esper.get_component(Goal), SHUT if esper.get_component(Collectible) else OPEN
    if goals and esper.try_component(goals[0][0], Look) is not look:
        for goal, _ in goals:
            esper.add_component(goal, look)
