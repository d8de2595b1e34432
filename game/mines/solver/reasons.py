"""The simplest reason why a cell must be safe, or must be a mine."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum

from components.grid import Cell
from game.core.jobs import Job
from game.mines.solver.counting import Clue, groups, tally
from game.mines.solver.logic import Logic

LONGEST_CHAIN = 40
CHAINS_TRIED = 3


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
    safe: list[Cell]
    mines: list[Cell]


def simplest(known: Logic, safe: Collection[int], mines: Collection[int]) -> Job[Reason]:
    """The simplest reason for any of `safe` or `mines`, given only what `known` has settled."""
    clues = {n: (tuple(known.unknown_around(n)), known.need[n]) for n in known.clues()}
    touching: dict[int, list[int]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            touching.setdefault(cell, []).append(number)

    def reason(kind: ReasonKind, *lists: Collection[int]) -> Reason:
        return Reason(kind, *([known.cell(n) for n in numbers] for numbers in lists))

    wanted = {*safe, *mines}
    for kind, found in (
        (ReasonKind.SINGLE, _singles(clues)),
        (ReasonKind.PAIR, _pairs(clues, touching)),
    ):
        useful = [step for step in found if not wanted.isdisjoint((*step[1], *step[2]))]
        if useful:  # One that opens a cell is of more use than one that only flags.
            return reason(kind, *min(useful, key=lambda step: not step[1]))
        yield 0
    local = _certain_in(clues.values())
    chains = []
    for target in [cell for cell in (*safe, *mines) if cell in local][:CHAINS_TRIED]:
        chains.append((_chain(target, clues, touching), target))
        yield 0
    if not chains:
        return reason(ReasonKind.TOTAL, (), safe, () if safe else mines)
    chain, target = min(chains, key=lambda found: len(found[0]))
    return reason(ReasonKind.CHAIN, chain, *(([target], []) if target in safe else ([], [target])))


_Step = tuple[Collection[int], Collection[int], Collection[int]]
"""The numbers, the cells that they prove safe, and those that they prove mined."""


def _singles(clues: dict[int, Clue]) -> Iterator[_Step]:
    for number, (cells, need) in clues.items():
        if need in (0, len(cells)):
            yield [number], () if need else cells, cells if need else ()


def _pairs(clues: dict[int, Clue], touching: dict[int, list[int]]) -> Iterator[_Step]:
    for first, (cells, need) in clues.items():
        for second in {number for cell in cells for number in touching[cell]}:
            others, other_need = clues[second]
            mined = [cell for cell in cells if cell not in others]
            if need - other_need == len(mined):
                yield [first, second], [cell for cell in others if cell not in cells], mined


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
