"""`MazeLayout`: a maze's walls, start, goals and things, as plain values."""

from collections import Counter

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell
from game.core.layout import require
from game.core.legend import MarkedLayout, Placed
from game.maze.choices import MAX_GEMS
from game.maze.legend import (
    GEM,
    GOAL,
    LEGEND,
    PAIRED,
    PURE_RULES,
    PUZZLE_MARKS,
    SINGLE,
    START,
    WITH_FIELDS,
    against_fog,
)
from systems.grid import BoardGraph


class MazeLayout(MarkedLayout, frozen=True, kw_only=True):
    walls: bytes
    """Each cell's walls as `Direction` bits, in reading order. The outer edge is all wall."""
    start: Cell
    goals: tuple[Cell, ...]
    gems: tuple[Cell, ...] = ()
    """The gems' cells. Every gem must be collected before a goal opens."""
    fog: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        walls, width = self.walls, self.width
        require(len(walls) == width * self.height, "the walls do not match the size")
        require(max(walls) <= ALL_SIDES, "a cell has more than four sides")
        edges = (
            (UP, walls[:width]),
            (DOWN, walls[-width:]),
            (LEFT, walls[::width]),
            (RIGHT, walls[width - 1 :: width]),
        )
        closed = all(sides & side for side, edge in edges for sides in edge)
        require(closed, "the outer wall has a gap")
        require(0 < len(self.goals) <= len(walls), "a maze needs a goal")
        marks = (self.start, *self.goals, *self.gems)
        require(all(map(self.holds, marks)), "a mark is off the board")
        apart = set(self.gems) - {self.start, *self.goals}
        require(len(apart) == len(self.gems) <= MAX_GEMS, "each gem needs a cell of its own")
        # A wall on only one of its two cells would stop the player but not the search.
        for side, back, step in ((RIGHT, LEFT, 1), (DOWN, UP, width)):
            own, theirs = (walls.translate(has_wall(way)) for way in (side, back))
            require(own[:-step] == theirs[step:], "a wall has only one side")
        self.check_marks(LEGEND, WITH_FIELDS)
        counts = Counter(mark for _, mark in self.marks)
        require(set(marks).isdisjoint(dict(self.marks)), "two things share a cell")
        require(all(counts[digit] in (0, 2) for digit in PAIRED), "a portal needs two ends")
        require(all(counts[mark] <= 1 for mark in SINGLE), "it has two of what may be only one")
        require(not (self.fog and against_fog(counts)), "it has something that cannot be in fog")

    @property
    def is_puzzle(self) -> bool:
        return any(mark in PUZZLE_MARKS for _, mark in self.marks)

    @property
    def has_known_rules(self) -> bool:
        """Whether the solver has a `PureRule` for each mark in the maze."""
        return all(mark in PURE_RULES for _, mark in self.marks)

    def things(self) -> list[Placed]:
        """The cell and mark of everything in the maze, with the player last."""
        goals, gems = ([(cell, GOAL) for cell in self.goals], [(cell, GEM) for cell in self.gems])
        return [*self.marks, *goals, *gems, (self.start, START)]

    def graph(self) -> BoardGraph:
        return BoardGraph(self.width, self.height, self.walls)


def is_dead_end(sides: int) -> bool:
    return sides.bit_count() == 3


def has_wall(side: int) -> bytes:
    """A table for `bytes.translate` that maps a cell's walls to whether it has one on `side`."""
    return bytes(bool(sides & side) for sides in range(256))
