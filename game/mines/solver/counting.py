"""Counting the ways to lay mines round a connected group of numbers.

Cells that touch the same numbers form a box. The boxes are walked in an order that keeps few
numbers part-done at once, merging layouts that leave the same needs, and then walked back for each
box's share. Counts are kept for each number of mines used: a polynomial, held as one big integer
with a fixed number of bits for each term, so that adding and multiplying them is the machine's
work.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb

Clue = tuple[tuple[int, ...], int]
"""A number's unknown cells, and the mines among them."""
Box = tuple[list[int], tuple[int, ...]]
"""Some cells, and the clues that they all touch."""

MOST_STATES = 30_000
"""The most states for a group of 100 cells. A larger one gets fewer, as its counts are longer."""


@dataclass(frozen=True)
class Tally:
    """A group's counts of layouts. Each list is by the number of mines used, from `fewest` up."""

    fewest: int
    layouts: list[int]
    boxes: list[tuple[list[int], list[int]]]
    """Each box's cells, and the layouts in which any one of them is a mine."""


def groups(clues: Sequence[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Split clues into the groups that share no cell."""
    touching = _touching(clues)
    seen: set[int] = set()
    for first in range(len(clues)):
        if first not in seen:
            group = _spread(first, clues, touching)
            seen.update(group)
            yield tuple(sorted({clues[index] for index in group}))


def _touching(clues: Sequence[Clue]) -> dict[int, list[int]]:
    touching = defaultdict(list)
    for index, (cells, _) in enumerate(clues):
        for cell in cells:
            touching[cell].append(index)
    return touching


def _spread(first: int, clues: Sequence[Clue], touching: dict[int, list[int]]) -> list[int]:
    """The clues that can be reached from one, nearest first."""
    order, seen = [first], {first}
    for index in order:
        for cell in clues[index][0]:
            for other in touching[cell]:
                if other not in seen:
                    seen.add(other)
                    order.append(other)
    return order


def _boxes(clues: Sequence[Clue]) -> list[Box]:
    """The boxes in walking order: from one end, finishing the clue that is nearest to done."""
    touching = _touching(clues)
    cells_of = defaultdict(list)
    for cell, touched in touching.items():
        cells_of[tuple(touched)].append(cell)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for indexes in cells_of:
        for index in indexes:
            waiting[index].append(indexes)
    boxes, begun = [], {_spread(0, clues, touching)[-1]: None}
    while begun:
        indexes = waiting[min(begun, key=lambda index: len(waiting[index]))][0]
        boxes.append((cells_of[indexes], indexes))
        for index in indexes:
            waiting[index].remove(indexes)
            begun[index] = None
            if not waiting[index]:
                del begun[index]
    return boxes


@lru_cache(256)
def tally(clues: tuple[Clue, ...]) -> Tally | None:
    """Count a group's layouts. None if over budget; no layouts if the clues contradict."""
    boxes = _boxes(clues)
    cells = sum(len(box[0]) for box in boxes)
    bits, budget = cells + 4, MOST_STATES * 100**3 // max(100, cells) ** 3
    room = [len(clue[0]) for clue in clues]
    # A state is what each clue still needs, four bits a clue.
    forward = [{sum(need << 4 * index for index, (_, need) in enumerate(clues)): 1}]
    moves = []
    for box_cells, indexes in boxes:
        size, unit = len(box_cells), sum(1 << 4 * index for index in indexes)
        ways = [comb(size, mines) for mines in range(size + 1)]
        for index in indexes:
            room[index] -= size
        limits = [(4 * index, room[index]) for index in indexes]
        following: dict[int, int] = defaultdict(int)
        made = []
        for state, counts in forward[-1].items():
            least, most = 0, size
            for shift, left in limits:
                need = state >> shift & 15
                most = need if need < most else most
                least = need - left if need - left > least else least
            for mines in range(least, most + 1):
                following[after := state - mines * unit] += counts * ways[mines] << mines * bits
                made.append((state, mines, ways[mines], after))
        forward.append(following)
        moves.append(made)
        if (budget := budget - len(following)) < 0:
            return None
    total = forward.pop().get(0, 0)
    if not total:
        return Tally(0, [], [])
    fewest, most = ((total & -total).bit_length() - 1) // bits, total.bit_length() // bits

    def terms(counts: int, divisor: int = 1) -> list[int]:
        return [(counts >> n * bits & (1 << bits) - 1) // divisor for n in range(fewest, most + 1)]

    shares, backward = [], {0: 1}
    for (box_cells, _), before, made in zip(boxes[::-1], forward[::-1], moves[::-1], strict=True):
        earlier: dict[int, int] = defaultdict(int)
        mined = 0
        for state, mines, choices, after in made:
            if after in backward:
                counts = backward[after] * choices << mines * bits
                earlier[state] += counts
                if mines:
                    mined += before[state] * mines * counts
        shares.append((box_cells, terms(mined, len(box_cells))))
        backward = earlier
    return Tally(fewest, terms(total), shares)
