"""Lays a board's mines according to its first-click rule and grade."""

from functools import partial
from random import Random

from components.grid import Cell
from components.grids import Grid
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import _
from game.mines.generate import grades, no_guess
from game.mines.layout import ANY, NO_GUESS, OPENING, SAFE_RULE, MinesLayout, MinesSetup, grid_of
from game.runtime.deal import GaveUpError
from systems.chance import take

LIMITS = ((400, 73), (480, 69), (1024, 58), (2500, 50), (10_000, 45), (40_000, 42))
"""As (cells, percent). From that size and that density on, no no-guess board is searched for."""
FEWEST_SAFE = 50
"""`LIMITS` does not apply with fewer safe cells: they may all be gathered round the start."""
NARROWEST = 4
"""`LIMITS` does not apply to a thinner board: its mines may all be pushed to its ends."""


def is_hopeless(grid: Grid, mines: int) -> bool:
    cells = grid.count
    if min(grid.width, grid.height) < NARROWEST or cells - mines < FEWEST_SAFE:
        return False
    return any(cells >= size and 100 * mines >= percent * cells for size, percent in LIMITS)


SLICE = 4096


def generate(setup: MinesSetup) -> Job[MinesLayout]:
    mined = (yield from lay(setup, setup.start)) if setup.start else None
    return MinesLayout(
        width=setup.width,
        height=setup.height,
        mines=setup.mines,
        mined=mined,
        start=setup.start,
        grid=setup.grid,
        mask=grid_of(setup).mask,
    )


def kept_clear(setup: MinesSetup, start: Cell) -> set[int]:
    """The cells that the first-click rule keeps mines out of."""
    cells = [] if setup.first_click == SAFE_RULE else grid_of(setup).around(start)
    return set(map(grid_of(setup).index, [start, *cells]))


def lay(setup: MinesSetup, start: Cell) -> Job[tuple[int, ...]]:
    """The mines for play that begins at `start`."""
    rng = Random(setup.seed)
    if setup.first_click != NO_GUESS:
        return (yield from _scatter(setup, start, rng))
    make = (
        no_guess.make if setup.grade == ANY else partial(grades.make, setup.grade, setup.hard_early)
    )
    making = make(grid_of(setup), start, rng, lambda: _scatter(setup, start, rng))
    hopeless = is_hopeless(grid_of(setup), setup.mines)
    mined = None if hopeless else (yield from making)
    if mined is None and setup.grade != ANY and not hopeless:
        message = _("No {grade} board of {width}×{height} with {mines} mines was found.")
        raise GaveUpError(
            message.format(
                grade=_(setup.grade), width=setup.width, height=setup.height, mines=setup.mines
            ),
            _("Play one of any grade"),
            replace(setup, grade=ANY, start=start),
        )
    if mined is None:
        message = _(
            "No board of {width}×{height} with {mines} mines was found that needs no guess. "
            "Use fewer mines, or the first-click rule 'opening'."
        )
        raise GaveUpError(
            message.format(width=setup.width, height=setup.height, mines=setup.mines),
            _("Play one that may need guesses"),
            replace(setup, first_click=OPENING, grade=ANY, start=start),
        )
    return mined


def _scatter(setup: MinesSetup, start: Cell, rng: Random) -> Job[tuple[int, ...]]:
    """Lay mines at random, with every allowed layout equally likely."""
    clear = kept_clear(setup, start)
    free = [index for index in grid_of(setup).indexes if index not in clear]
    mined = []
    for count in range(1, setup.mines + 1):
        mined.append(take(rng, free))
        if count % SLICE == 0:
            yield count / setup.mines
    return tuple(sorted(mined))
