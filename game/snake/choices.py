"""Snake's setup: its modes and presets, and the checks and defaults for its options."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from components.twists import Twist
from game.core.errors import OptionError
from game.core.options import Setup
from game.core.values import replace
from game.core.words import N_, _

START_LENGTH = 4
MAX_APPLES = 5
MOST_SNAKES = 4
MODES = (N_("classic"), N_("wrap"), N_("levels"), N_("duel"), N_("arcade"))
CLASSIC, WRAP, LEVELS, DUEL, ARCADE = MODES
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
SMALLEST_TWISTED = (10, 8)
"""The smallest board for twists, the arcade run, or three or four snakes."""
_WEEK = [{"mode": ARCADE}] * 7
WEEKS = {
    date(2026, 12, 25): _WEEK,
    date(2027, 1, 1): [{"preset": "normal"}] * 7,
    date(2027, 1, 2): _WEEK,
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


def settle(preset: Mapping[str, Any], changes: Mapping[str, Any]) -> SnakeSetup:
    if changes.get("mode") == ARCADE and preset == PRESETS["classic"]:
        preset = ARCADE_BOARD
    setup = SnakeSetup(**{**preset, **changes})
    if (setup.rival != HUMAN or "snakes" in changes) and "mode" not in changes:
        setup = replace(setup, mode=DUEL)
    if setup.mode == ARCADE and changes.get("rival", HUMAN) != HUMAN:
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
