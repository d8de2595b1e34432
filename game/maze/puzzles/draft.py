"""A puzzle that is being made, and the small changes that are tried on it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Self, TypeVar

from msgspec import Struct

from components.grid import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP, Direction
from components.maze import Puzzle
from game.core.draft import enclosed
from game.core.values import replace
from game.maze.choices import MazeSetup
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, MECHANICS, PAIRED, SINGLE, START, WITH_FIELDS
from game.maze.mechanic import Room
from game.maze.puzzles.solver import puzzle_from
from systems.chance import below, take

T = TypeVar("T")

PLACING = {name: each.placing for name, each in MECHANICS.items() if each.placing}
SHEETS = tuple(mark for name in PLACING if PLACING[name].is_sheet for mark in MECHANICS[name].marks)
WALL_SHARE = 0.24


def _any_of(rng: Random, items: Sequence[T]) -> T:
    return items[below(rng, len(items))]


class PuzzleDraft(Struct, frozen=True):
    """A puzzle's walls and marks during generation. Cells are indices in reading order."""

    width: int
    walls: bytes
    marks: dict[int, str]

    @classmethod
    def scattered(cls, setup: MazeSetup, rng: Random) -> Self:
        width, count = setup.width, setup.width * setup.height
        edge = enclosed(width, bytes(count))
        free = list(range(count))
        draft = cls(width, edge, {take(rng, free): m for m in _first_marks(setup, rng)[:count]})
        share = WALL_SHARE if setup.puzzle[1:] else PLACING[setup.puzzle[0]].walls_alone
        for cell, way in draft.borders():
            draft = draft.flipped(cell, way) if rng.random() < share else draft
        return draft

    def puzzle(self) -> Puzzle:
        return puzzle_from(self.width, self.walls, self.marks.items())

    def layout(self, fog: bool = False) -> MazeLayout:
        """The draft as a layout, with its portals numbered from 1 in reading order."""
        things = [(divmod(cell, self.width)[::-1], m) for cell, m in sorted(self.marks.items())]
        numbers: dict[str, str] = {}
        for own in (each.marks for each in MECHANICS.values() if each.is_paired):
            numbers |= zip(dict.fromkeys(m for _, m in things if m in own), own, strict=False)
        return MazeLayout(
            width=self.width,
            height=len(self.walls) // self.width,
            walls=self.walls,
            start=next(cell for cell, mark in things if mark == START),
            goals=tuple(cell for cell, mark in things if mark == GOAL),
            gems=tuple(cell for cell, mark in things if mark == GEM),
            fog=fog,
            marks=tuple((cell, numbers.get(m, m)) for cell, m in things if m not in WITH_FIELDS),
        )

    def borders(self) -> list[tuple[int, Direction]]:
        """Each place inside the board where a wall could be."""
        cells = range(len(self.walls))
        return [(cell, way) for cell in cells for way in (RIGHT, DOWN) if self._beside(cell, way)]

    def _beside(self, cell: int, way: Direction) -> list[int]:
        """The next cell that way, if there is one."""
        near = cell + {UP: -self.width, RIGHT: 1, DOWN: self.width, LEFT: -1}[way]
        in_line = way in (UP, DOWN) or near // self.width == cell // self.width
        return [near] if in_line and 0 <= near < len(self.walls) else []

    def flipped(self, cell: int, way: Direction) -> Self:
        walls = bytearray(self.walls)
        for near in self._beside(cell, way):
            walls[cell] ^= way
            walls[near] ^= OPPOSITE[way]
        return replace(self, walls=bytes(walls))

    def without(self, marks: str) -> Self:
        return replace(self, marks={c: mark for c, mark in self.marks.items() if mark not in marks})

    def marked(self, cell: int, mark: str) -> Self:
        """A copy with a cell's mark set. An empty mark clears the cell."""
        return replace(self, marks={c: m for c, m in (self.marks | {cell: mark}).items() if m})

    def clutter(self) -> int:
        """Score how busy the board looks. Ice counts by its perimeter, which favours patches."""
        marks, width, count = self.marks, self.width, len(self.walls)
        walls = int.from_bytes(self.walls).bit_count() // 2 - width - count // width
        ice = {cell for cell, mark in marks.items() if mark in SHEETS}
        ice_edges = sum(
            (cell % width > 0 and cell - 1 not in ice)
            + (cell % width < width - 1 and cell + 1 not in ice)
            + (cell >= width and cell - width not in ice)
            + (cell < count - width and cell + width not in ice)
            for cell in ice
        )
        return 2 * walls + 2 * (len(marks) - len(ice)) + ice_edges

    def changed(self, rng: Random, mechanics: Sequence[str], route: Sequence[int]) -> Self:
        """A copy with one wall or mark changed at random, on the route about half the time."""
        count = len(self.walls)
        cell = _any_of(rng, route) if route and rng.random() < 0.5 else below(rng, count)
        mark, roll = self.marks.get(cell, ""), rng.random()
        for name in mechanics:
            if (repainted := PLACING[name].repaint(mark, roll, rng)) is not None:
                return self.marked(cell, repainted)
        if roll < 0.75:
            return self.flipped(cell, _any_of(rng, DIRECTIONS))
        other = _any_of(rng, [other for other, its in self.marks.items() if its not in SHEETS])
        return self.marked(other, mark).marked(cell, self.marks[other])

    def simplifications(self) -> list[tuple[int, int]]:
        """The places to try `simpler` on: each wall, and then each cell."""
        walls = [(cell, int(way)) for cell, way in self.borders() if self.walls[cell] & way]
        return [*walls, *((cell, 0) for cell in range(len(self.walls)))]

    def simpler(self, cell: int, side: int) -> Iterator[Self]:
        """Less cluttered drafts: without a wall or, if `side` is 0, a mark or a hole in the ice."""
        mark = self.marks.get(cell, "")
        if side:
            tries = [self.flipped(cell, Direction(side))]
        elif mark and mark in PAIRED:
            tries = [self.without(mark)]
        elif mark and mark in WITH_FIELDS + SINGLE:
            tries = []
        else:
            tries = [
                self.marked(cell, new) for new in ("", *SHEETS) if new in ("", *self.marks.values())
            ]
        clutter = self.clutter()
        return (draft for draft in tries if draft.clutter() < clutter)


def _first_marks(setup: MazeSetup, rng: Random) -> list[str]:
    """A new draft's marks. Each mechanic gets fewer, the more mechanics share the board."""
    cells = setup.width * setup.height
    share = min(cells, 100) // len(setup.puzzle)
    room = Room(cells, len(setup.puzzle), share, [rng.random() for _ in range(1 + share // 6)])
    scattered = (PLACING[name].scatter(room) for name in reversed(setup.puzzle))
    return [START, GOAL, *GEM * setup.gems, *"".join(scattered)]
