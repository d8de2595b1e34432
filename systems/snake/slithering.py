"""For programs that list all of Snake's rules as one system."""

from systems.pipeline import SeveralSystems
from systems.snake.crashing import GRACE_TICKS as GRACE_TICKS
from systems.snake.pace import SCORE_TO_DOUBLE as SCORE_TO_DOUBLE
from systems.snake.pipeline import PIPELINE


class SlitheringSystem(SeveralSystems):
    systems = PIPELINE.after_collision
