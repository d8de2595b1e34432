"""`MazeLayout`: a maze's walls, start, goals and things, as plain values."""

from collections import Counter

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell
from components.grids import GRIDS, SQUARE, AnyGrid, Grid, make_grid
from game.core.layout import check_shape, require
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
    why_incomplete,
    why_no_fog,
)
from systems.grid import BoardGraph
from systems.search import open_strides


class MazeLayout(MarkedLayout, frozen=True, kw_only=True):
    walls: bytes
    """Each cell's walls as `Direction` bits, in reading order. The outer edge is all wall."""
    start: Cell
    goals: tuple[Cell, ...]
    gems: tuple[Cell, ...] = ()
    """The gems' cells. Every gem must be collected before a goal opens."""
    fog: bool = False
    grid: str = SQUARE
    mask: bytes = b""
    """The cells within its outline, as in `Grid`. Each hole has all its walls."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_shape(self, self.grid, self.mask, GRIDS)
        walls = self.walls
        require(len(walls) == self.geometry.slots, "the walls do not match the size")
        if self.geometry.is_plain:
            self._check_walls_at_once()
        else:
            self._check_walls()
        require(self.grid == SQUARE or not self.marks, "only squares can have a puzzle's things")
        require(0 < len(self.goals) <= len(walls), "a maze needs a goal")
        marks = (self.start, *self.goals, *self.gems)
        require(all(map(self.holds, marks)), "a mark is off the board")
        apart = set(self.gems) - {self.start, *self.goals}
        require(len(apart) == len(self.gems) <= MAX_GEMS, "each gem needs a cell of its own")
        self.check_marks(LEGEND, WITH_FIELDS)
        counts = Counter(mark for _, mark in self.marks)
        require(set(marks).isdisjoint(dict(self.marks)), "two things share a cell")
        require(all(counts[digit] in (0, 2) for digit in PAIRED), "a portal needs two ends")
        require(all(counts[mark] <= 1 for mark in SINGLE), "it has two of what may be only one")
        require(not why_incomplete(counts), "a mechanic lacks one of its marks")
        require(not (self.fog and why_no_fog(counts)), "it has something that cannot be in fog")

    def _check_walls(self) -> None:
        """A wall on only one of its two cells would stop the player but not the search."""
        grid, walls = self.geometry, self.walls
        require(
            all(sides | grid.all_sides == grid.all_sides for sides in set(walls)), "wrong sides"
        )
        shut = int.from_bytes(bytes(grid.table(lambda exits: grid.all_sides - sum(exits))))
        require(int.from_bytes(walls) & shut == shut, "the outer wall has a gap")
        strides = open_strides(grid, walls)
        both = all(-s in strides[cell + s] for cell, own in enumerate(strides) for s in own)
        require(both, "a wall has only one side")

    def _check_walls_at_once(self) -> None:
        """The same checks for a rectangle of squares, a whole side at a time, which is quicker."""
        walls, width = self.walls, self.width
        require(max(walls) <= ALL_SIDES, "a cell has more than four sides")
        edges = (
            (UP, walls[:width]),
            (DOWN, walls[-width:]),
            (LEFT, walls[::width]),
            (RIGHT, walls[width - 1 :: width]),
        )
        closed = all(sides & side for side, edge in edges for sides in edge)
        require(closed, "the outer wall has a gap")
        for side, back, step in ((RIGHT, LEFT, 1), (DOWN, UP, width)):
            own, theirs = (walls.translate(has_wall(way)) for way in (side, back))
            require(own[:-step] == theirs[step:], "a wall has only one side")

    @property
    def geometry(self) -> AnyGrid:
        return make_grid(self.width, self.height, self.grid, self.mask)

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
        return BoardGraph(self.geometry, self.walls)


def openings(grid: Grid, walls: bytes | bytearray) -> bytes:
    """How many ways out each cell has."""
    return bytes(walls).translate(bytes((grid.all_sides & ~n).bit_count() for n in range(256)))


def has_wall(side: int) -> bytes:
    """A table for `bytes.translate` that maps a cell's walls to whether it has one on `side`."""
    return bytes(bool(sides & side) for sides in range(256))
