"""Other programs' board formats: MBF files, and the game IDs of Simon Tatham's Mines."""

import hashlib
import re

from game.core.errors import GridcadeError, OptionError
from game.core.options import MAX_SIDE
from game.core.text.lines import too_large
from game.core.words import _
from game.mines.layout import MinesLayout

_ID = re.compile(rb"(\d{1,9})x(\d{1,9})[a-z\d]{0,20}([:#].*)", re.IGNORECASE)
_DESCRIPTION = re.compile(rb":(\d{1,9}),(\d{1,9}),([mu])([\da-f]+)", re.IGNORECASE)


def read(content: bytes, file_name: str) -> MinesLayout | None:
    fits_mbf = len(content) == 4 + 2 * int.from_bytes(content[2:4]) and content[2] < 9
    if file_name.lower().endswith((".mbf", ".abf")) or (
        fits_mbf and min(content[:2]) > 0 and max(content[:2]) < 254
    ):
        return _read_mbf(content)
    over_a_maze = re.match(rb"[^:#]*[\r\n]\s*#", content[:99])  # A `7x5` above a maze is no ID.
    if (
        len(content) < 2**17
        and not over_a_maze
        and (found := _ID.fullmatch(b"".join(content.split())))
    ):
        return _read_id(int(found[1]), int(found[2]), found[3])
    return None


def _read_mbf(content: bytes) -> MinesLayout:
    count = int.from_bytes(content[2:4])
    if len(content) != 4 + 2 * count:
        raise GridcadeError(_("not a whole MBF file: its length does not match its mine count"))
    width, height = content[:2]
    cells = list(zip(content[4::2], content[5::2], strict=True))
    if any(x >= width or y >= height for x, y in cells):
        raise GridcadeError(_("damaged: a mine is off the board"))
    mined = tuple(sorted(y * width + x for x, y in cells))
    return MinesLayout(width=width, height=height, mines=count, mined=mined)


def write_mbf(layout: MinesLayout) -> bytes:
    if not layout.geometry.is_plain:
        raise OptionError(_("MBF cannot hold hexagons or an outline; write it as .txt"))
    if max(layout.width, layout.height) > 255:
        raise OptionError(_("an MBF file cannot hold a side over 255 cells; use .txt"))
    places = (divmod(index, layout.width)[::-1] for index in layout.mined or ())
    return bytes([layout.width, layout.height, *layout.mines.to_bytes(2)]) + b"".join(
        map(bytes, places)
    )


def _read_id(width: int, height: int, description: bytes) -> MinesLayout:
    if description.lower().startswith((b"#", b":r")):
        raise GridcadeError(
            _(
                "this ID holds only a seed. In Mines, click a cell first, then copy the ID from "
                "Game > Specific"
            )
        )
    if max(width, height) > MAX_SIDE:
        raise too_large()
    found, count = _DESCRIPTION.fullmatch(description), width * height
    if not found or len(found[4]) != -(-count // 4):
        raise GridcadeError(_("a character of the code is wrong or missing"))
    packed = bytes.fromhex(found[4].decode() + "0" * (len(found[4]) % 2))
    if found[3].lower() == b"m":
        packed = _unmask(packed, count)
    bits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"[:count]
    mined = tuple(index for index, bit in enumerate(bits) if bit == "1")
    start = (int(found[1]), int(found[2]))
    return MinesLayout(width=width, height=height, mines=len(mined), mined=mined, start=start)


def _unmask(packed: bytes, bits: int) -> bytes:
    """Unmask an ID's mines. Each half is XORed with a SHA-1 stream made from the other half."""
    first, rest = packed[: len(packed) // 2], packed[len(packed) // 2 :]
    padding = -bits % 8
    rest = (_xor(rest, first) >> padding << padding).to_bytes(len(rest))
    return _xor(first, rest).to_bytes(len(first)) + rest


def _xor(hidden: bytes, key: bytes) -> int:
    blocks = (hashlib.sha1(key + str(n).encode()).digest() for n in range(len(hidden) // 20 + 1))
    return int.from_bytes(hidden) ^ int.from_bytes(b"".join(blocks)[: len(hidden)])
