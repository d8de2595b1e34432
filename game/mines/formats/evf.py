"""Reads EVF, the open replay format of Metasweeper: versions 0 to 4."""

from collections.abc import Iterator

from components.grid import Cell
from game.formats.files import decode_text
from game.mines.formats import mouse_log
from game.mines.formats.mouse_log import CODES, ByteReader, Input, MouseLog

NEWEST = 4
CONVERTED = 8
END, PAUSE, TEXT_METRIC = 0, 255, 201
PASSED_OVER = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    TEXT_METRIC: 2,
}
"""Version 4's events that are not the mouse's, with their sizes after the time."""
EVENT = rb"[\1-\14].{5}|\xff..|[QRSc].|[d-y]...|\xc8.{11}|\xc9...[^\0]*+\0"
"""A pattern that matches the bytes of any one event of version 4."""


def read(content: bytes) -> MouseLog:
    file = ByteReader(content)
    version, summary = file.take(2)
    if version > NEWEST:
        raise mouse_log.unknown_version("EVF")
    file.take(version >= 3)  # The question-mark bit is not set as documented, so marks are off.
    height, width, _mines, cell_size, mode, _bv = file.fields("BBHBHH")
    mouse_log.check_mode(mode)
    if version < NEWEST:
        file.take(3)
        texts = [file.text() for _field in range(7 + (version >= 2))]
        program, player, _token, _other, *times = texts[:6]
        start, end = (int(time) if time.isdigit() and len(time) < 20 else 0 for time in times)
        mined, inputs = _board(file, width, height), _old_inputs(file)
    else:
        start, end = file.fields("6xQQ")
        program, *_converter = [file.text() for _field in range(3 if summary & CONVERTED else 1)]
        player, *_private = [file.text() for _field in range(3)]
        file.take(file.number(2))
        mined, inputs = _board(file, width, height), _inputs(file)
    maker = decode_text(program)
    return MouseLog(
        "Metasweeper" if maker.startswith("元") else maker,
        decode_text(player),
        width,
        height,
        mined,
        mouse_log.limited(inputs),
        cell_size=cell_size,
        mode=mode,
        started=mouse_log.date_at(start / 1e6),
        ended=mouse_log.date_at(end / 1e6),
    )


def _board(file: ByteReader, width: int, height: int) -> list[Cell]:
    bits = file.take(-(-width * height // 8))
    return [(n % width, n // width) for n in range(width * height) if bits[n // 8] << n % 8 & 128]


def _old_inputs(file: ByteReader) -> Iterator[Input]:
    mouse_log.check_events(file.content, file.at, rb"[\1-\14].{7}")
    while (code := file.number()) not in (END, 255):
        if code not in CODES:
            raise mouse_log.unknown_event()
        yield Input(file.number(3), CODES[code], *file.fields("HH"))


def _inputs(file: ByteReader) -> Iterator[Input]:
    """Read version 4's events, each relative to the last. A non-mouse event is a move of zero."""
    for _metric in range(file.number(2)):
        file.text()
    mouse_log.check_events(file.content, file.at, EVENT)
    ms = x = y = 0
    while (code := file.number()) != END:
        ms += file.number(2 if code == PAUSE else 1)
        if code in CODES:
            across, down = file.fields("hh")
            x, y = x + across, y + down
        elif code in PASSED_OVER:
            file.take(PASSED_OVER[code])
            if code == TEXT_METRIC:
                file.text()
        elif code != PAUSE:
            raise mouse_log.unknown_event()
        yield Input(ms, CODES.get(code, mouse_log.InputKind.MOVE), x, y)
