"""The four grades of a no-guess board: finding a board's, and making a board of one.

A board is played by the simplest rule that still gives anything. `easy` needs only one number at a
time, or the counter; `medium` needs the pair rule too. Each time that those are stuck and the exact
solver is not is a hard step: `hard` has one or two, and `evil` has more.
"""

from collections.abc import Callable, Collection
from random import Random

from components.grid import Cell
from components.grids import Grid
from game.core.jobs import Job, part
from game.mines.generate import no_guess
from game.mines.generate.no_guess import HiddenMines, RepairPass, indexes_of
from game.mines.layout import EASY, EVIL, HARD, MEDIUM
from game.mines.solver.logic import OPEN, OUTSIDE, SAFE, UNKNOWN, Logic
from systems.chance import take

HARD_STEPS = {HARD: range(1, 3), EVIL: range(3, 100)}
MOST_MEDIUM_TRIES = 200
BUDGET = 2_000_000
"""The most work for one search, in cells played, as in `no_guess`."""
EARLY = 0.2
"""The share of the safe cells that are still shut, at a hard step that comes early."""
PASS_COST = 60
PATIENCE = 6
"""How many passes with repairs are tried before starting from a fresh board."""
PLANTING_TRIES = 60
REACH, THICK = 2, 0.3

Scatter = Callable[[], Job[Collection[int]]]


def grade(grid: Grid, mined: Collection[int], start: Cell) -> Job[str | None]:
    """The board's grade. None if it needs a guess, or is too large to tell."""
    return grade_on(Logic(grid, len(mined)), mined, start)


def grade_on(logic: Logic, mined: Collection[int], start: Cell) -> Job[str | None]:
    """Grade a board by playing it on a blank `logic`, which is left where play got stuck."""
    field, steps = HiddenMines(logic, mined), 0
    logic.settle(logic.number(start), SAFE)
    yield from field.play(logic, with_pairs=False)
    if not logic.unknown:
        return EASY
    while True:
        yield from field.play(logic)
        if not logic.unknown:
            return MEDIUM if not steps else HARD if steps in HARD_STEPS[HARD] else EVIL
        if not (yield from field.hard_step(logic)):
            return None
        steps += 1


def make(
    wanted: str, is_early: bool, grid: Grid, start: Cell, rng: Random, scatter: Scatter
) -> Job[tuple[int, ...] | None]:
    """The mines of a board of this grade, or none if the budget runs out first."""
    if wanted in HARD_STEPS:
        return (yield from _make_hard(HARD_STEPS[wanted], is_early, grid, start, rng, scatter))
    for _ in range(1 if wanted == EASY else max(1, min(MOST_MEDIUM_TRIES, BUDGET // grid.count))):
        mined = yield from no_guess.make(grid, start, rng, scatter, wanted != EASY)
        if mined is None or (yield from grade(grid, mined, start)) == wanted:
            return mined
    return None


def _make_hard(
    steps: range, is_early: bool, grid: Grid, start: Cell, rng: Random, scatter: Scatter
) -> Job[tuple[int, ...] | None]:
    """Plant the hard steps one behind another, and repair the rest as for any no-guess board."""
    cells, spent = grid.count, 0
    budget = max(BUDGET, no_guess.PASSES_ON_ANY_BOARD * cells)
    while spent < budget:
        mined = yield from part(scatter(), spent / budget, spent / budget)
        blank = Logic(grid, len(mined))
        blank.settle(blank.number(start), SAFE)
        field = HiddenMines(blank, mined)
        if steps[0] > 1 or is_early:
            planting = _plant(field, blank, steps[0], rng)
            planted, tries = yield from part(planting, spent / budget, spent / budget)
            spent += (cells + PASS_COST) * tries
            if not planted:
                continue
        for _ in range(PATIENCE):
            playing = RepairPass(field, blank.copy(), blank.number(start), rng)
            share = min(1, spent / budget)
            repairs = yield from part(playing.run(most_hard=steps[-1]), share, share)
            spent += cells + PASS_COST * (1 + repairs + playing.hard_steps)
            is_late = is_early and playing.left_at_first < EARLY * (cells - len(mined))
            if repairs == 0 and playing.hard_steps in steps and not is_late:
                return indexes_of(field, blank)
            if repairs == 0 or spent >= budget:
                break
    return None


def _plant(field: HiddenMines, logic: Logic, steps: int, rng: Random) -> Job[tuple[bool, int]]:
    """Move the mines ahead until play soon meets a hard step. Returns (success, tries).

    Hard steps that are open at the same time count as one, so each must lie behind the last.
    """
    tries = 0
    for left in reversed(range(steps)):
        room_needed, (near, far) = logic.unknown * left // (left + 2), _ahead(logic)
        for _ in range(PLANTING_TRIES):
            tries += 1
            _lay_anew(field, near, far, rng)
            trial = logic.copy()
            yield from field.play(trial)
            if trial.unknown > room_needed and (yield from field.hard_step(trial)):
                logic = trial
                break
            yield 0
        else:
            return False, tries
    return True, tries


def _ahead(logic: Logic) -> tuple[list[int], list[int]]:
    """The cells that no number touches: those that play comes to next, and the others."""
    state, ring = logic.state, logic.ring
    is_first = OPEN not in state
    kept = {n + step for n in logic.cells(SAFE if is_first else OPEN) for step in ring}
    free = [number for number in logic.cells(UNKNOWN) if number not in kept]
    near = set(logic.cells(SAFE))
    for _ in range(REACH + is_first):
        near = {n + step for n in near for step in ring if state[n + step] != OUTSIDE}
    return [n for n in free if n in near], [n for n in free if n not in near]


def _lay_anew(field: HiddenMines, near: list[int], far: list[int], rng: Random) -> None:
    """Lay these cells' mines again, thicker in `near`: hard steps are rare among sparse mines."""
    mines = [number for number in (*near, *far) if field.mined[number]]
    even = len(mines) * len(near) / max(1, len(near) + len(far))
    count = min(len(mines), max(round(THICK * len(near)), round(even), len(mines) - len(far)))
    near, far = near[:], far[:]
    for number in (*mines, *(take(rng, near if n < count else far) for n in range(len(mines)))):
        field.flip(number)
