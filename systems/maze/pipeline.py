"""The order in which Maze's systems run in a tick."""

from collections.abc import Sequence
from functools import partial

from components.journal import Journal
from systems.maze.goal import GoalSystem
from systems.maze.planning import PlanningSystem
from systems.maze.rewinding import RewindingSystem
from systems.maze.rulebook import PureRules
from systems.maze.sight import SightSystem
from systems.maze.striding import StrideSystem, TrailSystem
from systems.maze.turns import CatchingSystem, TurnSystem, WaitingSystem
from systems.mechanics.blocking import BlockingSystem
from systems.mechanics.collecting import CollectingSystem
from systems.pipeline import Pipeline, Systems, only_with


def pipeline(mechanics: Sequence[Pipeline], rules: PureRules) -> Pipeline:
    """Maze's own systems, with those of its mechanics at their stages.

    Only a maze with more than gems and goals has a `Journal`, so the rest skip those systems.
    """

    def theirs(stage: str) -> Systems:
        return tuple(system for mechanic in mechanics for system in getattr(mechanic, stage))

    return Pipeline(
        intend=(
            RewindingSystem,
            partial(PlanningSystem, rules),
            only_with(Journal, WaitingSystem, *theirs("intend")),
        ),
        veto=(BlockingSystem, only_with(Journal, *theirs("veto"))),
        react=(
            StrideSystem,
            TrailSystem,
            CollectingSystem,
            only_with(Journal, *theirs("react"), TurnSystem, CatchingSystem),
            SightSystem,
        ),
        judge=(*theirs("judge"), GoalSystem),
    )
