"""The order in which Snake's systems run in a tick."""

from components.twists import ApplesEaten, Arcade, Twists
from systems.mechanics.blocking import BlockingSystem
from systems.mechanics.chasing import ChasingSystem
from systems.mechanics.locks import KeySystem, LockSystem
from systems.mechanics.sliding import SlidingSystem
from systems.pipeline import Pipeline, only_with
from systems.snake.arcade import ChoosingSystem, ComboSystem, GoldenSystem, OfferSystem
from systems.snake.crashing import CrashSystem, StandstillSystem
from systems.snake.eating import EatingSystem, WinningSystem
from systems.snake.following import FollowingSystem, TailSystem
from systems.snake.rounds import RoundSystem
from systems.snake.steering import PaceSystem, SteeringSystem
from systems.snake.twists.crates import CrateBreakingSystem, PushingSystem
from systems.snake.twists.hunter import HunterSystem
from systems.snake.twists.mice import MiceSystem
from systems.snake.twists.obstacles import PendingObstacleSystem, WallsSystem
from systems.snake.twists.poison import FatalPoisonSystem, PoisonSystem
from systems.snake.twists.portals import TwinFoodSystem
from systems.snake.twists.reverse import RestingSystem, ReverseSystem

PIPELINE = Pipeline(
    intend=(
        only_with(Twists, only_with(Arcade, ChoosingSystem), RestingSystem, ChasingSystem),
        SteeringSystem,
    ),
    veto=(
        only_with(Twists, CrateBreakingSystem, LockSystem, FatalPoisonSystem),
        TailSystem,
        BlockingSystem,
        StandstillSystem,
    ),
    react=(
        PaceSystem,
        EatingSystem,
        FollowingSystem,
        only_with(
            Twists,
            *(KeySystem, SlidingSystem, PushingSystem, PoisonSystem),  # What the head met.
            *(TwinFoodSystem, ReverseSystem),  # Where a meal moves the head.
            *(PendingObstacleSystem, only_with(ApplesEaten, WallsSystem), MiceSystem, HunterSystem),
            only_with(Arcade, ComboSystem, GoldenSystem),
        ),
    ),
    judge=(CrashSystem, WinningSystem, RoundSystem, only_with(Arcade, OfferSystem)),
)
