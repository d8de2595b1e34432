"""Reads MVF, the replay format of Minesweeper Clone: 0.8 to 0.97, and the 2006 and 2007 ones."""

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt

from game.formats.files import decode_text
from game.mines.formats import mouse_log
from game.mines.formats.mouse_log import ByteReader, Input, InputKind, MouseLog

PROGRAM = "Minesweeper Clone"
HEADER = b"\x11" + PROGRAM.encode()
OLD_ENDING = 125
MODES = {3: mouse_log.SEEN_BEFORE, 4: mouse_log.CHEAT}
BUTTONS = (
    (InputKind.LEFT_DOWN, InputKind.LEFT_UP),
    (InputKind.RIGHT_DOWN, InputKind.RIGHT_UP),
    (InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP),
)

Sample = tuple[int, int, int, tuple[int, int, int]]
"""The time, x and y, and whether each of the `BUTTONS` is held."""


def read(content: bytes) -> MouseLog:
    if not content.startswith(HEADER):
        return _read_old(content)
    if (release := content[27:28]) not in (b"5", b"6", b"7"):
        raise mouse_log.unknown_version("MVF")
    is_new = release != b"5"
    file = ByteReader(content, 71 if is_new else 74)
    month, day, year, *time, _level, mode = file.fields("BBH5B")
    file.take(3 if is_new else 13)
    marks, width, height, mines = file.fields("BBBH")
    mined, player = file.cells(mines, first=1), decode_text(file.counted_text())
    order, size = _order(file.number(2), is_new), 5 + is_new
    packed = file.take(size * file.number(3))
    mouse_log.check_count(len(packed) // size)
    samples = (_sample(packed[at : at + size], order) for at in range(0, len(packed), size))
    inputs = mouse_log.limited(_changes(samples))
    played = mouse_log.date_of(year, month, day, *time)
    mode = MODES.get(mode, mouse_log.STANDARD)
    return MouseLog(PROGRAM, player, width, height, mined, inputs, bool(marks), 16, mode, played)


def _read_old(content: bytes) -> MouseLog:
    file = ByteReader(content[:-OLD_ENDING])
    width, height, mines = file.fields("BBH")
    if content[-1:].isdigit() or (width, height) not in ((8, 8), (16, 16), (30, 16)):
        raise mouse_log.unknown_version("MVF")
    mined, (marks,) = file.cells(mines), file.fields("Bx")
    mouse_log.check_count(count := (len(content) - OLD_ENDING - file.at) // 8)
    stored = struct.iter_unpack(">BBBHHx", file.take(8 * count))
    samples = (
        (seconds * 1000 + hundredths * 10, x, y, (held & 1, held >> 2 & 1, held >> 1 & 1))
        for seconds, hundredths, held, x, y in stored
    )
    player = decode_text(content[3 - OLD_ENDING : 103 - OLD_ENDING].rstrip(b" \0"))
    inputs = mouse_log.limited(_changes(samples))
    (seconds, hundredths) = ByteReader(content[-OLD_ENDING:]).fields("HB")
    is_whole = bool(inputs) and abs(inputs[-1].ms - 1000 * seconds - 10 * hundredths) <= 10
    return MouseLog(
        PROGRAM, player, width, height, mined, inputs, bool(marks), may_be_cut=not is_whole
    )


def _order(key: int, is_new: bool) -> list[int]:
    """Where each bit of a sample is stored, since the file shuffles them by `key`."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [
        cos(c + 1000),
        sin(sqrt(b)),
        cos(c),
        sin(sqrt(a) + 1000),
        cos(d),
        *([sin(d)] if is_new else []),
    ]
    digits = "".join(f"{round(abs(value) * 1e8):08}" for value in values)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _sample(packed: bytes, order: list[int]) -> Sample:
    stored = int.from_bytes(packed, "little")
    true = sum((stored >> place & 1) << bit for bit, place in enumerate(order))

    def bits(first: int, last: int) -> int:
        return true >> first & (2 << last - first) - 1

    held = (bits(2, 2), bits(0, 0), bits(1, 1))
    if len(packed) == 6:
        return bits(25, 46), bits(14, 24) - 32, bits(3, 13) - 32, held
    return bits(28, 37) * 1000 + bits(21, 27) * 10, bits(12, 20), bits(3, 11), held


def _changes(samples: Iterable[Sample]) -> Iterator[Input]:
    """Turn samples of the mouse's state into inputs: a move, then presses, then releases."""
    before = (0, 0, 0)
    for ms, x, y, held in samples:
        yield Input(ms, InputKind.MOVE, x, y)
        for kind in (0, 1):
            for kinds, was, now in zip(BUTTONS, before, held, strict=True):
                if was == kind != now:
                    yield Input(ms, kinds[kind], x, y)
        before = held
