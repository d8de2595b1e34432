"""Reads RMV, the replay format of Viennasweeper: versions 1 and 2."""

from collections.abc import Iterator

from game.formats.files import decode_text
from game.mines.formats import mouse_log
from game.mines.formats.mouse_log import CODES, ByteReader, Input, InputKind, MouseLog

SIGNATURE = b"*rmv"
BOARD_IN_WINDOW = (12, 56)
"""The board's offset in pixels. Version 1 measures from the window's corner."""
SHORT_MOVE = 28
ENDS = (15, 16, 17)
PASSED_OVER = {0: 4, **dict.fromkeys((*range(9, 15), *range(18, 28)), 2)}
EVENT = rb"[\1-\7].{8}|[\x09-\x0e\x12-\x1c]..|\0.{4}"
"""A pattern that matches the bytes of any one event."""


def read(content: bytes) -> MouseLog:
    file = ByteReader(content)
    signature, version = file.fields("4sH")
    if signature != SIGNATURE or version not in (1, 2):
        raise mouse_log.unknown_version("RMV")
    file.take(4 if version == 1 else 6)
    sizes = file.fields("6H")
    file.take(6)
    parts = [file.take(size) for size in sizes]
    people, board, flags, properties = parts[2:6] if version == 1 else parts[1:5]
    marks, _no_flags, mode, _level = ByteReader(properties).take(4)
    mouse_log.check_mode(mode)
    cell_size = ByteReader(properties, 6).number() if version == 2 else 16
    names, on_board, flagged = ByteReader(people), ByteReader(board), ByteReader(flags or bytes(2))
    name = names.counted_text() if names.number(2) else b""
    player = decode_text(name)
    began, width, height, mines = on_board.fields("IBBH")
    placed = [
        Input(0, InputKind.FLAG, x * cell_size, y * cell_size)
        for x, y in flagged.cells(flagged.number(2))
    ]
    inputs = mouse_log.limited(_inputs(file, BOARD_IN_WINDOW if version == 1 else (0, 0)))
    unstored = [first._replace(kind=InputKind.LEFT_DOWN) for first in inputs[:1]]
    everything = [*placed, *unstored, *inputs]
    mined = on_board.cells(mines)
    return MouseLog(
        "Viennasweeper",
        player,
        width,
        height,
        mined,
        everything,
        bool(marks),
        cell_size,
        mode,
        mouse_log.date_at(began),
    )


def _inputs(file: ByteReader, corner: tuple[int, int]) -> Iterator[Input]:
    mouse_log.check_events(file.content, file.at, EVENT)
    ms = x = y = 0
    while (code := file.number()) not in ENDS:
        if 1 <= code <= 7:
            ms, (across, down) = file.number(3), file.fields("xhh")
            x, y = across - corner[0], down - corner[1]
        elif code == SHORT_MOVE:
            later, step = file.take(2)
            ms, x, y = ms + later, x + (step >> 4 ^ 8) - 8, y + (step & 15 ^ 8) - 8
        elif code in PASSED_OVER:
            file.take(PASSED_OVER[code])
            continue
        else:
            raise mouse_log.unknown_event()
        yield Input(ms, InputKind.MOVE if code == SHORT_MOVE else CODES[code], x, y)
