"""Builds a Minesweeper setup from a preset and options, and checks that they go together."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from components.grids import HEX, SQUARE
from game.core.errors import OptionError
from game.core.values import replace
from game.core.words import N_, _
from game.mines.generate.generator import kept_clear
from game.mines.layout import (
    ANY,
    EASY,
    EVIL,
    HARD,
    MEDIUM,
    NO_GUESS,
    SAFE_RULE,
    MinesSetup,
    grid_of,
)
from game.shapes.choices import settle_shape

FEWEST = {MEDIUM: 1, HARD: 1, EVIL: 3}
"""The mines, and safe cells beyond the opening, that a grade needs before it is searched for."""
DENSER = {SQUARE: 1, HEX: 1.3}
"""Hexagons need more mines than squares to be as much work. docs/minesweeper.md has the figures."""

PRESETS = {
    N_("beginner"): {"width": 9, "height": 9, "mines": 10},
    N_("intermediate"): {"width": 16, "height": 16, "mines": 40},
    N_("expert"): {"width": 30, "height": 16, "mines": 99},
    N_("ranked"): {"width": 8, "height": 8, "mines": 10},
}
_WEEK = [
    {"preset": "intermediate", "grade": grade}
    for grade in (EASY, EASY, MEDIUM, MEDIUM, HARD, HARD, EVIL)
]
WEEKS = {
    date(2026, 12, 25): _WEEK,
    date(2027, 1, 1): [{"preset": "intermediate"}] * 7,
    date(2027, 1, 2): _WEEK,
}


def settle(preset: Mapping[str, Any], changes: Mapping[str, Any]) -> MinesSetup:
    setup = MinesSetup(**{**preset, **changes})
    setup = settle_shape(setup, "width" in changes or "height" in changes)
    width, height, grid = setup.width, setup.height, grid_of(setup)
    centre = grid.middle
    if setup.start is None and setup.seed is not None:
        setup = replace(setup, start=centre)  # A seed must mean one board, wherever you click.
    if setup.start and not (0 <= setup.start[0] < width and 0 <= setup.start[1] < height):
        raise OptionError(
            _("Start must be from 0,0 to {x},{y}, not {start[0]},{start[1]}").format(
                x=width - 1, y=height - 1, start=setup.start
            )
        )
    if setup.start and not grid.holds(setup.start):
        message = _("Start {0},{1} is outside the outline; {2},{3} would do")
        raise OptionError(message.format(*setup.start, *centre))
    room = grid.count - len(kept_clear(setup, setup.start or centre))
    if "mines" not in changes:
        density = preset["mines"] / (preset["width"] * preset["height"])
        share = density * width * height * DENSER[setup.grid] * (grid.count / grid.slots)
        setup = replace(setup, mines=max(1, min(room, round(share))))
    if setup.mines > room:
        raise OptionError(_too_dense(setup, room))
    if setup.grade != ANY and setup.first_click != NO_GUESS:
        raise OptionError(_("Only no-guess boards have a grade"))
    if min(setup.mines, room - setup.mines) < FEWEST.get(setup.grade, 0):
        message = _(
            "The grade {grade} needs at least {count} mines, and as many safe cells beyond the "
            "opening"
        )
        raise OptionError(message.format(grade=_(setup.grade), count=FEWEST[setup.grade]))
    return setup


def _too_dense(setup: MinesSetup, room: int) -> str:
    most = grid_of(setup).count - 1
    if most == 0:
        return _("A 1×1 board has no room for a mine; it needs at least 2 cells")
    if room:
        message = _("Mines must be from 1 to {room} on a {width}×{height} board, not {mines}")
    else:
        message = _("A {width}×{height} board has no room for a mine beside its opening")
    if setup.first_click != SAFE_RULE:
        message += _("; the first-click rule 'safe' allows up to {most}")
    return message.format(
        room=room, width=setup.width, height=setup.height, mines=setup.mines, most=most
    )
