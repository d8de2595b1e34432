"""Makes and checks boards that can be cleared by logic alone.

A random board is played by the quick rules. Wherever they get stuck, a few mines are moved so that
one number gives way, and play goes on. Moving mines can spoil what was deduced before, so a board
is dealt only after a whole pass from the start that needed no repair.
"""

from collections.abc import Callable, Collection, Iterable
from random import Random

from components.grid import Cell
from components.grids import Grid
from game.core.jobs import Job, part
from game.mines.solver.logic import MINE, OPEN, OUTSIDE, SAFE, UNKNOWN, ImpossibleError, Logic
from game.mines.solver.odds import compute_odds
from systems.chance import below, take

BUDGET = 1_000_000
PASSES_ON_ANY_BOARD = 30
"""The budget is in cells played, not seconds, so that a seed gives one board on every machine."""
REPAIR_COST = 10
PATIENCE = 12
"""How many passes may do no better than the best so far, before a fresh board is tried."""


class HiddenMines:
    """The hidden side of a board. `Logic` is told a cell's number only when it opens that cell."""

    def __init__(self, logic: Logic, mined: Iterable[int]) -> None:
        self.mined = bytearray(len(logic.state))
        self.clues = [0] * len(logic.state)
        self._ring = logic.ring
        for index in mined:
            self.flip(logic.number(logic.grid.cell(index)))

    def flip(self, number: int) -> None:
        change = -1 if self.mined[number] else 1
        self.mined[number] += change
        for step in self._ring:
            self.clues[number + step] += change

    def play(self, logic: Logic, with_pairs: bool = True) -> Job[None]:
        """Open what is safe until nothing more follows from the quick rules."""
        report_at = logic.unknown - 1024
        logic.deduce(with_pairs=with_pairs)
        while logic.safe:
            while logic.safe:
                logic.open(number := logic.safe.pop(), self.clues[number])
            logic.deduce(with_pairs=with_pairs)
            if logic.unknown < report_at:
                report_at = logic.unknown - 1024
                yield 1 - logic.unknown / (logic.grid.count)

    def hard_step(self, logic: Logic) -> Job[bool | None]:
        """Settle all that the exact solver finds. None if it found nothing, but is not sure."""
        done = 1 - logic.unknown / (logic.grid.count)
        odds = yield from part(compute_odds(logic), done, done)
        safe, mines = odds.certain(0), odds.certain(1)
        for number in (*safe, *mines):
            logic.settle(number, MINE if number in mines else SAFE)
        return bool(safe or mines) or (False if odds.exact else None)


def needs_no_guess(grid: Grid, mined: Collection[int], start: Cell) -> Job[bool | None]:
    """Whether the exact solver clears the board. None if it got stuck on a partial answer."""
    logic = Logic(grid, len(mined))
    field = HiddenMines(logic, mined)
    logic.settle(logic.number(start), SAFE)
    while True:
        yield from field.play(logic)
        if not logic.unknown:
            return True
        if not (stepped := (yield from field.hard_step(logic))):
            return stepped


def make(
    grid: Grid,
    start: Cell,
    rng: Random,
    scatter: Callable[[], Job[Collection[int]]],
    with_pairs: bool = True,
) -> Job[tuple[int, ...] | None]:
    """The mines of a board that needs no guess, or none if the budget runs out first."""
    cells, spent = grid.count, 0
    budget = max(BUDGET, PASSES_ON_ANY_BOARD * cells)
    while spent < budget:
        mined = yield from part(scatter(), spent / budget, spent / budget)
        blank = Logic(grid, len(mined))
        blank.settle(blank.number(start), SAFE)
        field, fewest, patience = HiddenMines(blank, mined), cells, PATIENCE
        while patience and spent < budget:
            playing = RepairPass(field, blank.copy(), blank.number(start), rng).run(with_pairs)
            repairs = yield from part(playing, spent / budget, min(1, (spent + cells) / budget))
            if repairs == 0:
                return indexes_of(field, blank)
            spent += cells + REPAIR_COST * repairs
            fewest, patience = (repairs, PATIENCE) if repairs < fewest else (fewest, patience - 1)
    return None


