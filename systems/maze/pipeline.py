"""A tick of Maze."""

from systems.maze.goal import GoalSystem
from systems.maze.planning import PlanningSystem
from systems.maze.rewinding import RewindingSystem
from systems.maze.sight import SightSystem
from systems.maze.striding import StrideSystem
from systems.maze.trail import TrailSystem
from systems.mechanics.blocking import BlockingSystem
from systems.mechanics.collecting import CollectingSystem
from systems.pipeline import Pipeline

PIPELINE = Pipeline(
    intend=(RewindingSystem, PlanningSystem),
    veto=(BlockingSystem,),
    react=(StrideSystem, TrailSystem, CollectingSystem, SightSystem),
    judge=(GoalSystem,),
)
