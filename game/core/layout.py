"""`Layout`: a board before anyone has played on it, as plain values."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from components.grid import Cell
from components.grids import CIRCLE, AnyGrid, make_grid
from components.grids.base import BRIDGE
from game.core.options import MAX_SIDE

HOLE, PLANKS = "#", "="
"""In a text board with a `grid` line: a place outside its outline, and a cell of a bridge."""
MASK_MARKS = {0: HOLE, BRIDGE: PLANKS}


class Layout(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A board's size. Each game adds fields and checks them: a layout may come from any file."""

    width: int
    height: int

    def __post_init__(self) -> None:
        sides = (self.width, self.height)
        require(min(sides) >= 1 and max(sides) <= MAX_SIDE, f"a side must be 1 to {MAX_SIDE} cells")

    @property
    def geometry(self) -> AnyGrid:
        """The board's cells. A game that has other grids or outlines overrides this."""
        return make_grid(self.width, self.height)

    def holds(self, cell: Cell) -> bool:
        return self.geometry.holds(cell)

    def index(self, cell: Cell) -> int:
        """A cell's index in reading order."""
        return self.geometry.index(cell)


def check_shape(layout: Layout, name: str, mask: bytes, allowed: Collection[str]) -> None:
    """Check the name of a layout's grid, and the mask of its outline."""
    require(name in allowed, "its grid is not known")
    if mask:
        require(name != CIRCLE and len(mask) == layout.width * layout.height, "a wrong outline")
        require(0 in mask and 0 < max(mask) <= BRIDGE, "an outline needs both cells and holes")


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def mask_of(marks: Iterable[str]) -> bytes:
    """The mask for each cell's mark in a text board. Empty if there are no holes."""
    values = {mark: value for value, mark in MASK_MARKS.items()}
    mask = bytes(values.get(mark, 1) for mark in marks)
    return mask if 0 in mask else b""