class RepairPass:
    """One play through the board, repairing it on the way."""

    def __init__(self, field: HiddenMines, logic: Logic, start: int, rng: Random) -> None:
        self._field, self._logic, self._rng = field, logic, rng
        self._kept = {start, *(start + step for step in logic.ring)}
        self._untouched: list[int] | None = None
        self.hard_steps = 0
        self.left_at_first = 0
        """The safe cells that were still shut at the first hard step."""

    def run(self, with_pairs: bool = True, most_hard: int = 0) -> Job[int]:
        """Play the board, and count the repairs. Up to `most_hard` hard steps replace repairs."""
        logic, repairs = self._logic, 0
        while True:
            yield from self._field.play(logic, with_pairs)
            if not logic.unknown or repairs > logic.grid.count:
                return repairs
            if self.hard_steps < most_hard and (yield from self._try_hard_step()):
                continue
            self._repair()
            repairs += 1
            yield 1 - logic.unknown / (logic.grid.count)

    def _try_hard_step(self) -> Job[bool]:
        if not self.hard_steps:
            self.left_at_first = self._logic.unknown - self._logic.mines
        try:
            stepped = yield from self._field.hard_step(self._logic)
        except ImpossibleError:  # A repair has spoiled what was known. The next pass starts clean.
            return False
        self.hard_steps += bool(stepped)
        return bool(stepped)

    def _repair(self) -> None:
        """Make one number's unknown cells all mines or all safe, whichever moves fewer."""
        mined, rng = self._field.mined, self._rng
        cells = self._stuck_cells()
        mines = [number for number in cells if mined[number]]
        clear = [number for number in cells if not mined[number]]
        tie = len(mines) == len(clear) and rng.random() < 0.5
        for number in clear if 0 < len(clear) < len(mines) or tie or not mines else mines:
            partner = self._partner(not mined[number], cells)
            if partner is not None:
                self._flip(number)
                self._flip(partner)

    def _stuck_cells(self) -> list[int]:
        logic = self._logic
        while logic.edge:
            number = take(self._rng, logic.edge)
            if logic.shut[number] and logic.state[number] == OPEN:
                logic.edge.append(number)
                return logic.unknown_around(number)
        # What is left is walled in by mines, so one of those must go.
        unknown = list(logic.cells(UNKNOWN))
        walls = [n + step for n in unknown for step in logic.ring if logic.state[n + step] == MINE]
        return [take(self._rng, walls)]

    def _partner(self, mined: bool, cells: list[int]) -> int | None:
        """A cell to swap with. One that no number touches spoils nothing, so it comes first."""
        logic, field, rng = self._logic, self._field, self._rng
        if self._untouched is None:
            self._untouched = list(logic.cells(UNKNOWN))
        tries = 30
        while self._untouched and tries:
            number = take(rng, self._untouched)
            if logic.state[number] == UNKNOWN and all(
                logic.state[number + s] != OPEN for s in logic.ring
            ):
                self._untouched.append(number)
                tries -= 1
                if field.mined[number] == mined:
                    return number
        for _ in range(200):
            number = below(rng, len(logic.state))
            allowed = logic.state[number] != OUTSIDE and number not in self._kept
            if allowed and field.mined[number] == mined and number not in cells:
                return number
        return None

    def _flip(self, number: int) -> None:
        """Add or remove a mine, and bring what is known into line with it."""
        logic, field = self._logic, self._field
        field.flip(number)
        change = 1 if field.mined[number] else -1
        if logic.state[number] == UNKNOWN:
            logic.mines += change
            for near in (number + step for step in logic.ring):
                if logic.state[near] == OPEN:
                    logic.revise(near, change)
            return
        for step in logic.ring:  # An open neighbour's number changes with it, so needs the same.
            logic.need[number + step] -= change * (logic.state[number + step] != OPEN)
        if field.mined[number]:
            logic.state[number] = MINE
            logic.need[number] -= field.clues[number]
        else:
            logic.open(number, field.clues[number])


def indexes_of(field: HiddenMines, logic: Logic) -> tuple[int, ...]:
    """The field's mines as indexes in reading order, as a layout holds them."""
    found = (logic.cell(number) for number, mine in enumerate(field.mined) if mine)
    return tuple(map(logic.grid.index, found))
