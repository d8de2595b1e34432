"""The deductions that people make, from one, two or three numbers, and their names."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from components.grid import Cell
from components.grids import SQUARE
from game.core.words import N_
from game.mines.coach.situation import Cells, ShownNumber, Situation

SINGLE, ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE = "single", "1-1", "1-2", "1-2-1", "1-2-2-1"
HOLE, PAIR, CORNER, CHAIN, COUNTING = "hole", "pair", "corner", "chain", "counting"
PATTERNS = {
    SINGLE: N_("Single numbers"),
    ONE_ONE: N_("1-1"),
    ONE_TWO: N_("1-2"),
    ONE_TWO_ONE: N_("1-2-1"),
    ONE_TWO_TWO_ONE: N_("1-2-2-1"),
    HOLE: N_("Hole"),
    PAIR: N_("Pair"),
    CORNER: N_("Corner"),
    CHAIN: N_("Chain"),
    COUNTING: N_("Counting"),
}
"""Each pattern's title, by its name."""
ROWS = {ONE_TWO_TWO_ONE: (1, 2, 2, 1), ONE_TWO_ONE: (1, 2, 1)}
NONE: Cells = frozenset()


class Deduction(Struct, frozen=True):
    main: ShownNumber
    others: tuple[ShownNumber, ...]
    """The other numbers. Each shares some of `main`'s cells, and no two share the same cell."""
    safe: Cells
    mines: Cells
    at_most: bool = False
    """True if the other numbers limit the mines in the shared cells; False if they supply them."""

    @property
    def numbers(self) -> tuple[ShownNumber, ...]:
        return (*self.others, self.main)


def singles(position: Situation) -> Iterator[Deduction]:
    for number in position.numbers.values():
        if number.cells and number.need == 0:
            yield Deduction(number, (), number.cells, NONE)
        elif number.cells and number.need == len(number.cells):
            yield Deduction(number, (), NONE, number.cells)


def pairs(position: Situation) -> Iterator[Deduction]:
    """Deductions from two overlapping numbers. If either gives mines, that one is `main`."""
    for main in position.numbers.values():
        for other in position.overlapping(main):
            own, theirs = main.cells - other.cells, other.cells - main.cells
            if own and main.need - other.need == len(own):
                yield Deduction(main, (other,), theirs, own, at_most=True)
            elif own and not theirs and main.need == other.need:
                yield Deduction(main, (other,), own, NONE)


def triples(position: Situation) -> Iterator[Deduction]:
    """Deductions from one number and two others that each share a separate part of its cells."""
    for main in position.numbers.values():
        for others in combinations(position.overlapping(main), 2):
            first, second = (other.cells & main.cells for other in others)
            if not first.isdisjoint(second) or (others[0].cells & others[1].cells):
                continue
            own = main.cells - first - second
            theirs = (others[0].cells | others[1].cells) - main.cells
            spare = main.need - others[0].need - others[1].need
            if spare == len(own) and own | theirs:
                yield Deduction(main, others, theirs, own, at_most=True)
            elif spare == -len(theirs) and own | theirs:
                yield Deduction(main, others, own, theirs)


def pattern_of(position: Situation, found: Deduction) -> str:
    main, others = found.main, found.others
    if not others:
        return SINGLE
    if position.sight.grid.name != SQUARE:  # The other names are for shapes that squares make.
        return CHAIN if len(others) == 2 else PAIR
    if len(others) == 2:
        shares = [len(other.cells & main.cells) for other in others]
        return CORNER if (len(main.cells), shares) == (5, [2, 2]) else CHAIN
    for name, needs in ROWS.items():
        if _row(position, main, others[0], needs):
            return name
    if (main.need, others[0].need) == (1, 1):
        return ONE_ONE if _run_along_a_wall(main, others[0]) else HOLE
    return ONE_TWO if (main.need, others[0].need) == (2, 1) else PAIR


def is_reduced(position: Situation, found: Deduction) -> bool:
    """Whether the pattern shows only once known mines are taken off one of its numbers."""
    needs = ROWS.get(pattern_of(position, found))
    numbers = _row(position, found.main, found.others[0], needs) if needs else found.numbers
    return any(number.need != number.value for number in numbers)


def _side_by_side(first: Cell, second: Cell) -> tuple[int, int] | None:
    step = (second[0] - first[0], second[1] - first[1])
    return step if abs(step[0]) + abs(step[1]) == 1 else None


def _in_one_line(cells: Cells, along: tuple[int, int], beside: Cell) -> bool:
    across = 1 if along[0] else 0
    lines = {cell[across] for cell in cells}
    return len(lines) == 1 and beside[across] not in lines


def _run_along_a_wall(outer: ShownNumber, inner: ShownNumber) -> bool:
    along = _side_by_side(outer.at, inner.at)
    return along is not None and _in_one_line(inner.cells, along, inner.at)


def _row(
    position: Situation, two: ShownNumber, one: ShownNumber, needs: tuple[int, ...]
) -> list[ShownNumber]:
    """The line of numbers with `needs` that `one` and `two` begin, if it faces one shut row."""
    if not (along := _side_by_side(one.at, two.at)):
        return []
    places = ((one.at[0] + n * along[0], one.at[1] + n * along[1]) for n in range(len(needs)))
    line = [position.numbers[at] for at in places if at in position.numbers]
    if tuple(number.need for number in line) != needs:
        return []
    faced = NONE.union(*(number.cells for number in line))
    is_flat = _in_one_line(faced, along, one.at) and all(len(n.cells) == 3 for n in line[1:-1])
    return line if is_flat else []
