"""Mazes of hexagons, triangles and rings as text: a dot for each cell, and lines for passages.

    grid: hex        grid: triangle      grid: circle
    S---.   .        S-.-. .             G
     \\   \\ /         |   |               | |
      .   .---G      .-. .-G             S-. .-.-.-.-

A ring is unrolled into a row. A line after its last cell leads round to its first, and a line above
a cell leads inward.
"""

import re
from itertools import pairwise, takewhile

from components.grid import DOWN_RIGHT, RIGHT, UP_LEFT, UP_RIGHT, Cell, Direction
from components.grids import CIRCLE, HEX, Grid, make_grid
from game.core.jobs import Job
from game.core.layout import HOLE, MASK_MARKS, PLANKS, mask_of
from game.core.options import MAX_SIDE
from game.core.text.board import TextBoard
from game.core.text.lines import Line, too_large
from game.core.text.tidying import sizes_in
from game.core.words import _
from game.maze.formats.drawing import Marks
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, START

FLOOR = "."
_CELLS = ".#=$SGsg"
LETTERS = _CELLS + "-|/\\"


def _column(name: str, cell: Cell) -> int:
    return 4 * cell[0] + 2 * (cell[1] % 2) if name == HEX else 2 * cell[0]


def _lines_from(grid: Grid, cell: Cell) -> list[tuple[Direction, int, int, str]]:
    """The side, column, row and mark of each passage to the right of a cell or above it."""
    x, y = _column(grid.name, cell), 2 * cell[1]
    found = []
    for side, near in grid.neighbours(cell).items():
        if near[1] == cell[1] and side in (RIGHT, UP_RIGHT, DOWN_RIGHT):
            found.append((side, x + 1, y, "-"))
        elif near[1] < cell[1]:
            dx, mark = {UP_LEFT: (-1, "\\"), UP_RIGHT: (1, "/")}.get(side, (0, "|"))
            found.append((side, x + dx, y - 1, mark))
    return found


def drawn(layout: MazeLayout) -> list[str]:
    grid, marks = layout.geometry, dict(layout.things())
    rows = [
        [" "] * (_column(grid.name, (length, 1)) + 1) for length in grid.row_lengths for _ in "12"
    ]
    for index in range(grid.slots):
        cell = grid.cell(index)
        is_there, ground = grid.holds(cell), MASK_MARKS.get(grid.mask[index] if grid.mask else 1)
        rows[2 * cell[1] + 1][_column(grid.name, cell)] = marks.get(cell, ground or FLOOR)
        for side, x, y, mark in _lines_from(grid, cell) if is_there else ():
            if not layout.walls[index] & side:
                length = 3 if (mark, grid.name) == ("-", HEX) else 1
                rows[y + 1][x : x + length] = mark * length
    return ["".join(row).rstrip() for row in rows[1:]]


def likeness(board: TextBoard) -> int:
    has_ends = all(board.likeness(LETTERS, mark + mark.lower()) for mark in (START, GOAL))
    return has_ends * board.likeness(LETTERS, "-|/\\")


def read(board: TextBoard, name: str) -> Job[MazeLayout]:
    rows = _rows(board)
    grid, text = _grid(name, rows), [row.text for row in rows]
    if name == CIRCLE:
        grid = _of_stated_size(board, grid)
    unread = [list(row) for row in text]
    walls, marks = bytearray([grid.all_sides]) * grid.slots, Marks()
    for y, length in enumerate(grid.row_lengths):
        for cell in ((x, y) for x in range(length)):
            letter, unread[2 * y][_column(name, cell)] = text[2 * y][_column(name, cell)], " "
            if letter == HOLE:
                continue
            if letter not in FLOOR + PLANKS:
                marks.add(rows[2 * y], cell, letter)
            for side, column, row, mark in _lines_from(grid, cell):
                if found := len([*takewhile(mark.__eq__, text[row][column : column + 3])]):
                    found = found if mark == "-" else 1
                    unread[row][column : column + found] = " " * found
                    walls[grid.index(cell)] &= ~side
                    walls[grid.index(grid.beside(cell, side))] &= ~grid.back(cell, side)
        yield y / len(grid.row_lengths)
    for line, left in zip(rows, unread, strict=True):
        if stray := re.search(r"\S", "".join(left)):
            message = _("the {mark} in column {column} does not join two cells")
            raise line.error(message.format(mark=stray[0], column=stray.start() + 1))
    if not (marks.cells[START] and marks.cells[GOAL]):
        raise rows[-1].error(_("the maze ends here, and needs both an S and a G"))
    return MazeLayout(
        width=grid.width,
        height=grid.height,
        grid=name,
        mask=grid.mask,
        walls=bytes(walls),
        start=marks.cells[START][0],
        goals=tuple(marks.cells[GOAL]),
        gems=tuple(marks.cells[GEM]),
        fog=board.switch("fog"),
    )


def _of_stated_size(board: TextBoard, grid: Grid) -> Grid:
    """Several sizes give the same rings, so a circle may say which it was made at."""
    board.expect("size")
    if not (line := board.field("size")):
        return grid
    size = sizes_in(line.text)
    if len(size) != 2 or max(size) > MAX_SIDE or (min(size) + 1) // 2 != len(grid.row_lengths):
        raise line.error(_("this size does not fit the rings below"))
    return make_grid(size[0], size[1], CIRCLE)


def _rows(board: TextBoard) -> list[Line]:
    """The drawing's lines with no indent: cells, and between each two rows of cells, passages."""
    lines = board.rows(LETTERS)
    places = [place for place, line in enumerate(lines) if set(line.text) & set(_CELLS)]
    if not places:
        raise lines[0].error(_("the maze ends here, and needs both an S and a G"))
    indent = len(first := lines[places[0]].text) - len(first.lstrip())
    rows = [lines[places[0]]]
    for above, below in pairwise(places):
        between = [line for line in lines[above + 1 : below] if line.text]
        if len(between) > 1:
            raise between[1].error(_("a row of cells is missing above this line"))
        rows += [*(between or [Line(lines[below].number, "")]), lines[below]]
    if places[-1] < len(lines) - 1 and lines[-1].text.strip(" -"):
        raise lines[-1].error(_("this line stops short, as if the file had been cut off"))
    for row in (row for row in rows if row.text[:indent].strip()):
        raise row.error(_("this row is out of line with the first"))
    board.take(rows)
    return [Line(row.number, row.text[indent:]) for row in rows]


def _grid(name: str, rows: list[Line]) -> Grid:
    """The grid that the rows of cells make. Raises an error if a cell is missing or misplaced."""
    found = [[*re.finditer(f"[{_CELLS}]", row.text)] for row in rows[::2]]
    width, height = (2 * len(found),) * 2 if name == CIRCLE else (len(found[0]), len(found))
    if max(width, height) > MAX_SIDE:
        raise too_large()
    grid = make_grid(width, height, name)
    for y, (cells, length) in enumerate(zip(found, grid.row_lengths, strict=True)):
        if len(cells) != length:
            message = _("this row has {count} cells, and should have {length}")
            raise rows[2 * y].error(message.format(count=len(cells), length=length))
        if [cell.start() for cell in cells] != [_column(name, (x, y)) for x in range(length)]:
            raise rows[2 * y].error(_("this row is out of line with the first"))
    mask = mask_of(cell[0] for cells in found for cell in cells)
    if name == CIRCLE and 0 in mask:
        raise rows[2 * grid.cell(mask.index(0))[1]].error(_("a circle has no holes"))
    return make_grid(width, height, name, mask)
