"""Minefields and positions as text."""

from functools import partial

from game.core.errors import GridcadeError
from game.core.legend import meanings
from game.core.text_board import Line, Study, TextBoard, gap_in, grid
from game.core.words import _
from game.mines.analysis import analyze_position
from game.mines.layout import MinesLayout
from game.mines.legend import LEGEND, MINE, START
from game.mines.solver.sight import Sight

BOARD = "." + "".join(meanings(LEGEND))
POSITION = "?Ff012345678"


def likeness(board: TextBoard) -> int:
    return max(_as_position(board), board.likeness(BOARD, ".*"), _dotted(board) is not None)


def _dotted(board: TextBoard) -> Line | None:
    """The first row of a position that has dots in it."""
    if board.likeness(BOARD, "*"):
        return None
    marks = set(POSITION + ". ")
    return next((line for line in board.lines if {"?", "."} <= set(line.text) <= marks), None)


def _unclear(row: Line) -> GridcadeError:
    return row.error(_("a dot or a space could mean two things; write ? for shut and 0 for open"))


def _as_position(board: TextBoard) -> int:
    return board.likeness(POSITION, "?012345678")


def read(board: TextBoard) -> MinesLayout | Study:
    board.expect("mines")
    if dotted := _dotted(board):
        raise _unclear(dotted)
    is_position = _as_position(board) >= max(1, board.likeness(BOARD, ".*"))
    rows = board.rows(POSITION if is_position else BOARD)
    if is_position and (gap := gap_in(rows, "0")):
        raise _unclear(gap)
    rows = grid(rows)
    width, height = len(rows[0].text), len(rows)
    stated = board.number("mines", 0, 10**6)
    if is_position:
        return Study(width, height, partial(analyze_position, _position(rows, stated)))
    cells = "".join(row.text for row in rows).upper()
    mined = tuple(index for index, mark in enumerate(cells) if mark == MINE)
    if cells.count(START) > 1:
        raise rows[cells.index(START, cells.index(START) + 1) // width].error(_("a second start"))
    if (line := board.field("mines")) and stated != len(mined):
        raise line.error(_("the board has {count} mines, not this many").format(count=len(mined)))
    start = divmod(cells.index(START), width)[::-1] if START in cells else None
    return MinesLayout(width=width, height=height, mines=len(mined), mined=mined, start=start)


def _position(rows: list[Line], mines: int | None) -> Sight:
    if mines is None:
        raise GridcadeError(_("a position needs the total above it, as in `mines: 10`"))
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.text)}
    numbers = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    flags = frozenset(cell for cell, mark in marks.items() if mark in "Ff")
    return Sight(len(rows[0].text), len(rows), mines, numbers, flags)


def write(layout: MinesLayout) -> bytes:
    width = layout.width
    cells = bytearray(b".") * (width * layout.height)
    for index in layout.mined or ():
        cells[index] = ord(MINE)
    if layout.start:
        cells[layout.index(layout.start)] = ord(START)
    return b"".join(cells[row : row + width] + b"\n" for row in range(0, len(cells), width))
