"""Measures the work in a minefield: its 3BV, openings and islands.

An opening is a connected group of zeros. 3BV, the fewest clicks that clear a board without
flags, is its openings plus the numbers that touch no zero. An island is a group of those numbers.

A set of cells is one big integer here, with a bit for each number of a `Lattice`, so that "and all
their neighbours" is a few shifts however large the board is.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

from components.grids import Grid
from game.mines.solver.lattice import Lattice

_RUN = re.compile("1+")


@dataclass(frozen=True)
class Workload:
    openings: int
    islands: int
    bv: int
    """3BV."""
    solved: int
    """The part of the 3BV that the opened cells have dealt with."""


def measure(
    grid: Grid, mines: Iterable[int], opened: Iterable[int] = (), seen: bool = False
) -> Workload:
    """Measure a board. Mines and opened cells are given by their index in reading order.

    With `seen`, a zero counts only once it is open, so `solved` gives nothing away.
    """
    lattice, width = Lattice(grid), grid.width
    board = int(lattice.marks()[::-1].translate(bytes.maketrans(b"\0\1", b"01")), 2)
    strides = [stride for dx, dy in lattice.around if (stride := dy * lattice.stride + dx) > 0]
    shifts = [lattice.number((0, y)) - y * width for y in range(grid.height)]

    def bits(indexes: Iterable[int]) -> int:
        digits = bytearray(b"0") * lattice.size
        for index in indexes:
            digits[index + shifts[index // width]] = ord("1")
        return int(digits[::-1], 2)

    def grown(cells: int) -> int:
        return reduce(or_, (cells << stride | cells >> stride for stride in strides), cells) & board

    mined, shut = bits(mines), board & ~bits(opened)
    zeros = board & ~grown(mined) & ~(shut if seen else 0)
    lone = board & ~grown(zeros) & ~mined
    openings, unfinished = _groups(zeros, shut, lattice)
    islands, _ = _groups(lone, 0, lattice)
    return Workload(
        openings,
        islands,
        bv=openings + lone.bit_count(),
        solved=openings - unfinished + (lone & ~shut).bit_count(),
    )


def _groups(cells: int, marked: int, lattice: Lattice) -> tuple[int, int]:
    """Count the connected groups of cells, and those of them that hold a marked cell."""
    text, marks = f"{cells:b}"[::-1], f"{marked:b}"[::-1]
    runs = [match.span() for match in _RUN.finditer(text)]
    leaders, stride = list(range(len(runs))), lattice.stride

    def leader(run: int) -> int:
        while leaders[run] != run:
            leaders[run] = leaders[leaders[run]]
            run = leaders[run]
        return run

    first = 0  # The first run in the row above that reaches far enough right to touch this one.
    for run, (start, end) in enumerate(runs):
        while runs[first][1] < start - stride + lattice.slant:
            first += 1
        above = first
        while runs[above][0] <= end - stride:
            leaders[leader(above)] = leader(run)
            above += 1
    touched = {leader(run) for run, (start, end) in enumerate(runs) if "1" in marks[start:end]}
    return sum(leader(run) == run for run in range(len(runs))), len(touched)
