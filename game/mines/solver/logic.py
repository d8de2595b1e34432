"""What the player can see, and the quick rules that follow from it."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Self

from components.grid import Cell
from components.grids import Grid
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.words import _
from game.mines.solver.lattice import Lattice

UNKNOWN, SAFE, OPEN, MINE, OUTSIDE = range(5)
"""What is known of a cell. A safe one has been deduced, but its number has not been seen."""

_NEAR = [(dx, dy) for dy in range(-2, 3) for dx in range(-2, 3) if dx or dy]


class ImpossibleError(GridcadeError):
    def __init__(self) -> None:
        super().__init__(_("impossible: no layout of the mines fits these numbers"))


def _bit(dx: int, dy: int) -> int:
    """A place in a 7×7 patch round a cell, so that near cells' patches line up with a shift."""
    return 1 << (dy + 3) * 8 + dx + 3


class Logic(Lattice):
    """What is known of each cell. A `number` here is a cell's `Lattice` index, not its clue."""

    def __init__(self, grid: Grid, mines: int) -> None:
        super().__init__(grid)
        self.mines = mines
        """How many mines have not been found yet."""
        self.unknown = grid.count
        self.safe: list[int] = []
        """The cells that are proved safe and wait to be opened."""
        self.edge: list[int] = []
        """Every number that touches an unknown cell, and some that no longer do."""
        state, shut = _blank(grid)
        self.state = bytearray(state)
        self.shut = list(shut)
        """Each cell's unknown neighbours, as bits."""
        self.need = [0] * len(state)
        """For each open cell, the mines among its unknown neighbours."""
        self.ring = [dy * self.stride + dx for dx, dy in self.around]
        self._ring = [(dy * self.stride + dx, _bit(-dx, -dy)) for dx, dy in self.around]
        self._near = [(dy * self.stride + dx, dy * 8 + dx) for dx, dy in _NEAR]
        self._steps = _steps(self.stride)
        self._singles: list[int] = []
        self._pairs: dict[int, None] = {}

    def copy(self) -> Self:
        other = copy(self)
        for name in ("safe", "edge", "state", "shut", "need", "_singles", "_pairs"):
            setattr(other, name, getattr(self, name).copy())
        return other

    def cells(self, state: int) -> Iterator[int]:
        number = self.state.find(state)
        while number >= 0:
            yield number
            number = self.state.find(state, number + 1)

    def unknown_around(self, number: int) -> list[int]:
        return [number + step for step in self._steps[self.shut[number]]]

    def clues(self) -> list[int]:
        """The numbers that touch an unknown cell."""
        self.edge = [number for number in self.edge if self.shut[number]]
        return self.edge

    def settle(self, number: int, state: int) -> None:
        """Record that an unknown cell is safe, or a mine."""
        states, shut, mine = self.state, self.shut, state == MINE
        states[number] = state
        self.unknown -= 1
        self.mines -= mine
        if state == SAFE:
            self.safe.append(number)
        for step, bit in self._ring:
            near = number + step
            shut[near] ^= bit
            if mine:
                self.need[near] -= 1
            if states[near] == OPEN:
                self._singles.append(near)

    def open(self, number: int, clue: int) -> None:
        if self.state[number] == UNKNOWN:
            self.settle(number, OPEN)
        self.state[number] = OPEN
        self.revise(number, clue)
        if self.shut[number]:
            self.edge.append(number)

    def revise(self, number: int, change: int) -> None:
        self.need[number] += change
        self._singles.append(number)

    def deduce(self, fully: bool = False, with_pairs: bool = True) -> None:
        """Apply the rules until nothing follows or, unless `fully`, a cell can be opened."""
        shut, need, singles, pairs = self.shut, self.need, self._singles, self._pairs
        while True:
            while singles:
                if self.state[number := singles.pop()] != OPEN:  # A repair has put a mine here.
                    continue
                count, wanted = shut[number].bit_count(), need[number]
                if not 0 <= wanted <= count:
                    raise ImpossibleError
                if 0 < wanted < count:
                    pairs[number] = None
                elif count:
                    self._settle_all(number, shut[number], MINE if wanted else SAFE)
            if self.safe and not fully:
                return
            if pairs and with_pairs:
                self._compare(pairs.popitem()[0])
            elif not 0 <= self.mines <= self.unknown:
                raise ImpossibleError
            elif self.unknown and self.mines in (0, self.unknown):
                state = MINE if self.mines else SAFE
                for number in list(self.cells(UNKNOWN)):
                    self.settle(number, state)
            else:
                return

    def _compare(self, number: int) -> None:
        """If one number needs so many more than another that its own cells must all be mines,
        then the other's own cells are all safe."""
        own, states, shut, need = self.shut[number], self.state, self.shut, self.need
        for step, shift in self._near if own else ():
            other = number + step
            if states[other] != OPEN or not (theirs := shut[other]):
                continue
            theirs = theirs << shift if shift > 0 else theirs >> -shift
            mined, safe, excess = own & ~theirs, theirs & ~own, need[number] - need[other]
            if excess < 0 or (excess == 0 and mined):
                mined, safe, excess = safe, mined, -excess
            if own & theirs and excess == mined.bit_count() and mined | safe:
                self._settle_all(number, mined, MINE)
                self._settle_all(number, safe, SAFE)
                self._singles.append(number)
                return

    def _settle_all(self, number: int, bits: int, state: int) -> None:
        for step in self._steps[bits]:
            self.settle(number + step, state)


class _Steps(dict[int, list[int]]):
    """Maps a patch's bits to offsets from its middle, worked out when first asked for."""

    stride = 0

    def __missing__(self, bits: int) -> list[int]:
        places = (place for place in range(bits.bit_length()) if bits >> place & 1)
        self[bits] = [(place // 8 - 3) * self.stride + place % 8 - 3 for place in places]
        return self[bits]


@cache
def _steps(stride: int) -> _Steps:
    steps = _Steps()
    steps.stride = stride
    return steps


@lru_cache(4)
def _blank(grid: Grid) -> tuple[bytes, list[int]]:
    """Each cell's state and unknown neighbours, before anything is known."""
    lattice = Lattice(grid)
    is_cell = lattice.marks()
    # Each number gets a byte with a bit for each neighbour, all at once as one long integer.
    cells, near = int.from_bytes(is_cell, "little"), 0
    for place, (dx, dy) in enumerate(lattice.around):
        shift = 8 * (dy * lattice.stride + dx)
        near |= (cells >> shift if shift > 0 else cells << -shift) << place
    patch = cache(
        lambda bits: sum(_bit(*to) for n, to in enumerate(lattice.around) if bits >> n & 1)
    )
    shut = list(map(patch, (near & cells * 255).to_bytes(lattice.size, "little")))
    return is_cell.translate(bytes([OUTSIDE, UNKNOWN]).ljust(256)), shut


@dataclass(frozen=True)
class Sight:
    """What the player can see: the open numbers, the flags and the total of mines."""

    grid: Grid
    mines: int
    numbers: dict[Cell, int]
    flags: frozenset[Cell] = frozenset()


def logic_of(sight: Sight) -> Job[Logic]:
    """A `Logic` with the numbers open and nothing deduced. Flags are not trusted, so left out."""
    logic = Logic(sight.grid, sight.mines)
    for count, (cell, clue) in enumerate(sight.numbers.items(), 1):
        logic.open(logic.number(cell), clue)
        if count % 1024 == 0:
            yield count / len(sight.numbers)
    return logic
