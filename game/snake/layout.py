"""A Snake board as plain values."""

from components.common import TICKS_PER_SECOND
from components.grid import Cell
from game.core.jobs import Job
from game.core.layout import Layout, require
from game.core.options import MAX_SEED, Setup

START_LENGTH = 4


class SnakeSetup(Setup, frozen=True, kw_only=True):
    speed: int


class SnakeLayout(Layout, frozen=True, kw_only=True):
    head: Cell
    """The snake heads right, with its body in a line behind."""
    speed: int
    seed: int
    """Decides where the food goes."""

    def __post_init__(self) -> None:
        super().__post_init__()
        fits = self.holds(self.head) and self.head[0] >= START_LENGTH - 1
        require(fits, "the snake does not fit on the board")
        require(1 <= self.speed <= TICKS_PER_SECOND, "the speed is out of range")
        require(0 <= self.seed <= MAX_SEED, "the seed is out of range")


def generate(setup: SnakeSetup) -> Job[SnakeLayout]:
    yield 1
    # Odd rows run rightward in a tour of the board by 2×2 blocks, so the start lies on one.
    head = (max(START_LENGTH - 1, setup.width // 4), (setup.height - 1) // 2 | 1)
    return SnakeLayout(
        width=setup.width, height=setup.height, head=head, speed=setup.speed, seed=setup.seed or 0
    )
