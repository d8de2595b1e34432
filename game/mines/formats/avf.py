"""Reads AVF, the replay format of Minesweeper Arbiter."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from game.core.words import _
from game.formats.files import decode_text
from game.mines.formats import mouse_log
from game.mines.formats.mouse_log import ByteReader, Input, InputKind, MouseLog

PROGRAM = "Minesweeper Arbiter"
LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
CUSTOM = 6
MARKS_ON = b"\x11"
SUMMARY = re.compile(rb"([\x11\x7f]).\[[0-3]\|(?:W[^|\]]{0,20}\|)?([^\]]{0,200})\]", re.DOTALL)
FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
KINDS = {
    1: InputKind.MOVE,
    3: InputKind.LEFT_DOWN,
    **dict.fromkeys((5, 21), InputKind.LEFT_UP),
    9: InputKind.RIGHT_DOWN,
    **dict.fromkeys((17, 145), InputKind.RIGHT_UP),
    33: InputKind.MIDDLE_DOWN,
    **dict.fromkeys((65, 193), InputKind.MIDDLE_UP),
    11: InputKind.SHIFT_DOWN,
}


def read(content: bytes) -> MouseLog:
    file = ByteReader(content, 5)
    if (level := file.number()) == CUSTOM:
        width, height, mines = (
            n + more for n, more in zip(file.fields("BBH"), (1, 1, 0), strict=True)
        )
    elif level in LEVELS:
        width, height, mines = LEVELS[level]
    else:
        raise mouse_log.unknown_version("AVF")
    mined = [(x, y) for y, x in file.cells(mines, first=1)]
    summary = SUMMARY.search(content, file.at)
    if not (summary and (events := FIRST_EVENT.search(content, summary.end()))):
        raise mouse_log.damaged(_("its events cannot be found"))
    mouse_log.check_events(content, events.start(), rb"(?!..\0..\0).{8}")
    inputs = mouse_log.limited(_inputs(ByteReader(content, events.start())))
    before, found, _after = content.rpartition(b"\r" + PROGRAM.encode())
    player = decode_text(before.rpartition(b"\r")[2]) if found else ""
    marks, started = summary[1] == MARKS_ON, mouse_log.date_in(summary[2].decode("latin-1"))
    ended = started and _end_of(summary[2], started)
    return MouseLog(
        PROGRAM, player, width, height, mined, inputs, marks, started=started, ended=ended
    )


def _end_of(summary: bytes, started: datetime) -> datetime | None:
    """When the game ended. The summary gives the end's day and time after the start's date."""
    if not (found := re.search(rb"\|\d\d?\D(\d\d?):(\d\d?):(\d\d?)", summary)):
        return None
    ended = mouse_log.date_of(*started.timetuple()[:3], *map(int, found.groups()))
    return ended and ended + timedelta(days=ended < started)


def _inputs(file: ByteReader) -> Iterator[Input]:
    """Read the mouse events. Seconds are stored one too high, so that a zero can end the list."""
    while True:
        code, x_high, low, x_low, hundredths, y_high, high, y_low = file.take(8)
        if not (seconds := high << 8 | low):
            return
        if code not in KINDS:
            raise mouse_log.unknown_event()
        ms = (seconds - 1) * 1000 + hundredths * 10
        yield Input(ms, KINDS[code], x_high << 8 | x_low, y_high << 8 | y_low)
