"""A tick of Snake."""

from systems.mechanics.blocking import BlockingSystem
from systems.pipeline import Pipeline
from systems.snake.crashing import CrashSystem, StandstillSystem
from systems.snake.eating import EatingSystem
from systems.snake.following import FollowingSystem
from systems.snake.pace import PaceSystem
from systems.snake.rounds import RoundSystem
from systems.snake.steering import SteeringSystem
from systems.snake.tails import TailSystem
from systems.snake.winning import WinningSystem

PIPELINE = Pipeline(
    intend=(SteeringSystem,),
    veto=(TailSystem, BlockingSystem, StandstillSystem),
    react=(PaceSystem, EatingSystem, FollowingSystem),
    judge=(CrashSystem, WinningSystem, RoundSystem),
)
