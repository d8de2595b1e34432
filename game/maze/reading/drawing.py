"""What a reader finds in a drawing of a maze."""

from dataclasses import dataclass, field

from components.grid import Cell
from game.core.legend import meanings
from game.core.text_board import Line
from game.core.words import _
from game.maze.layout import MAX_GEMS
from game.maze.legend import GEM, LEGEND, START


class Marks:
    """The cells of each thing in the legend."""

    def __init__(self) -> None:
        self.cells: dict[str, list[Cell]] = {mark: [] for mark in LEGEND}
        self._meanings = meanings(LEGEND)

    def add(self, line: Line, cell: Cell, letters: str) -> None:
        for mark in {self._meanings.get(letter, letter) for letter in letters} - {" ", "."}:
            if mark not in self.cells:
                raise line.error(_("a wall or a post is out of line with those above and below"))
            self.cells[mark].append(cell)
        if len(self.cells[START]) > 1:
            raise line.error(_("a second start"))
        if len(self.cells[GEM]) > MAX_GEMS:
            raise line.error(_("more than {count} gems").format(count=MAX_GEMS))


@dataclass
class Drawing:
    width: int
    height: int
    marks: Marks
    last_line: Line
    walls: bytearray = field(default_factory=bytearray)
    gaps: set[Cell] = field(default_factory=set)
    """The outermost cells at which the outer wall is open."""
    thick_walls: bool = False
    """Whether the outer wall is itself cells, so that a gap in it lies outside the maze proper."""
    usual_start: Cell = (0, 0)
    usual_goals: list[Cell] = field(default_factory=list)
    """For a maze with neither marks nor doors."""
