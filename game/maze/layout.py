"""A maze as plain values."""

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell
from game.core.layout import Layout, require
from game.core.options import Setup


class MazeSetup(Setup, frozen=True, kw_only=True):
    algorithm: str = "backtracker"


class MazeLayout(Layout, frozen=True, kw_only=True):
    walls: bytes
    """Each cell's walls as `Direction` bits, in reading order. The outer edge is all wall."""
    start: Cell
    goals: tuple[Cell, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        walls, width = self.walls, self.width
        require(len(walls) == width * self.height, "the walls do not match the size")
        require(max(walls) <= ALL_SIDES, "a cell has more than four sides")
        edges = (
            (UP, walls[:width]),
            (DOWN, walls[-width:]),
            (LEFT, walls[::width]),
            (RIGHT, walls[width - 1 :: width]),
        )
        closed = all(sides & side for side, edge in edges for sides in edge)
        require(closed, "the outer wall has a gap")
        require(0 < len(self.goals) <= len(walls), "a maze needs a goal")
        require(all(map(self.holds, (self.start, *self.goals))), "a mark is off the board")
