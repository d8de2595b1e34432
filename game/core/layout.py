"""`Layout`: a board before anyone has played on it, as plain values."""

from msgspec import Struct

from components.grid import Cell
from game.core.options import MAX_SIDE


class Layout(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A board's size. Each game adds fields and checks them: a layout may come from any file."""

    width: int
    height: int

    def __post_init__(self) -> None:
        sides = (self.width, self.height)
        require(min(sides) >= 1 and max(sides) <= MAX_SIDE, f"a side must be 1 to {MAX_SIDE} cells")

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        """A cell's index in reading order."""
        return cell[1] * self.width + cell[0]


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
