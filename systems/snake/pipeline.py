"""The order in which Snake's systems run in a tick."""

from components import boons
from components.run import Finale, RunState
from components.twists import ApplesEaten, Arcade, Twists
from systems.mechanics.blocking import BlockingSystem
from systems.mechanics.chasing import ChasingSystem
from systems.mechanics.locks import KeySystem, LockSystem
from systems.mechanics.sliding import SlidingSystem
from systems.pipeline import Pipeline, only_with, unless
from systems.snake.arcade import ChoosingSystem, ComboSystem, GoldenSystem, OfferSystem
from systems.snake.boons import feeding, scoring, surviving
from systems.snake.crashing import CrashSystem, StandstillSystem
from systems.snake.eating import EatingSystem, WinningSystem
from systems.snake.following import FollowingSystem, TailSystem
from systems.snake.rounds import RoundSystem
from systems.snake.run.cards import CardOfferSystem, CardTakingSystem
from systems.snake.run.deeds import DeedsSystem
from systems.snake.run.finale import FinaleSystem
from systems.snake.run.skins import SkinSystem
from systems.snake.run.stages import CarefulStartSystem, StageSystem
from systems.snake.steering import PaceSystem, SteeringSystem
from systems.snake.twists.crates import CrateBreakingSystem, CratePushingSystem
from systems.snake.twists.hunter import HunterSystem
from systems.snake.twists.mice import MiceSystem
from systems.snake.twists.obstacles import PendingObstacleSystem, WallsSystem
from systems.snake.twists.poison import FatalPoisonSystem, PoisonSystem
from systems.snake.twists.portals import TwinFoodSystem
from systems.snake.twists.reverse import RestingSystem, ReverseSystem

_BOONS_AHEAD = only_with(
    RunState,
    only_with(boons.Truffles, feeding.TrufflesSystem),
    only_with(boons.Ram, feeding.RamSystem),
)
_BOONS_AFTER = only_with(
    RunState,
    only_with(boons.Plenty, feeding.PlentySystem),
    only_with(boons.Windfall, feeding.WindfallSystem),
    only_with(boons.Tongue, unless(Finale, feeding.TongueSystem)),
    only_with(boons.Coil, feeding.CoilSystem),
    only_with(boons.Skates, scoring.SkatesSystem),
    only_with(boons.Patience, scoring.PatienceSystem),
    only_with(boons.Mouser, scoring.MouserSystem),
    only_with(boons.Matador, scoring.MatadorSystem),
    only_with(boons.Midas, scoring.MidasSystem),
    only_with(boons.Harvest, scoring.HarvestSystem),
    only_with(boons.Slipstream, surviving.SlipstreamSystem),
    only_with(boons.Lean, surviving.LeanSystem),
    only_with(boons.ThickSkin, surviving.ThickSkinSystem),
    only_with(boons.Calm, surviving.CalmSystem),
)
_RESCUES = only_with(
    RunState,
    only_with(boons.Lizard, surviving.LizardSystem),
    only_with(boons.TwoHeads, surviving.TwoHeadsSystem),
    SkinSystem,
)
PIPELINE = Pipeline(
    intend=(
        only_with(
            Twists,
            only_with(RunState, CardTakingSystem, CarefulStartSystem),
            only_with(Arcade, ChoosingSystem),
            RestingSystem,
            ChasingSystem,
        ),
        SteeringSystem,
    ),
    veto=(
        only_with(Twists, _BOONS_AHEAD, CrateBreakingSystem, LockSystem, FatalPoisonSystem),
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
            *(KeySystem, SlidingSystem, CratePushingSystem, PoisonSystem),  # What the head met.
            *(TwinFoodSystem, ReverseSystem),  # Where a meal moves the head.
            *(PendingObstacleSystem, only_with(ApplesEaten, WallsSystem), MiceSystem, HunterSystem),
            only_with(Arcade, ComboSystem, unless(Finale, GoldenSystem)),
            _BOONS_AFTER,
        ),
    ),
    judge=(
        _RESCUES,
        CrashSystem,
        unless(RunState, WinningSystem, RoundSystem, only_with(Arcade, OfferSystem)),
        only_with(
            RunState, DeedsSystem, StageSystem, only_with(Finale, FinaleSystem), CardOfferSystem
        ),
    ),
)
