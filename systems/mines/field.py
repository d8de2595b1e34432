"""Minesweeper's rules: opening, flagging, chording, winning and losing."""

import esper

from components.common import Board, Clock, Result, Rules, Status, Timer
from components.events import EventKind
from components.grid import Cell
from components.mines import CLICK_CHORDS, FLAG_MODE, Act, Clicks, Cover, Intent, Intents, Minefield
from systems.mines import covers
from systems.mines.covers import mined, tile_at
from systems.timer import finish, set_timer, start_clock
from systems.world import emit, playing, setting, the

SPREAD_PER_TICK = 500
"""The most zeros that an opening spreads from in a tick. More than any preset has, yet so few that
the largest opening does not freeze the window."""
ZEROS_CHORD = 2
"""The version of the rules from which a chord works on an open zero too."""


class FieldSystem(esper.Processor):
    """Reads `Intents` and `Mine`; changes `Tile`, `Minefield`, `Clicks`, `Changes` and `Status`.

    Carries out intents in order. An intent waits while the layout or an opening is unfinished.
    """

    def process(self) -> None:
        field, intents, timer = the(Minefield), the(Intents), the(Timer)
        timer.left = None
        while True:
            if field.spreading:
                _spread(field)
            if field.spreading:
                set_timer(timer, 1)
                return
            if field.shut == 0 and playing():
                finish(Result.WON, intents.latest_ms)
            if not intents.waiting or _needs_layout(field, intents.waiting[0]):
                return
            intent = intents.waiting.pop(0)
            intents.latest_ms = intent.ms
            if intent.act is Act.UNDO and the(Status).result is not Result.WON:
                covers.undo()
            elif playing():
                _carry_out(field, intent)


def _started() -> bool:
    return the(Clock).started is not None


def _needs_layout(field: Minefield, intent: Intent) -> bool:
    """Whether an intent must wait for mines, laid outside the tick. If so, sets the start cell."""
    opens = intent.act in (Act.OPEN, Act.OPEN_OR_CHORD)
    if field.laid or not opens or tile_at(the(Board), intent.cell).cover is Cover.FLAGGED:
        return False
    field.start = intent.cell
    return True


def _meaning(intent: Intent, is_open: bool) -> Act:
    """The act that an intent amounts to on its cell, under the player's settings."""
    act = intent.act
    if act is Act.OPEN_OR_CHORD:
        return Act.CHORD if is_open else Act.OPEN
    if act is Act.OPEN and setting(FLAG_MODE) and _started():
        return Act.CHORD if is_open else Act.FLAG
    if act in (Act.OPEN, Act.FLAG) and is_open and setting(CLICK_CHORDS):
        return Act.CHORD
    return act


def _carry_out(field: Minefield, intent: Intent) -> None:
    clicks, cell = the(Clicks), intent.cell
    is_open = tile_at(the(Board), cell).cover is Cover.OPEN
    act = _meaning(intent, is_open)
    covers.begin_move(cell if act is Act.CHORD else None)
    if intent.act is Act.FLAG:
        clicks.right_was_idle = act is Act.FLAG and is_open
    if act is Act.JOIN:
        clicks.right -= clicks.right_was_idle
    elif act is Act.FLAG:
        clicks.right += 1
        covers.mark(cell)
    elif act is Act.CHORD:
        clicks.chords += _started()
        _chord(field, cell)
    elif field.start and cell != field.start and not _started():
        emit(EventKind.NUDGE, field.start)
    else:
        clicks.left += 1
        _open(field, [cell])


def _chord(field: Minefield, cell: Cell) -> None:
    board = the(Board)
    tile, near = tile_at(board, cell), board.grid.around(cell)
    flags = sum(tile_at(board, other).cover is Cover.FLAGGED for other in near)
    chords = tile.clue > 0 or the(Rules).version >= ZEROS_CHORD
    if tile.cover is Cover.OPEN and chords and flags == tile.clue:
        _open(field, near)


def _open(field: Minefield, cells: list[Cell]) -> None:
    ms = the(Intents).latest_ms
    if opened := covers.uncover(cells):
        start_clock(ms)
        emit(EventKind.REVEAL, *opened)
    if fatal := [cell for cell in opened if mined(the(Board), cell)]:
        field.spreading.clear()
        finish(Result.LOST, ms, "mine", *fatal)


def _spread(field: Minefield) -> None:
    """Open the neighbours of waiting zeros, nearest first."""
    board = the(Board)
    opened: list[Cell] = []
    done = 0
    while done < min(len(field.spreading), SPREAD_PER_TICK):
        opened += covers.uncover(board.grid.around(field.spreading[done]))
        done += 1
    del field.spreading[:done]
    if opened:
        emit(EventKind.SPREAD, *opened)
