"""What would have made a game quicker: fewer flags, more chords, and less crossing of the board.

Each saving names the moves that it drops and the clicks that replace them. It rests on what the
numbers proved at the time, and the same cells end up open.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import dist
from operator import attrgetter

from msgspec import Struct

from components.grid import Cell
from components.grids import Grid
from game.mines.coach.clicks import CHORD, FLAG, OPEN, Click
from game.mines.coach.moves import BoardMove
from game.mines.solver.logic import MINE, SAFE, Logic

FLAGS, CHORDS, DETOURS = "flags", "chords", "detours"
FAR, NEAR = 10, 3
"""In cells: a crossing of the board, and the same neighbourhood."""


class Saving(Struct, frozen=True):
    habit: str
    at: int
    """The index of the move at which the better clicks begin."""
    dropped: frozenset[int]
    better: tuple[tuple[int, Click], ...]
    """Each with the index of the move that it goes before."""
    cells: float = 0
    """The pointer's travel that it saves."""

    @property
    def clicks(self) -> int:
        return len(self.dropped) - len(self.better)


def place_of(move: BoardMove) -> Cell:
    return move.chorded or move.aimed[0]


class SpeedCoach:
    """Is shown each move in turn, before it is made."""

    def __init__(self, moves: Sequence[BoardMove]) -> None:
        self.savings: list[Saving] = []
        self._moves, self._used = moves, set[int]()
        self._singles = {m.aimed[0]: n for n, m in enumerate(moves) if m.opens and not m.chorded}
        self._marks: dict[Cell, list[int]] = defaultdict(list)
        """The moves that put a mark on each cell, or took one off."""
        for index, move in enumerate(moves):
            self._marks[place_of(move)] += [index] * (not move.opens)
        self._chosen = {cell for move in moves if move.opens for cell in move.aimed}
        self._ever_flags = any(self._marks.values())

    def look(
        self, index: int, logic: Logic, opened: Collection[Cell], flags: Collection[Cell]
    ) -> None:
        move = self._moves[index]
        if self._ever_flags and move.opens and not move.chorded and index not in self._used:
            numbers = (cell for cell in logic.grid.around(move.aimed[0]) if cell in opened)
            chords = (self._chord(index, number, logic, opened, flags) for number in numbers)
            self._keep(max(filter(None, chords), key=attrgetter("clicks"), default=None))
        if index and dist(place_of(self._moves[index - 1]), place_of(move)) >= FAR:
            detours = self._detours(index, logic, opened, flags)
            self._keep(max(detours, key=attrgetter("cells"), default=None))

    def _keep(self, saving: Saving | None) -> None:
        if saving and (saving.clicks > 0 or saving.cells >= FAR):
            self.savings.append(saving)
            self._used |= saving.dropped

    def _chord(
        self,
        index: int,
        number: Cell,
        logic: Logic,
        opened: Collection[Cell],
        flags: Collection[Cell],
    ) -> Saving | None:
        shut = [cell for cell in logic.grid.around(number) if cell not in opened]
        safe, mines = ([c for c in shut if logic.state[logic.number(c)] == s] for s in (SAFE, MINE))
        if len(safe) + len(mines) < len(shut) or any(cell in flags for cell in safe):
            return None
        lacking = [cell for cell in mines if cell not in flags]
        later = {n for cell in lacking for n in self._marks[cell] if n >= index}
        if any(len(self._marks[cell]) > 1 for cell in shut):  # They changed their mind there.
            return None
        if self._chosen.intersection(lacking):  # That is the mine that ended the game.
            return None
        clicked = {self._singles[cell] for cell in safe if cell in self._singles}
        if index not in clicked or self._used & (dropped := frozenset(clicked | later)):
            return None
        better = (*(Click(FLAG, cell) for cell in lacking), Click(CHORD, number))
        return Saving(CHORDS, index, dropped, tuple((index, click) for click in better))

    def _detours(
        self, index: int, logic: Logic, opened: Collection[Cell], flags: Collection[Cell]
    ) -> Iterator[Saving]:
        """The pointer is about to leave. What was there to do here, that it later came back for?"""
        here, there = map(place_of, self._moves[index - 1 : index + 1])
        for cell, later in self._singles.items():
            if later <= index or later in self._used or dist(cell, here) > NEAR or cell in flags:
                continue
            if logic.state[logic.number(cell)] == SAFE:
                before, _cell, *after = map(place_of, self._moves[later - 1 : later + 2])
                saved = _longer_by(before, cell, *after) - _longer_by(here, cell, there)
                yield Saving(
                    DETOURS, index, frozenset([later]), ((index, Click(OPEN, cell)),), saved
                )

    def finish(self, grid: Grid) -> None:
        """Find the flags that no chord needed, or whose chords saved no click."""
        wanted = {
            c
            for s in self.savings
            for _at, click in s.better
            for c in grid.around(click.cell)
            if click.kind == CHORD
        }
        chords = [(n, move) for n, move in enumerate(self._moves) if move.chorded]
        for cell, marks in self._marks.items():
            if len(marks) != 1 or cell in wanted:
                continue
            near = grid.around(cell)
            using = [(n, move) for n, move in chords if n > marks[0] and move.chorded in near]
            dropped = frozenset([*marks, *(n for n, _move in using)])
            better = tuple((n, Click(OPEN, aimed)) for n, move in using for aimed in move.aimed)
            if not self._used & dropped:
                self._keep(Saving(FLAGS, marks[0], dropped, better))


def _longer_by(start: Cell, by_way_of: Cell, end: Cell | None = None) -> float:
    return dist(start, by_way_of) + (dist(by_way_of, end) - dist(start, end) if end else 0)
