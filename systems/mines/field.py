"""Minesweeper's rules: opening, flagging, chording, winning and losing."""

import esper

from components.common import Board, Clock, Result, Timer
from components.grid import Cell
from components.mines import Act, Clicks, Cover, Intent, Intents, Minefield
from systems.grid import around
from systems.mines.tiles import mined, tile_at
from systems.timer import finish, set_timer, start_clock
from systems.world import emit, playing, the

SPREAD_PER_TICK = 600
"""Zeros that an opening spreads from in one tick. More than any preset has, and few enough that
the largest opening does not freeze the window."""


class FieldSystem(esper.Processor):
    """Carries out intents in order. One waits while the layout or an opening is unfinished."""

    def process(self) -> None:
        field, intents, timer = the(Minefield), the(Intents), the(Timer)
        timer.left = None
        while playing():
            if field.spreading:
                _spread(field)
            if field.spreading:
                set_timer(timer, 1)
                return
            if field.shut == 0:
                finish(Result.WON, intents.latest_ms)
            elif not intents.waiting or _needs_layout(field, intents.waiting[0]):
                return
            else:
                intent = intents.waiting.pop(0)
                intents.latest_ms = intent.ms
                _carry_out(field, intent)
        intents.waiting.clear()


def _started() -> bool:
    return the(Clock).started is not None


def _needs_layout(field: Minefield, intent: Intent) -> bool:
    """The first reveal fixes the start cell, for which the mines are then laid outside the tick."""
    opens = intent.act in (Act.OPEN, Act.OPEN_OR_CHORD)
    if field.laid or not opens or tile_at(the(Board), intent.cell).cover is Cover.FLAGGED:
        return False
    field.start = intent.cell
    return True


def _carry_out(field: Minefield, intent: Intent) -> None:
    clicks, cell = the(Clicks), intent.cell
    is_open = tile_at(the(Board), cell).cover is Cover.OPEN
    if intent.act is Act.JOIN:
        clicks.right -= clicks.right_was_idle
    elif intent.act is Act.FLAG:
        clicks.right += 1
        clicks.right_was_idle = is_open
        _toggle_flag(field, cell)
    elif intent.act is Act.CHORD or (intent.act is Act.OPEN_OR_CHORD and is_open):
        clicks.chords += _started()
        _chord(field, cell)
    elif field.start and cell != field.start and not _started():
        emit("nudge", field.start)
    else:
        clicks.left += 1
        _open(field, [cell])


def _toggle_flag(field: Minefield, cell: Cell) -> None:
    tile = tile_at(the(Board), cell)
    if tile.cover is Cover.SHUT:
        tile.cover = Cover.FLAGGED
        field.flags += 1
        emit("flag", cell)
    elif tile.cover is Cover.FLAGGED:
        tile.cover = Cover.SHUT
        field.flags -= 1
        emit("unflag", cell)


def _chord(field: Minefield, cell: Cell) -> None:
    board = the(Board)
    tile, near = tile_at(board, cell), around(board.width, board.height, cell)
    flags = sum(tile_at(board, other).cover is Cover.FLAGGED for other in near)
    if tile.cover is Cover.OPEN and tile.clue > 0 and flags == tile.clue:
        _open(field, near)


def _spread(field: Minefield) -> None:
    """Open the neighbours of waiting zeros, nearest first."""
    board = the(Board)
    opened: list[Cell] = []
    done = 0
    while done < min(len(field.spreading), SPREAD_PER_TICK):
        for cell in around(board.width, board.height, field.spreading[done]):
            if _uncover(board, field, cell):
                opened.append(cell)
        done += 1
    del field.spreading[:done]
    if opened:
        emit("spread", *opened)


def _open(field: Minefield, cells: list[Cell]) -> None:
    board, ms = the(Board), the(Intents).latest_ms
    opened = [cell for cell in cells if _uncover(board, field, cell)]
    if not opened:
        return
    start_clock(ms)
    emit("reveal", *opened)
    if fatal := [cell for cell in opened if mined(board, cell)]:
        field.spreading.clear()
        finish(Result.LOST, ms, "mine", *fatal)


def _uncover(board: Board, field: Minefield, cell: Cell) -> bool:
    """Open one cell, unless it is open or flagged."""
    tile = tile_at(board, cell)
    if tile.cover is not Cover.SHUT:
        return False
    tile.cover = Cover.OPEN
    if not mined(board, cell):
        tile.clue = sum(mined(board, near) for near in around(board.width, board.height, cell))
        field.shut -= 1
        if tile.clue == 0:
            field.spreading.append(cell)
    return True
