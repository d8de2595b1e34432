"""Reads minefields and positions from text, and writes minefields as text."""

import re
from functools import partial

from components.grids import SQUARE, Grid, make_grid
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.layout import HOLE, mask_of
from game.core.legend import meanings
from game.core.text.board import Study, TextBoard
from game.core.text.lines import Line, gap_in, is_row, rectangle, squeezed
from game.core.words import _
from game.mines.analysis import analyze_position
from game.mines.layout import GRID_NAMES, MinesLayout
from game.mines.legend import LEGEND, MINE, START
from game.mines.solver.logic import Sight
from game.shapes.choices import grid_option

BOARD = "." + "".join(meanings(LEGEND))
NUMBERS = "012345678"
POSITION = "?Ff" + NUMBERS
DASHED = "-" + POSITION[1:]
"""A position's letters, when `-` stands for a shut cell."""


def likeness(board: TextBoard) -> int:
    rows = max(_as_position(board), _as_board(board), _dotted(board) is not None)
    return rows + 1 if rows and board.has("mines") else rows


def _holes(board: TextBoard) -> str:
    return HOLE if board.has("grid") else ""


def _board_letters(board: TextBoard) -> str:
    """A minefield's letters. They include digits if a digit shares a row with a mine."""
    letters = BOARD + _holes(board)
    rows = (text for _number, text in board.lines if is_row(text, letters + NUMBERS))
    return letters + (
        NUMBERS if any(MINE in row and set(row) & set(NUMBERS) for row in rows) else ""
    )


def _as_board(board: TextBoard) -> int:
    return board.likeness(_board_letters(board), ".*")


def _dotted(board: TextBoard) -> Line | None:
    """The first row of a position that has dots in it."""
    if board.likeness(BOARD, "*"):
        return None
    marks = set(POSITION + ". ")
    return next((line for line in board.lines if {"?", "."} <= set(line.text) <= marks), None)


def _unclear(row: Line) -> GridcadeError:
    return row.error(_("a dot or a space could mean two things; write ? for shut and 0 for open"))


def _position_letters(board: TextBoard) -> str:
    """A position's letters. If it uses `?`, a line of dashes is only a dividing line."""
    rows = [squeezed(text) for _, text in board.lines if is_row(text, DASHED)]
    mixed = any("-" in row and row.strip("-") for row in rows)
    alike = board.has("mines") and len(set(map(len, rows))) == 1 and "".join(rows).strip("-")
    return (
        DASHED
        if (mixed or (alike and "-" in "".join(rows))) and not board.likeness(POSITION, "?")
        else POSITION
    ) + _holes(board)


def _as_position(board: TextBoard) -> int:
    """How like a position the text is. Digits alone count only if there is a `mines` line."""
    letters = _position_letters(board)
    return board.likeness(letters, letters[0] + "012345678" if board.has("mines") else letters[0])


def reading(board: TextBoard) -> Job[MinesLayout | Study]:
    board.expect("mines", "grid")
    if dotted := _dotted(board):
        raise _unclear(dotted)
    is_position = _as_position(board) >= max(1, _as_board(board))
    rows = board.rows(_position_letters(board) if is_position else _board_letters(board))
    if is_position and (gap := gap_in(rows, "0")):
        raise _unclear(gap)
    rows = rectangle(rows)
    width, height = len(rows[0].text), len(rows)
    cells, name = (
        "".join(row.text for row in rows).upper(),
        board.option(grid_option(*GRID_NAMES), SQUARE),
    )
    grid = make_grid(width, height, name, mask_of(cells) if HOLE in cells else b"")
    stated = board.number("mines", 0, 10**6)
    yield 0.3
    if is_position:
        return Study(width, height, partial(analyze_position, _position(grid, rows, stated)))
    mined = tuple(index for index, mark in enumerate(cells) if mark == MINE)
    if cells.count(START) > 1:
        second = cells.index(START, cells.index(START) + 1)
        raise rows[second // width].error(_("a second start"))
    if (line := board.field("mines")) and stated != len(mined):
        raise line.error(_("the board has {count} mines, not this many").format(count=len(mined)))
    yield from _checking_numbers(grid, rows)
    if stated is None:
        _note_doubts(board, rows)
    start = divmod(cells.index(START), width)[::-1] if START in cells else None
    yield 0.6
    return MinesLayout(
        width=width,
        height=height,
        mines=len(mined),
        mined=mined,
        start=start,
        grid=name,
        mask=grid.mask,
    )


def _checking_numbers(grid: Grid, rows: list[Line]) -> Job[None]:
    for y, row in enumerate(rows):
        for digit in re.finditer(r"\d", row.text):
            near = grid.around((x := digit.start(), y))
            if (count := sum(rows[down].text[across] == MINE for across, down in near)) != int(
                digit[0]
            ):
                message = _("the {digit} in column {column} should be {count}")
                raise row.error(message.format(digit=digit[0], column=x + 1, count=count))
        yield 0.3 + 0.3 * y / len(rows)


def _note_doubts(board: TextBoard, rows: list[Line]) -> None:
    """Add a note if the stars may be a maze's walls, or a line above or below the board."""
    texts = [row.text for row in rows]
    if len(texts) < 3 or len(texts[0]) < 3:
        return
    rim = texts[0] + texts[-1] + "".join(text[0] + text[-1] for text in texts[1:-1])
    inner = "".join(texts[1:-1])
    if len(rim) - rim.count(MINE) <= 2 and not board.has("game"):
        board.note(_("It was read as a minefield. If it is a maze, put `game: maze` above it."))
    elif 2 * inner.count(MINE) < len(inner):
        for row in (row for row in (rows[0], rows[-1]) if set(row.text) == {MINE}):
            board.note(row.sentence(_("these stars were read as a row of mines")))


def _position(grid: Grid, rows: list[Line], mines: int | None) -> Sight:
    if mines is None:
        raise GridcadeError(_("a position needs the total above it, as in `mines: 10`"))
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.text)}
    numbers = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    flags = frozenset(cell for cell, mark in marks.items() if mark in "Ff")
    return Sight(grid, mines, numbers, flags)


def write(layout: MinesLayout) -> bytes:
    width = layout.width
    ground = layout.mask or b"\1" * (width * layout.height)
    cells = bytearray(ground.translate(bytes.maketrans(b"\0\1", f"{HOLE}.".encode())))
    for index in layout.mined or ():
        cells[index] = ord(MINE)
    if layout.start:
        cells[layout.index(layout.start)] = ord(START)
    field = f"grid: {layout.grid}\n".encode() * (not layout.geometry.is_plain)
    return field + b"".join(cells[row : row + width] + b"\n" for row in range(0, len(cells), width))
