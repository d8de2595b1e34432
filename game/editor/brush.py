"""The editor's tools, and what a stroke of one does to a draft."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from components.grid import LEFT, UP, Cell, Direction, Point
from game.core.draft import BLANK, Draft
from game.core.editing import Editing
from game.core.legend import Legend
from game.core.words import N_
from systems.grid import direction_between

NEAR_A_CORNER = 0.35
CLEAR_OF_A_CORNER = 0.2


class Tool(Struct, frozen=True):
    name: str
    help: str
    picture: str
    marks: str = ""
    """The marks that the tool places. The tool for walls between cells has none."""


ERASER = Tool(N_("Eraser"), N_("The right button erases too."), "ui/eraser", BLANK)
SELECT = Tool(
    N_("Select"),
    N_("Drag out a box, then drag it away. Or press Space at two corners, then Shift and arrows."),
    "snake/block_coming",
    BLANK,
)


def tools_of(legend: Legend, editing: Editing) -> list[Tool]:
    """The editor's tools. Things that share a name, such as the four arrows, share a tool."""
    tools = []
    if editing.wall:
        tools.append(Tool(N_("Wall"), N_("Click an edge, or drag along the lines."), "ui/wall"))
    for name in dict.fromkeys(thing.name for thing in legend.values()):
        marks = "".join(mark for mark, thing in legend.items() if thing.name == name)
        marks = editing.pairs if marks[0] in editing.pairs else marks
        tools.append(Tool(name, legend[marks[0]].help, legend[marks[0]].picture, marks))
    return [*sorted(tools, key=lambda tool: tool.name != "Wall"), SELECT, ERASER]


def nearest_edge(x: float, y: float) -> tuple[Cell, Direction]:
    if abs(x - round(x)) < abs(y - round(y)):
        return (round(x), math.floor(y)), LEFT
    return (math.floor(x), round(y)), UP


class Brush:
    """Applies the chosen tool to a draft, one stroke at a time."""

    def __init__(self, editing: Editing, tool: Tool) -> None:
        self.tool, self._editing = tool, editing
        self._chosen: dict[Tool, str] = {}
        """The mark that each tool was last rotated to."""
        self._mark: str | None = None
        """The mark that the current stroke places; `None` if it draws walls between cells."""
        self._builds = True
        self._last: Cell | None = None
        self._at: Point = (0, 0)

    @property
    def turns(self) -> bool:
        """Whether a second click rotates the thing that the tool has placed."""
        return len(self.tool.marks) > 1 and self.tool.marks != self._editing.pairs

    def press(self, draft: Draft, at: Point, erases: bool = False) -> Draft:
        cell, (near, side) = (math.floor(at[0]), math.floor(at[1])), nearest_edge(*at)
        erases = erases or self.tool is ERASER
        if not self.tool.marks and not (erases and draft.at(cell) != BLANK and _in_the_middle(at)):
            self._mark, self._last, self._at = None, _corner(at), at
            if _corner(at, CLEAR_OF_A_CORNER):  # Only the drag can say which wall is meant.
                self._builds = not erases
                return draft
            self._builds = not (erases or draft.sides(near) & side)
            return draft.with_wall(near, side, self._builds)
        self._mark, self._last = BLANK if erases else self._mark_for(draft, cell), cell
        if erases and draft.at(cell) == BLANK and not _in_the_middle(at):
            return draft.with_wall(near, side, False)
        return self._put(draft, cell, self._mark)

    def drag(self, draft: Draft, at: Point) -> Draft:
        """Continue the stroke to a point. The eraser also removes the walls that it crosses."""
        if self._mark is None:
            (x, y), self._at, steps = self._at, at, 1 + int(8 * math.dist(self._at, at))
            for share in (step / steps for step in range(1, steps + 1)):  # It may have come far.
                between = (x + (at[0] - x) * share, y + (at[1] - y) * share)
                draft = self._follow_lines(draft, _corner(between))
            return draft
        if self._last is None or self._mark in (*self._editing.pairs, *self._editing.facing):
            return draft
        for before, cell in pairwise(_line(self._last, (math.floor(at[0]), math.floor(at[1])))):
            draft, self._last = self._put(draft, cell, self._mark), cell
            if self._mark == BLANK:
                draft = draft.with_wall(before, direction_between(before, cell), False)
        return draft

    def step(self, draft: Draft, cell: Cell, ahead: Cell) -> Draft:
        """A stroke from one cell into the next, for the keyboard."""
        self._mark, self._last = self._chosen.get(self.tool, self.tool.marks[0]), cell
        if self._mark not in (*self._editing.pairs, *self._editing.facing):
            draft = self._put(draft, cell, self._mark)
        return self.drag(draft, ahead)

    def _follow_lines(self, draft: Draft, corner: Cell | None) -> Draft:
        if corner and self._last:
            for first, second in pairwise(_line(self._last, corner)):
                side = UP if first[1] == second[1] else LEFT
                draft = draft.with_wall(min(first, second), side, self._builds)
        self._last = corner or self._last
        return draft

    def _mark_for(self, draft: Draft, cell: Cell) -> str:
        """The mark that a click places. On its own thing, a tool rotates it or else removes it."""
        marks, there = self.tool.marks, draft.at(cell)
        if there in marks and self.turns:
            self._chosen[self.tool] = marks[(marks.index(there) + 1) % len(marks)]
        elif there in marks:
            return there if there in self._editing.only_one else BLANK
        elif marks == self._editing.pairs:
            free = (mark for count in (1, 0) for mark in marks if draft.cells.count(mark) == count)
            return next(free, there)
        return self._chosen.get(self.tool, marks[0])

    def _put(self, draft: Draft, cell: Cell, mark: str) -> Draft:
        if not draft.holds(cell):
            return draft
        for other in list(draft.find(mark)) if mark in self._editing.only_one else ():
            draft = draft.with_mark(other, BLANK)
        return draft.with_mark(cell, mark)


def _corner(at: Point, within: float = NEAR_A_CORNER) -> Cell | None:
    corner = (round(at[0]), round(at[1]))
    return corner if max(abs(a - b) for a, b in zip(at, corner, strict=True)) < within else None


def _in_the_middle(at: Point) -> bool:
    return all(abs(along - round(along)) > 0.25 for along in at)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells from `start` to `end` inclusive, in single steps across or down."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    yield start
    while (x, y) != end:
        if y == end[1] or (
            x != end[0] and abs((x - start[0]) * down) <= abs((y - start[1]) * across)
        ):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        yield x, y
