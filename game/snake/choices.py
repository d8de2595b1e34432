"""Snake's setup: its modes and presets, and the checks and defaults for its options."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from components.twists import Twist
from game.core.errors import OptionError
from game.core.options import Setup
from game.core.values import replace
from game.core.words import N_, _
from game.snake.run.arenas import HEIGHT, WIDTH
from game.snake.run.plan import MODE, NO_RULE, PATTERNS, RULES, UNLOCKABLE

START_LENGTH = 4
MAX_APPLES = 5
MOST_SNAKES = 4
MODES = (N_("classic"), N_("wrap"), N_("levels"), N_("duel"), N_("arcade"), MODE)
CLASSIC, WRAP, LEVELS, DUEL, ARCADE, RUN = MODES
HUMAN, EASY, HARD = RIVALS = (N_("human"), N_("easy"), N_("hard"))
TWIST_NAMES = tuple(twist.value for twist in Twist)
SEATS = ("2", "3", "4")
"""The seats that a computer may take. The first snake is always the player's or autopilot's."""
PRESETS = {
    N_("classic"): {"width": 40, "height": 30, "speed": 10},
    N_("easy"): {"width": 20, "height": 20, "speed": 6},
    N_("normal"): {"width": 20, "height": 20, "speed": 10},
    N_("hard"): {"width": 20, "height": 20, "speed": 15},
}
ARCADE_BOARD = {"width": 17, "height": 15, "speed": 6}
NO_ARENA = N_("open")
SMALLEST_TWISTED = (10, 8)
"""The smallest board for twists, the arcade run, or three or four snakes."""
_WEEK = [{"mode": ARCADE}] * 7
WEEKS: Mapping[date, Sequence[Mapping[str, Any]]] = {
    date(2026, 12, 25): _WEEK,
    date(2027, 1, 1): [{"preset": "normal"}] * 7,
    date(2027, 1, 2): _WEEK,
    date(2027, 2, 1): [{"mode": RUN, "rule": rule, "unlocked": UNLOCKABLE} for rule in RULES],
}


class SnakeSetup(Setup, frozen=True, kw_only=True):
    speed: int
    mode: str = CLASSIC
    rival: str = HUMAN
    apples: int = 1
    speed_up: bool = False
    grace: bool = True
    benchmark_rules: bool = False
    twists: tuple[str, ...] = ()
    snakes: int = 2
    """How many snakes play in a duel."""
    people: tuple[str, ...] = ()
    """The seats, besides the first, that people take when `rival` is a computer."""
    rank: str = "1"
    rule: str = NO_RULE
    unlocked: tuple[str, ...] = ()
    """The further cards and arenas that a run may bring."""
    pattern: str = PATTERNS[0]
    arena: str = NO_ARENA


def settle(preset: Mapping[str, Any], changes: Mapping[str, Any]) -> SnakeSetup:
    if changes.get("mode") == ARCADE and preset == PRESETS["classic"]:
        preset = ARCADE_BOARD
    if changes.get("mode") == RUN or changes.get("arena", NO_ARENA) != NO_ARENA:
        is_usual = preset == PRESETS["classic"] and changes.get("mode") == RUN
        preset = ARCADE_BOARD if is_usual else {**ARCADE_BOARD, "speed": preset["speed"]}
    setup = _with_run_options(SnakeSetup(**{**preset, **changes}))
    if (setup.rival != HUMAN or "snakes" in changes) and "mode" not in changes:
        setup = replace(setup, mode=DUEL)
    if setup.mode in (ARCADE, RUN) and changes.get("rival", HUMAN) != HUMAN:
        raise OptionError(_("The arcade run is for one snake, so it has no rival"))
    if setup.mode != DUEL:
        setup = replace(setup, rival=HUMAN, snakes=2)
    elif setup.width < 6 or setup.height < 4:
        raise OptionError(_("A duel needs a board of at least 6×4"))
    if setup.benchmark_rules and (setup.mode, setup.apples) != (CLASSIC, 1):
        raise OptionError(_("The benchmark rules are for the classic mode with one apple"))
    _check_twists(setup)
    others = SEATS[: setup.snakes - 1]
    people = tuple(seat for seat in others if seat in setup.people)
    if setup.rival == HUMAN or people == others:
        setup, people = replace(setup, rival=HUMAN), ()
    return replace(setup, people=people, twists=tuple(t for t in TWIST_NAMES if t in setup.twists))


def _with_run_options(setup: SnakeSetup) -> SnakeSetup:
    usual, is_run = SnakeSetup(width=WIDTH, height=HEIGHT, speed=1), setup.mode == RUN
    if (is_run or setup.arena != NO_ARENA) and (setup.width, setup.height) != (
        usual.width,
        usual.height,
    ):
        message = _("The run and its arenas are {width}×{height}")
        raise OptionError(message.format(width=usual.width, height=usual.height))
    if setup.arena != NO_ARENA and (setup.mode in (RUN, LEVELS) or setup.benchmark_rules):
        raise OptionError(_("An arena cannot be chosen for the run, the levels or the benchmark"))
    if not is_run and (setup.rank, setup.rule) != (usual.rank, usual.rule):
        raise OptionError(_("Only the run has a rank and a rule"))
    unlocked = tuple(name for name in UNLOCKABLE if name in setup.unlocked and is_run)
    return replace(setup, unlocked=unlocked)


def _check_twists(setup: SnakeSetup) -> None:
    if setup.twists and (setup.mode == LEVELS or setup.benchmark_rules):
        raise OptionError(_("Twists do not go with the levels or the benchmark rules"))
    width, height = SMALLEST_TWISTED
    needs_room = setup.twists or setup.mode == ARCADE or setup.snakes > 2
    if needs_room and (setup.width < width or setup.height < height):
        message = _(
            "Twists, the arcade run and three or four snakes need at least {width}×{height}"
        )
        raise OptionError(message.format(width=width, height=height))
