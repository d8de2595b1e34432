"""Laying mines."""

from random import Random

from components.grid import Cell
from game.core.jobs import Job
from game.mines.layout import SAFE, MinesLayout, MinesSetup
from systems.chance import take
from systems.grid import around

SLICE = 4096


def generate(setup: MinesSetup) -> Job[MinesLayout]:
    mines = (yield from lay(setup, setup.start)) if setup.start else None
    return MinesLayout(
        width=setup.width, height=setup.height, mines=setup.mines, mined=mines, start=setup.start
    )


def kept_clear(setup: MinesSetup, start: Cell) -> set[int]:
    """The cells that the first-click rule keeps mines out of."""
    cells = [] if setup.first_click == SAFE else around(setup.width, setup.height, start)
    return {y * setup.width + x for x, y in [start, *cells]}


def lay(setup: MinesSetup, start: Cell) -> Job[tuple[int, ...]]:
    """The mines for play that begins at `start`, with every allowed layout equally likely."""
    rng = Random(setup.seed)
    clear = kept_clear(setup, start)
    free = [index for index in range(setup.width * setup.height) if index not in clear]
    mines = []
    for count in range(1, setup.mines + 1):
        mines.append(take(rng, free))
        if count % SLICE == 0:
            yield count / setup.mines
    return tuple(sorted(mines))
