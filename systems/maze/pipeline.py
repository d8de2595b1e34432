"""A tick of Maze."""

from components.journal import Journal
from systems.maze.goal import GoalSystem
from systems.maze.planning import PlanningSystem
from systems.maze.rewinding import RewindingSystem
from systems.maze.sight import SightSystem
from systems.maze.striding import StrideSystem
from systems.maze.trail import TrailSystem
from systems.maze.turns import CatchingSystem, TurnSystem, WaitingSystem
from systems.mechanics.blocking import BlockingSystem
from systems.mechanics.chasing import ChasingSystem
from systems.mechanics.collecting import CollectingSystem
from systems.mechanics.locks import KeySystem, LockSystem
from systems.mechanics.one_way import OneWaySystem
from systems.mechanics.sliding import SlidingSystem
from systems.mechanics.warping import WarpingSystem
from systems.pipeline import Pipeline, only_with

# A maze has a `Journal` if it holds anything but gems and goals.
PIPELINE = Pipeline(
    intend=(RewindingSystem, PlanningSystem, only_with(Journal, WaitingSystem, ChasingSystem)),
    veto=(BlockingSystem, only_with(Journal, OneWaySystem, LockSystem)),
    react=(
        StrideSystem,
        TrailSystem,
        CollectingSystem,
        only_with(Journal, KeySystem, SlidingSystem, WarpingSystem, TurnSystem, CatchingSystem),
        SightSystem,
    ),
    judge=(GoalSystem,),
)
