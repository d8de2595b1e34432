"""A Snake board as plain values."""

from components.grid import Cell
from game.core.jobs import Job
from game.core.options import Setup
from game.core.spec import Layout

START_LENGTH = 4


class SnakeSetup(Setup, frozen=True, kw_only=True):
    speed: int


class SnakeLayout(Layout, frozen=True, kw_only=True):
    head: Cell
    """The snake heads right, with its body in a line behind."""
    speed: int
    seed: int
    """Decides where the food goes."""


def generate(setup: SnakeSetup) -> Job[SnakeLayout]:
    yield 1
    # Odd rows run rightward in a tour of the board by 2×2 blocks, so the start lies on one.
    head = (max(START_LENGTH - 1, setup.width // 4), (setup.height - 1) // 2 | 1)
    return SnakeLayout(
        width=setup.width, height=setup.height, head=head, speed=setup.speed, seed=setup.seed or 0
    )
