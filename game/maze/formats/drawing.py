"""The walls and marks found in a text drawing of a maze, before it becomes a layout."""

from dataclasses import dataclass, field

from components.grid import Cell
from game.core.layout import HOLE, PLANKS
from game.core.legend import meanings
from game.core.text.lines import Line
from game.core.words import _
from game.maze.choices import MAX_GEMS
from game.maze.legend import (
    GEM,
    LEGEND,
    MECHANIC_OF,
    PAIRED,
    PUZZLE_MARKS,
    SINGLE,
    START,
    why_incomplete,
    why_no_fog,
)


class Marks:
    """The cells of each thing in the legend."""

    def __init__(self) -> None:
        self.cells: dict[str, list[Cell]] = {mark: [] for mark in LEGEND}
        self.lines: dict[Cell, Line] = {}
        """The line on which each puzzle mark was read, by cell."""
        self.ground: dict[Cell, str] = {}
        """The holes and the bridges of a maze in an outline."""
        self._meanings = meanings(LEGEND)

    def add(self, line: Line, cell: Cell, letters: str) -> None:
        if set(letters) in ({HOLE}, {PLANKS}):
            self.ground[cell] = letters[0]
            return
        marks = [self._meanings.get(letter, letter) for letter in letters if letter not in " ."]
        for mark in set(marks):
            if mark == "0":
                raise line.error(_("a maze's portals are numbered from 1 to 9, and not 0"))
            if mark not in self.cells:
                raise line.error(_("a wall or a post is out of line with those above and below"))
            self.cells[mark].append(cell)
        if any(mark in PUZZLE_MARKS for mark in marks):
            self.lines[cell] = line
            if len(marks) > 1:
                raise line.error(
                    _("{marks} share a cell; each needs its own").format(marks=letters)
                )
        for mark in (mark for mark in SINGLE if len(self.cells[mark]) > 1):
            raise line.error(_("a second {thing}").format(thing=_(LEGEND[mark].name)))
        if len(self.cells[START]) > 1:
            raise line.error(_("a second start"))
        if len(self.cells[GEM]) > MAX_GEMS:
            raise line.error(_("more than {count} gems").format(count=MAX_GEMS))

    def check(self, fog: bool) -> None:
        """Make the checks that are possible only once every mark has been added."""
        for digit in PAIRED:
            if len(ends := self.cells[digit]) not in (0, 2):
                message = _("portal {digit} needs exactly two ends, not {count}")
                raise self.lines[ends[:3][-1]].error(message.format(digit=digit, count=len(ends)))
        for mark, cells in self.cells.items():
            own = MECHANIC_OF[mark].marks if cells and mark in MECHANIC_OF else ""
            if cause := why_incomplete([each for each in own if self.cells[each]]):
                raise self.lines[cells[0]].error(cause)
            if fog and cells and (cause := why_no_fog(mark)):
                raise self.lines[cells[0]].error(cause)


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
    """`usual_start` and `usual_goals` are the defaults for a maze with neither marks nor doors."""
