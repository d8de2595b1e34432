"""The simplest reason why a cell must be a mine."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from components.grid import Cell
from game.core.jobs import Job
from game.mines.solver.counting import Clue, groups, tally
from game.mines.solver.logic import Logic

LONGEST_CHAIN = 40


class ReasonKind(Enum):
    SINGLE = 0
    PAIR = 1
    CHAIN = 2
    TOTAL = 3


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    clues: list[Cell]
    """The numbers that force the result. Of a pair, the first is the one that needs more mines."""


def simplest(known: Logic, mine: int) -> Job[Reason]:
    """The simplest reason why a cell is a mine, given only what `known` has settled."""
    clues = {n: (tuple(known.unknown_around(n)), known.need[n]) for n in known.clues()}
    touching: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching.setdefault(cell, []).append(number)

    def reason(kind: ReasonKind, *numbers: int) -> Reason:
        return Reason(kind, list(map(known.cell, numbers)))

    beside = touching.get(mine, [])
    for number in beside:
        if clues[number][1] == len(clues[number][0]):
            return reason(ReasonKind.SINGLE, number)
    for first in beside:
        cells, need = clues[first]
        for second in {number for cell in cells for number in touching[cell]}:
            others, other_need = clues[second]
            if mine not in others and need - other_need == len(set(cells) - set(others)):
                return reason(ReasonKind.PAIR, first, second)
    yield 0
    if mine in _certain_in(clues.values()):
        return reason(ReasonKind.CHAIN, *_chain(mine, clues, touching))
    return reason(ReasonKind.TOTAL)


def _certain_in(clues: Collection[Clue]) -> set[int]:
    """The cells that some clues settle, whatever the total."""
    certain = set()
    for group in groups(list(clues)):
        if counted := tally(group):
            for cells, mined in counted.boxes:
                if not any(mined) or mined == counted.layouts:
                    certain.update(cells)
    return certain


def _chain(target: int, clues: dict[int, Clue], touching: dict[int, list[int]]) -> list[int]:
    """The numbers that force `target`: widen round it until they do, then drop the needless."""

    def forces(numbers: Collection[int]) -> bool:
        return target in _certain_in([clues[number] for number in numbers])

    chain = list(touching[target])
    while not forces(chain):
        wider = dict.fromkeys(
            chain + [n for c in chain for cell in clues[c][0] for n in touching[cell]]
        )
        if len(wider) in (len(chain), 0) or len(chain) > LONGEST_CHAIN:
            return list(wider)
        chain = list(wider)
    for number in chain[::-1]:
        if forces(fewer := [other for other in chain if other != number]):
            chain = fewer
    return chain
