"""What would have made a game quicker: fewer flags, more chords, and less crossing of the board.

Each saving names the moves that it drops and the clicks that replace them. It rests on what the
numbers proved at the time, and the same cells end up open.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise, starmap
from math import dist
from operator import attrgetter

from msgspec import Struct

from components.grid import Cell
from components.grids import Grid
from game.mines.coach.clicks import CHORD, FLAG, OPEN, Click
from game.mines.coach.moves import BoardMove, is_proved
from game.mines.solver.logic import MINE, SAFE, Logic

FLAGS, CHORDS, DETOURS, WASTE = "flags", "chords", "detours", "waste"
FAR, NEAR = 7, 4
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


def click_of(move: BoardMove) -> Click:
    return Click(CHORD if move.chorded else OPEN if move.opens else FLAG, place_of(move))


class SpeedCoach:
    """Finds the clicks and pointer travel that a game could have saved.

    Call `look` before each move, and then `finish`.
    """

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
        self._safe_chords: dict[int, BoardMove] = {}
        """By index, the chords whose cells were all proved safe."""

    def look(
        self, index: int, logic: Logic, opened: Collection[Cell], flags: Collection[Cell]
    ) -> None:
        move = self._moves[index]
        if move.chorded and is_proved(logic, move.aimed):
            self._safe_chords[index] = move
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
        places = list(map(place_of, self._moves))
        here, there = places[index - 1 : index + 1]
        later = range(index + 1, len(places))
        for is_near, indexes in groupby(later, lambda n: dist(places[n], here) <= NEAR):
            visit = list(indexes)
            if (
                is_near
                and self._used.isdisjoint(visit)
                and self._could_do(visit, logic, opened, flags)
            ):
                route = [places[n] for n in visit]
                before, after = places[visit[0] - 1], places[visit[-1] + 1 : visit[-1] + 2]
                saved = _longer_by([before], route, after) - _longer_by([here], route, [there])
                better = tuple((index, click_of(self._moves[n])) for n in visit)
                yield Saving(DETOURS, index, frozenset(visit), better, saved)

    def _could_do(
        self, visit: Sequence[int], logic: Logic, opened: Collection[Cell], flags: Collection[Cell]
    ) -> bool:
        """Whether the numbers already prove some later moves right, and all of them would work."""
        flagged = set(flags)
        for move in (self._moves[index] for index in visit):
            place = place_of(move)
            touched = logic.grid.around(place) if move.chorded else [place]
            if not move.opens:
                flagged.add(place)
            if (move.chorded and place not in opened) or not all(
                logic.state[logic.number(cell)] == (MINE if cell in flagged else SAFE)
                and len(self._marks.get(cell, ())) <= 1
                and bool(self._marks.get(cell)) == (cell in flagged)
                for cell in touched
                if cell not in opened
            ):
                return False
        return True

    def finish(self, grid: Grid, mined: Collection[Cell]) -> None:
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
            if len(marks) != 1 or cell in wanted or cell not in mined:
                continue
            near = grid.around(cell)
            using = [(n, move) for n, move in chords if n > marks[0] and move.chorded in near]
            dropped = frozenset([*marks, *(n for n, _move in using)])
            better = tuple((n, Click(OPEN, aimed)) for n, move in using for aimed in move.aimed)
            if not self._used & dropped and all(n in self._safe_chords for n, _move in using):
                self._keep(Saving(FLAGS, using[0][0] if using else marks[0], dropped, better))


def _longer_by(start: list[Cell], by_way_of: list[Cell], end: list[Cell]) -> float:
    def length(route: list[Cell]) -> float:
        return sum(starmap(dist, pairwise(route)))

    return length(start + by_way_of + end) - length(start + end)
