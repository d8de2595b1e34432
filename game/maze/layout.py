"""A maze as plain values."""

from components.grid import Cell
from game.core.options import Setup
from game.core.spec import Layout


class MazeSetup(Setup, frozen=True, kw_only=True):
    algorithm: str = "backtracker"


class MazeLayout(Layout, frozen=True, kw_only=True):
    walls: bytes
    """Each cell's walls as `Direction` bits, in reading order. The outer edge is all wall."""
    start: Cell
    goals: tuple[Cell, ...]

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]
