"""For programs that list all of Maze's rules as one system."""

from systems.maze.pipeline import PIPELINE
from systems.maze.striding import RUN_TICKS as RUN_TICKS
from systems.pipeline import SeveralSystems


class WalkingSystem(SeveralSystems):
    systems = PIPELINE.after_collision
