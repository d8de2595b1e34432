"""Changing what covers the field's cells, and changing it back."""

from components.common import Board, Clock, Result, Rules, Status
from components.grid import Cell
from components.mines import Changes, Cover, Minefield
from systems.grid import around
from systems.mines.tiles import mined, tile_at
from systems.world import emit, the


def begin_move() -> None:
    """Start a new step for undo, unless the last one changed nothing."""
    moves = the(Changes).moves
    if not moves or moves[-1]:
        moves.append({})


def mark(cell: Cell) -> None:
    """Go to a shut cell's next mark: a flag, a question mark if they are on, then none."""
    cover = tile_at(the(Board), cell).cover
    if cover is Cover.OPEN:
        return
    following = Cover.FLAGGED if cover is Cover.SHUT else Cover.SHUT
    if cover is Cover.FLAGGED and the(Rules).values.get("question_marks"):
        following = Cover.QUESTIONED
    the(Changes).moves[-1][cell] = cover
    _set_cover(cell, following)
    emit("flag" if following is Cover.FLAGGED else "unflag", cell)


def uncover(cells: list[Cell]) -> list[Cell]:
    """Open those of some cells that are neither open nor flagged, and return them."""
    board, field, move = the(Board), the(Minefield), the(Changes).moves[-1]
    opened = []
    for cell in cells:
        tile = tile_at(board, cell)
        if tile.cover is Cover.OPEN or tile.cover is Cover.FLAGGED:
            continue
        move[cell] = tile.cover
        opened.append(cell)
        tile.cover = Cover.OPEN
        if not mined(board, cell):
            tile.clue = sum(mined(board, near) for near in around(board.width, board.height, cell))
            field.shut -= 1
            if tile.clue == 0:
                field.spreading.append(cell)
    return opened


def undo() -> None:
    """Take back the last move, even a fatal one."""
    moves, status = the(Changes).moves, the(Status)
    if moves and not moves[-1]:
        moves.pop()
    if not moves:
        return
    move = moves.pop()
    for cell, cover in move.items():
        _set_cover(cell, cover)
    emit("undo", *move)
    if status.result is Result.LOST:
        emit("revive")
    status.result, status.cause, status.assisted = Result.PLAYING, "", True
    the(Clock).stopped = None


def _set_cover(cell: Cell, cover: Cover) -> None:
    board, field = the(Board), the(Minefield)
    tile = tile_at(board, cell)
    field.flags += (cover is Cover.FLAGGED) - (tile.cover is Cover.FLAGGED)
    field.shut += tile.cover is Cover.OPEN and not mined(board, cell)
    tile.cover, tile.clue = cover, 0
