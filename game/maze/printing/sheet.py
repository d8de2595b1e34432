"""Drawing one maze of a booklet, as large as its room allows, and its answer."""

import math
import zlib
from collections.abc import Collection, Iterable, Sequence
from itertools import product

from components.grid import Cell, Point
from components.grids import CIRCLE
from components.grids.base import Bounds
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.paper import Sheet, SizeMm, Stroke
from game.core.words import _, in_a_row
from game.maze.choices import ANY, EASY, HARD, MEDIUM, TURNS, MazeSetup
from game.maze.layout import MazeLayout
from game.maze.legend import GOAL, START, mechanics_with
from game.maze.printing import pictures
from game.maze.printing.doors import Door, doors_at
from game.maze.printing.stories import STORIES, Story, placed
from game.maze.search import shortest_solution, wrong_turns

EFFORT = {EASY: 30, MEDIUM: 80}
"""A plain maze is easy below the first `effort`, and medium below the second.

Generated ones have about 12, 40 and 150.
"""
PICTURE_MM = (9, 24)
"""The least and the most that the picture at each end may measure."""
THICKEST_AT_MM = 9
"""Walls get no thicker once a corridor is this wide."""
WORTH_TURNING = 1.06
ROUTE, FAINT = "#c81e0a", "#8c8c8c"
"""An answer's colours. Its route is darker than its walls, so it stands out on a photocopy too."""


def check_mechanics(marks: Collection[str], error: type[GridcadeError] = GridcadeError) -> None:
    for mechanic in (each for each in mechanics_with(marks) if each.not_on_paper):
        raise error(_(mechanic.not_on_paper))
    pictures.check_symbols(marks)


def sheet(setup: MazeSetup, layout: MazeLayout, room: SizeMm) -> Job[Sheet]:
    marks = {mark for _cell, mark in layout.marks}
    check_mechanics(marks)
    if not (ways := (yield from shortest_solution(layout)).ways):
        raise GridcadeError(_("it has no solution to print"))
    grade = setup.difficulty if setup.difficulty != ANY else (yield from _grade(layout, len(ways)))
    rules = [_(each.on_paper or each.help) for each in mechanics_with(marks)]
    rules += [_("Collect every diamond on the way.")] if layout.gems else []
    if layout.is_puzzle:
        rules.insert(0, _("Go from the face to the flag."))
        drawing = _Placement(layout, {}, is_turned=False)
        solution = [*pictures.solution_strokes(layout, ways)]
        over = [*pictures.walls_of(layout), *pictures.symbols_of(layout, layout.things())]
        under = [*pictures.ground(layout)]
        strokes, answer = drawing.moved([*under, *over]), drawing.moved([*under, *solution, *over])
    else:
        story = STORIES[zlib.crc32(layout.walls) % len(STORIES)]
        is_for_the_young = grade == EASY or (grade == MEDIUM and bool(setup.word))
        rules[:0] = [_(story.words)] if is_for_the_young else []
        drawing = _largest(layout, room)
        strokes, answer = drawing.with_story(
            story, ways, min(1, THICKEST_AT_MM / drawing.zoom(room))
        )
    size, moves = drawing.size, pictures.in_arrows(layout, ways)
    return Sheet(*size, strokes, answer, _(grade).capitalize(), in_a_row(*rules), moves)


def _grade(layout: MazeLayout, turns: int) -> Job[str]:
    """The difficulty that would have made a maze like this one."""
    if layout.is_puzzle:
        return next((name for name in (EASY, MEDIUM) if turns < TURNS[name].stop), HARD)
    found = effort(layout, (yield from wrong_turns(layout)))
    return next((name for name, limit in EFFORT.items() if found < limit), HARD)


def effort(layout: MazeLayout, wrong_turns: int) -> float:
    """How hard a plain maze is: the geometric mean of its cells and its wrong turns."""
    return math.sqrt(layout.geometry.count * wrong_turns)


def _largest(layout: MazeLayout, room: SizeMm) -> "_Placement":
    """The doors, and the way round, that give the largest cells. An outline stays upright."""
    grid, found = layout.geometry, []
    ends = [layout.start, *layout.goals] if len(layout.goals) == 1 else [layout.start]
    for is_turned in (False, True)[: 2 - bool(grid.mask)]:
        cell_mm = _Placement(layout, {}, is_turned).zoom(room)
        size = min(max(PICTURE_MM[0], 0.11 * min(room), 1.2 * cell_mm), PICTURE_MM[1]) / cell_mm
        possible = {cell: doors for cell in ends if (doors := [*doors_at(grid, cell, size)])}
        for chosen in product(*possible.values()):
            found.append(_Placement(layout, dict(zip(possible, chosen, strict=True)), is_turned))
    return max(found, key=lambda each: round(each.zoom(room) / WORTH_TURNING**each.is_turned, 2))


class _Placement:
    """Where a maze and the pictures at its doors lie on paper."""

    def __init__(self, layout: MazeLayout, doors: dict[Cell, Door], is_turned: bool) -> None:
        self._layout, self._doors, self.is_turned = layout, doors, is_turned
        maze = layout.geometry.bounds.grown(0.15)
        beyond = (point for door in doors.values() for point in door.extent())
        self._bounds = bounds = Bounds.of([maze[:2], maze[2:], *beyond])
        self.size = (bounds.height, bounds.width) if is_turned else (bounds.width, bounds.height)

    def zoom(self, room: SizeMm) -> float:
        return min(room[0] / self.size[0], room[1] / self.size[1])

    def _at(self, point: Point) -> Point:
        x, y = point[0] - self._bounds.left, point[1] - self._bounds.top
        return (self._bounds.height - y, x) if self.is_turned else (x, y)

    def moved(self, strokes: Iterable[Stroke]) -> list[Stroke]:
        return [(list(map(self._at, points)), weight, colour) for points, weight, colour in strokes]

    def with_story(
        self, story: Story, ways: Sequence[int], weight: float
    ) -> tuple[list[Stroke], list[Stroke]]:
        """The strokes of a plain maze, and of its answer. `weight` scales their lines."""
        layout, grid, doors = self._layout, self._layout.geometry, self._doors
        over = self.moved(door.arrow(cell == layout.start) for cell, door in doors.items())
        for cell, mark in layout.things():
            picture = {START: story.hero, GOAL: story.prize}.get(mark)
            if picture is None:
                x, y = self._at(grid.centre(cell))
                over += placed(pictures.SYMBOLS[mark], (x - 0.5, y - 0.5), 2)
            elif door := doors.get(cell):
                over += placed(picture, self._at(door.picture), door.size)
            else:
                wide = layout.grid == CIRCLE and cell == grid.middle
                over += placed(picture, self._at(grid.centre(cell)), 1.5 if wide else 0.84)
        opened = pictures.walls_of(layout, {cell: door.side for cell, door in doors.items()})
        walls = self.moved((points, width * weight, ink) for points, width, ink in opened)
        line = pictures.route_line(layout, ways)
        first, last = ([doors[c].at] if c in doors else [] for c in (layout.start, layout.goals[0]))
        route = self.moved([([*first, *line, *last], 0.34 * weight, ROUTE)])
        faint = [(points, width, FAINT) for points, width, _ink in walls]
        return [*self.moved(pictures.ground(layout)), *walls, *over], [*faint, *route, *over]
