"""Looking up the field's tiles and mines, changing what covers them, and changing it back."""

import esper

from components.common import Board, Status
from components.events import EventKind
from components.grid import Cell
from components.mines import QUESTION_MARKS, Changes, Cover, Mine, Minefield, Tile
from systems.grid import entity_at
from systems.timer import revive
from systems.world import emit, setting, the


def tile_at(board: Board, cell: Cell) -> Tile:
    return esper.component_for_entity(entity_at(board, cell), Tile)


def mined(board: Board, cell: Cell) -> bool:
    return esper.has_component(entity_at(board, cell), Mine)


def lay_mines(board: Board, mines: tuple[int, ...]) -> None:
    the(Minefield).mined = tuple(sorted(mines))
    for index in mines:
        esper.add_component(board.cells[index], Mine())


def begin_move(chorded: Cell | None = None) -> None:
    """Start a new step for undo, unless the last one changed nothing."""
    moves, chords = the(Changes).moves, the(Changes).chords
    if not moves or moves[-1]:
        moves.append({})
    chords.pop(len(moves) - 1, None)
    if chorded:
        chords[len(moves) - 1] = chorded


def mark(cell: Cell) -> None:
    """Cycle a shut cell's mark: a flag, a question mark if those are enabled, then none."""
    cover = tile_at(the(Board), cell).cover
    if cover is Cover.OPEN:
        return
    following = Cover.FLAGGED if cover is Cover.SHUT else Cover.SHUT
    if cover is Cover.FLAGGED and setting(QUESTION_MARKS):
        following = Cover.QUESTIONED
    the(Changes).moves[-1][cell] = cover
    _set_cover(cell, following)
    emit(EventKind.FLAG if following is Cover.FLAGGED else EventKind.UNFLAG, cell)


def uncover(cells: list[Cell]) -> list[Cell]:
    """Open each of these cells that is neither open nor flagged, and return the cells opened."""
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
            tile.clue = sum(mined(board, near) for near in board.grid.around(cell))
            field.shut -= 1
            if tile.clue == 0:
                field.spreading.append(cell)
    return opened


def undo() -> None:
    """Take back the last move, even a fatal one."""
    moves = the(Changes).moves
    if moves and not moves[-1]:
        moves.pop()
    if not moves:
        return
    move = moves.pop()
    for cell, cover in move.items():
        _set_cover(cell, cover)
    emit(EventKind.UNDO, *move)
    revive()
    the(Status).assisted = True


def _set_cover(cell: Cell, cover: Cover) -> None:
    board, field = the(Board), the(Minefield)
    tile = tile_at(board, cell)
    field.flags += (cover is Cover.FLAGGED) - (tile.cover is Cover.FLAGGED)
    field.shut += tile.cover is Cover.OPEN and not mined(board, cell)
    tile.cover, tile.clue = cover, 0
