"""Clicks as plain values: what they do to a position, and the fewest that clear one."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from components.grid import Cell
from game.core.jobs import Job
from game.core.values import replace
from game.mines.coach.snapshot import Snapshot

OPEN, FLAG, CHORD = "open", "flag", "chord"
PICTURES = {OPEN: "mines/hint_safe", FLAG: "mines/hint_mine", CHORD: "mines/hint_clue"}


class Click(NamedTuple):
    kind: str
    cell: Cell


def marks_for(some: Iterable[Click]) -> dict[Cell, str]:
    return {click.cell: PICTURES[click.kind] for click in some}


def chord_on(board: Snapshot, number: Cell) -> list[Click]:
    """The flags that a number lacks, and then the chord."""
    lacking = sorted(board.mined.intersection(board.around(number)) - board.flags)
    return [*(Click(FLAG, mine) for mine in lacking), Click(CHORD, number)]


def fewest_clicks(board: Snapshot) -> Job[list[Click]]:
    """The shortest list of clicks that clears a position.

    It reads the mines, so use it only where the numbers prove them all.
    """
    cells = sorted(set(board.grid.cells()) - board.mined)
    queue: list[tuple[int, int, list[Click], Snapshot]] = [(0, 0, [], board)]
    seen, order = set[Snapshot](), count(1)
    while not queue[0][3].is_cleared:
        _cost, _order, made, now = heappop(queue)
        if now in seen:
            continue
        seen.add(now)
        for cell in cells:
            if cell not in now.opened:
                more, after = [Click(OPEN, cell)], now.opening([cell])
            elif len(shut := set(now.around(cell)) - now.opened - now.mined) > 1:
                more = chord_on(now, cell)
                after = replace(now, flags=now.flags.union(c.cell for c in more[:-1])).opening(shut)
            else:
                continue
            heappush(queue, (len(made) + len(more), next(order), made + more, after))
        yield 0
    return queue[0][2]
