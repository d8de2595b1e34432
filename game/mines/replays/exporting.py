"""Writing a game as EVF 4, with only the events that other programs are known to read."""

import struct
from collections.abc import Iterator
from dataclasses import astuple

import esper

from components.commands import Undo
from components.common import Board, Result
from components.grid import Cell
from components.mines import Clicks, Cover, Cursor, LayMines, Minefield
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.recording import Recording
from game.core.simulation import Simulation
from game.core.words import _
from game.mines.measure import measure
from game.mines.replays.evf import END, NEWEST, PAUSE
from systems.mines.field import ZEROS_CHORD
from systems.mines.tiles import tile_at
from systems.world import cell_of, the

CELL, WON, LARGEST = 16, 128, 255
MOVE, LEFT, RIGHT, MIDDLE = 1, 2, 4, 6
"""Each release is the code after its press."""

Click = tuple[int, int, Cell]
"""Its time, its code and its cell."""


def write(recording: Recording) -> bytes:
    width, height = recording.deal.layout.width, recording.deal.layout.height
    if max(width, height) > LARGEST:
        raise _cannot(_("a side of more than 255 cells"))
    if any(isinstance(entry.command, Undo) for entry in recording.entries):
        raise _cannot(_("an undo"))
    simulation = complete(Simulation.spawn(recording.deal))
    try:
        clicks, mined = _clicks(recording, simulation), the(Minefield).mined
        won, ms = simulation.result is Result.WON, simulation.elapsed(recording.ms)
    finally:
        simulation.close()
    if not any(code == LEFT for _ms, code, _cell in clicks):
        raise _cannot(_("a game in which nothing was opened"))
    board = bytearray(-(-width * height // 8))
    for index in mined:
        board[index // 8] |= 128 >> index % 8
    bv = measure(width, height, mined).bv
    head = struct.pack(">5BHBHHI", NEWEST, WON * won, 0, height, width, len(mined), CELL, 0, bv, ms)
    names = b"XX" + bytes(16) + b"Gridcade\0" + bytes(3 + 2)
    return b"".join((head, names, board, bytes(2), *_events(clicks), bytes([END, 0, 0])))


def _cannot(what: str) -> GridcadeError:
    return GridcadeError(_("EVF cannot hold {what}").format(what=what))


def _clicks(recording: Recording, simulation: Simulation) -> list[Click]:
    """What each command came to, since keys and settings have no events of their own."""
    clicks: list[Click] = []
    for entry in recording.entries:
        before = astuple(the(Clicks))[:3]
        simulation.send(entry.command, entry.ms)
        simulation.run(1)
        while the(Minefield).spreading:
            simulation.run(1)
        left, right, chords = (
            now - then for now, then in zip(astuple(the(Clicks)), before, strict=False)
        )
        cell = getattr(entry.command, "cell", None) or cell_of(esper.get_component(Cursor)[0][0])
        cell = the(Minefield).start or cell if isinstance(entry.command, LayMines) else cell
        if right < 0:  # That press has turned out to be the start of a chord.
            clicks.pop()
        elif left or right or chords:
            tile = tile_at(the(Board), cell)
            if tile.cover is Cover.QUESTIONED:
                raise _cannot(_("question marks"))
            if not (chords and tile.clue == 0 and recording.deal.rules < ZEROS_CHORD):
                clicks.append((entry.ms, LEFT if left else RIGHT if right else MIDDLE, cell))
    return clicks


def _events(clicks: list[Click]) -> Iterator[bytes]:
    then, x, y = clicks[0][0], 0, 0
    for ms, code, (column, row) in clicks:
        while ms - then > 255:
            then += (pause := min(ms - then, 65_535))
            yield struct.pack(">BH", PAUSE, pause)
        across, down = column * CELL + CELL // 2 - x, row * CELL + CELL // 2 - y
        yield struct.pack(">BBhh", MOVE, ms - then, across, down)
        yield struct.pack(">BBhhBBhh", code, 0, 0, 0, code + 1, 0, 0, 0)
        then, x, y = ms, x + across, y + down
