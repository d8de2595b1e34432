"""Writing a game as EVF 4, with only the events that other programs are known to read."""

import struct
from collections.abc import Iterator
from dataclasses import astuple
from datetime import datetime

import esper

from components.commands import Undo
from components.common import Board, Result, Status
from components.grid import Cell
from components.mines import Clicks, Cover, Cursor, LayMines, Minefield
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.words import _
from game.formats import foreign
from game.mines.formats import mouse_log
from game.mines.formats.evf import END, NEWEST, PAUSE
from game.mines.layout import NO_GUESS, OPENING, MinesSetup
from game.mines.measure import measure
from game.runtime.deal import Deal
from game.runtime.recording import Recording
from game.runtime.simulation import Simulation
from systems.mines.covers import tile_at
from systems.mines.field import ZEROS_CHORD
from systems.world import cell_of, the

CELL, WON, LARGEST = 16, 128, 255
MOVE, LEFT, RIGHT, MIDDLE = 1, 2, 4, 6
"""EVF's event codes. A button's release is the code after its press."""

EvfClick = tuple[int, int, Cell]
"""A click, as its command's index, its event code and its cell."""
Timed = tuple[int, int, int, int]
"""An event, as its time, its code and its pixel's x and y."""


def write(recording: Recording) -> bytes:
    width, height = recording.deal.layout.width, recording.deal.layout.height
    if not recording.deal.layout.geometry.is_plain:
        raise _cannot(_("hexagons or an outline"))
    if max(width, height) > LARGEST:
        raise _cannot(_("a side of more than 255 cells"))
    if any(isinstance(entry.command, Undo) for entry in recording.entries):
        raise _cannot(_("an undo"))
    simulation = complete(Simulation.spawn(recording.deal))
    try:
        clicks, mined = _clicks(recording, simulation), the(Minefield).mined
        won, ms = simulation.result is Result.WON, simulation.elapsed(recording.ms)
        mode = _mode(recording.deal, the(Status).assisted)
    finally:
        simulation.close()
    if not any(code == LEFT for _index, code, _cell in clicks):
        raise _cannot(_("a game in which nothing was opened"))
    board = bytearray(-(-width * height // 8))
    for index in mined:
        board[index // 8] |= 128 >> index % 8
    bv = measure(recording.deal.layout.geometry, mined).bv
    head = struct.pack(
        ">5BHBHHI", NEWEST, WON * won, 0, height, width, len(mined), CELL, mode, bv, ms
    )
    end = (
        max(0, round(datetime.fromisoformat(recording.ended).timestamp())) if recording.ended else 0
    )
    times = struct.pack(">QQ", max(0, end * 10**6 - ms * 1000), end * 10**6)
    names = b"XX" + times + b"Gridcade\0" + recording.player.encode() + bytes(3 + 2)
    return b"".join(
        (head, names, board, bytes(2), *_events([*_timed(recording, clicks)]), bytes([END, 0, 0]))
    )


def _mode(deal: Deal, is_assisted: bool) -> int:
    assert isinstance(deal.setup, MinesSetup)
    if is_assisted:
        return mouse_log.CHEAT
    if not (deal.fresh or foreign.program_of(deal.tag)):
        return mouse_log.SEEN_BEFORE
    modes = {NO_GUESS: mouse_log.NO_GUESSING, OPENING: mouse_log.OPENS}
    return deal.setup.guess_mode or modes.get(deal.setup.first_click, mouse_log.STANDARD)


def _cannot(what: str) -> GridcadeError:
    return GridcadeError(_("EVF cannot hold {what}").format(what=what))


def _clicks(recording: Recording, simulation: Simulation) -> list[EvfClick]:
    """The click that each command amounts to, since EVF has no events for keys or settings."""
    clicks: list[EvfClick] = []
    for index, entry in enumerate(recording.entries):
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
                clicks.append((index, LEFT if left else RIGHT if right else MIDDLE, cell))
    return clicks


def _timed(recording: Recording, clicks: list[EvfClick]) -> Iterator[Timed]:
    """The clicks and the pointer's path. A click made off that path goes at its cell's centre."""
    track, layout = recording.track, recording.deal.layout
    done, x, y = max(0, track.before(clicks[0][0]) - 1), -1, -1
    for index, code, cell in clicks:
        for point in track.part(done, done := max(done, track.before(index))):
            if 0 <= point.x < layout.width and 0 <= point.y < layout.height:
                x, y = int(point.x * CELL), int(point.y * CELL)
                yield point.ms, MOVE, x, y
        ms = recording.entries[index].ms
        if (x // CELL, y // CELL) != cell:
            x, y = (along * CELL + CELL // 2 for along in cell)
            yield ms, MOVE, x, y
        yield from ((ms, each, x, y) for each in (code, code + 1))


def _events(timed: list[Timed]) -> Iterator[bytes]:
    then, at = timed[0][0], (0, 0)
    for ms, code, x, y in timed:
        while ms - then > 255:
            then += (pause := min(ms - then, 65_535))
            yield struct.pack(">BH", PAUSE, pause)
        yield struct.pack(">BBhh", code, max(0, ms - then), x - at[0], y - at[1])
        then, at = max(then, ms), (x, y)
