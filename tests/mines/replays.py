"""Small replays in other programs' formats."""

import struct

# One game in each format: on 8×8 with mines at (2, 0) and (0, 2), a click at (7, 7) opens all but
# the corner, and 1.5 s later a click at (0, 0) wins.
MINED = [(2, 0), (0, 2)]
CLICKS = [(0, 2, 120, 120), (0, 3, 120, 120), (1400, 2, 8, 8), (1500, 3, 8, 8)]
BITS = sum(1 << 63 - 8 * y - x for x, y in MINED).to_bytes(8)
NAME = "玩家"


def avf():
    head = bytes([52, 0, 0, 0, 0, 6, 7, 7, 0, 2]) + bytes(n + 1 for x, y in MINED for n in (y, x))
    events = b"".join(
        bytes([{2: 3, 3: 5}[code], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for ms, code, x, y in CLICKS
    )
    tail = bytes(8) + b"\r" + NAME.encode("gbk") + b"\rMinesweeper Arbiter 0.52"
    return head + b"[\x7f [3|W8H8M2|2.1.2020.10:11:12:0000|B2T2.50]  " + events + tail


def evf(mode=0):
    head = struct.pack(">5BHBHH", 3, 128, 0, 8, 8, 2, 16, mode, 2) + (1500).to_bytes(3)
    names = f"Program\0{NAME}\0secret\0secret\0001\0002\0XX\0secret\0".encode()
    events = (
        bytes([code]) + ms.to_bytes(3) + struct.pack(">HH", x, y) for ms, code, x, y in CLICKS
    )
    return head + names + BITS + b"".join(events) + b"\xff"


def evf_4():
    head = struct.pack(">5BHBHHI", 4, 128, 0, 8, 8, 2, 16, 0, 2, 1500) + b"XX" + bytes(16)
    names = f"Program\0{NAME}\0secret\0secret\0".encode() + bytes(2)
    first = struct.pack(">BBhhBBhh", 2, 0, 120, 120, 3, 0, 0, 0)
    second = struct.pack(">BHBBhhBBhh", 255, 1400, 2, 0, -112, -112, 3, 100, 0, 0)
    return head + names + BITS + bytes(2) + first + second + bytes(3)


def rmv():
    name, board = NAME.encode("gbk"), struct.pack(">IBBH4B", 0, 8, 8, 2, *MINED[0], *MINED[1])
    parts = [b"", b"", bytes([0, 1, len(name)]) + name, board, b"", bytes(4)]
    events = (
        bytes([code]) + ms.to_bytes(3) + struct.pack(">xhh", x + 12, y + 56)
        for ms, code, x, y in CLICKS[1:]
    )
    head = b"*rmv" + struct.pack(">HI6HIH", 1, 0, *map(len, parts), 0, 0)
    return head + b"".join((*parts, *events)) + b"\x10" + bytes(3)


def mvf():
    head = struct.pack(">BBH4BBx", 8, 8, 2, *MINED[0], *MINED[1], 0)
    samples = (
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, code == 2, x, y)
        for ms, code, x, y in CLICKS
    )
    return head + b"".join(samples) + bytes(3) + NAME.encode("gbk").ljust(100) + bytes(22)


def rawvf():
    rows = ["".join("0*"[(x, y) in MINED] for x in range(8)) for y in range(8)]
    events = (
        f"{ms / 1000:.3f} {'lc' if code == 2 else 'lr'} 1 1 ({x} {y})" for ms, code, x, y in CLICKS
    )
    return "\r\n".join(
        [f"player: {NAME}", "Width: 8", "Height: 8", "Board:", *rows, *events]
    ).encode()


FILES = {
    "a.avf": avf(),
    "a.evf": evf(),
    "b.EVF": evf_4(),
    "a.rmv": rmv(),
    "a.mvf": mvf(),
    "a.rawvf": rawvf(),
}


def collection_in(folder):
    """Every format, a damaged file, and one that is no replay."""
    (folder / "old").mkdir(parents=True)
    for name, content in {**FILES, "old/cut.rmv": rmv()[:40], "notes.txt": b"Hello"}.items():
        (folder / name).write_bytes(content)
    return folder
