"""ZiNi: the clicks that a greedy player needs, who knows the mines and may flag and chord."""

from components.grid import Cell
from game.core.jobs import Job
from game.mines.coach.snapshot import Snapshot

LARGEST = 50 * 50
"""The most cells for which ZiNi is worked out, since each click looks at every cell."""


def zini(board: Snapshot) -> Job[int | None]:
    if board.grid.count > LARGEST:
        return None
    order = sorted(cell for cell in board.grid.cells() if cell not in board.mined)
    near = {cell: board.around(cell) for cell in order}
    mines = {cell: board.mined.intersection(near[cell]) for cell in order}
    opens = _what_each_opens(board, order)
    unsolved, opened, flagged, clicks = set(opens.values()), set[Cell](), set[Cell](), 0
    solves = {cell: {opens[c] for c in (cell, *near[cell]) if c in opens} for cell in order}

    def gain(cell: Cell) -> int:
        return len(solves[cell] & unsolved) - len(mines[cell] - flagged) - 1 - (cell not in opened)

    while unsolved:
        cell = max(order, key=gain)
        if gain(cell) >= 0:
            clicks += (cell not in opened) + len(mines[cell] - flagged) + 1
            flagged |= mines[cell]
            cells = [other for other in (cell, *near[cell]) if other not in board.mined]
        else:
            clicks, cells = clicks + 1, [next(c for c in order if opens.get(c) in unsolved)]
        for other in cells:
            opened |= opens.get(other, {other})
            unsolved.discard(opens.get(other, frozenset()))
        yield len(opened) / len(order)
    return clicks


def without_flags(board: Snapshot) -> int:
    """The fewest clicks with no flag, which is the board's 3BV."""
    safe = [cell for cell in board.grid.cells() if cell not in board.mined]
    return len(set(_what_each_opens(board, safe).values()))


def _what_each_opens(board: Snapshot, safe: list[Cell]) -> dict[Cell, frozenset[Cell]]:
    """For each zero, its opening; and for each number that no opening reaches, itself."""
    zeros = {cell for cell in safe if board.mined.isdisjoint(board.around(cell))}
    opens: dict[Cell, frozenset[Cell]] = {}
    for cell in zeros:
        if cell not in opens:
            opening = board.opening([cell]).opened
            opens |= dict.fromkeys(opening & zeros, opening)
    reached = frozenset[Cell]().union(*set(opens.values()))
    return opens | {cell: frozenset([cell]) for cell in safe if cell not in reached}
