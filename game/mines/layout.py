"""Minesweeper's setup and layout as plain values, with its first-click rules and grades."""

from functools import lru_cache

from components.grid import Cell
from components.grids import HEX, SQUARE, AnyGrid, make_grid
from components.grids.base import BRIDGE
from game.core.layout import Layout, check_shape, require
from game.core.words import N_
from game.shapes import choices
from game.shapes.choices import ShapedSetup

SAFE_RULE = N_("safe")
"""The first-click rule that the first cell has no mine."""
OPENING = N_("opening")
"""The first-click rule that neither the first cell nor its neighbours have a mine."""
NO_GUESS = N_("no-guess")
"""The first-click rule that adds to `OPENING` that the whole board follows by logic."""
FIRST_CLICK_RULES = (NO_GUESS, OPENING, SAFE_RULE)
ANY, EASY, MEDIUM, HARD, EVIL = GRADES = (
    N_("any"),
    N_("easy"),
    N_("medium"),
    N_("hard"),
    N_("evil"),
)
GRID_NAMES = (SQUARE, HEX)


class MinesSetup(ShapedSetup, frozen=True, kw_only=True):
    mines: int
    first_click: str = NO_GUESS
    start: Cell | None = None
    """The cell where play must begin. If None, the first reveal decides."""
    grade: str = ANY
    hard_early: bool = False
    """Whether a hard board's first hard step must come with a fifth of it still to clear."""
    guess_mode: int = 0
    """EVF's number for the mode of an imported game whose program punished or forgave guesses.
    Its times compare with no others."""


@lru_cache(8)
def grid_of(setup: MinesSetup) -> AnyGrid:
    """The cells of a setup's board. Those of a bridge are like any others."""
    mask = choices.grid_of(setup).mask.replace(bytes([BRIDGE]), b"\1")
    return make_grid(setup.width, setup.height, setup.grid, mask)


class MinesLayout(Layout, frozen=True, kw_only=True):
    mines: int
    mined: tuple[int, ...] | None = None
    """Each mine's index in reading order. None if the mines are laid at the first reveal."""
    start: Cell | None = None
    grid: str = SQUARE
    mask: bytes = b""
    """The cells within its outline, as in `Grid`."""

    @property
    def geometry(self) -> AnyGrid:
        return make_grid(self.width, self.height, self.grid, self.mask)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_shape(self, self.grid, self.mask, GRID_NAMES)
        grid = self.geometry
        require(BRIDGE not in self.mask, "a minefield has no bridges")
        require(0 <= self.mines < grid.count, "a minefield needs at least one safe cell")
        require(self.start is None or self.holds(self.start), "the start is off the board")
        require(self.mined is not None or self.start is None, "a start needs mines to be laid")
        if self.mined is not None:
            mined = set(self.mined)
            require(len(mined) == len(self.mined) == self.mines, "the mine count is wrong")
            require(grid.has_all(mined), "a mine is off the board")
            require(not self.start or self.index(self.start) not in mined, "the start is a mine")
