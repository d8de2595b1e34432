"""A minefield as plain values."""

from components.grid import Cell
from game.core.options import Setup
from game.core.spec import Layout
from game.core.words import N_

SAFE = N_("safe")
"""The first cell has no mine."""
OPENING = N_("opening")
"""Nor do its neighbours."""
FIRST_CLICK_RULES = (SAFE, OPENING)


class MinesSetup(Setup, frozen=True, kw_only=True):
    mines: int
    first_click: str = OPENING
    start: Cell | None = None
    """Where play must begin. With none, the first reveal decides."""


class MinesLayout(Layout, frozen=True, kw_only=True):
    count: int
    mines: tuple[int, ...] | None = None
    """Each mine's index in reading order; none while they wait for the first reveal."""
    start: Cell | None = None
