"""A share code that holds the board itself. docs/formats.md describes it."""

import zlib
from contextlib import suppress

from components.grid import DOWN, RIGHT
from components.grids import SQUARE
from game.core.draft import LARGEST, Draft, enclosed
from game.core.errors import GridcadeError, newer
from game.core.spec import AnySpec
from game.core.words import _
from game.formats import share_code
from game.runtime.deal import Deal

VERSION, AS_TEXT = 1, 2
"""The versions of a code that holds a draft, and of one that holds a board's text."""
LONGEST, MOST_TEXT_BYTES = 3000, 2**20
SHORT = 200
"""A name is left out if that brings the code within this many characters."""
MOST_FIELD_BYTES = 2500
RAW = -15
"""zlib's `wbits` value for deflate with no header."""


def is_editable(deal: Deal) -> bool:
    grid = deal.layout.geometry
    return (
        bool(deal.spec.editing) and grid.name == SQUARE and max(grid.width, grid.height) <= LARGEST
    )


def code_of(deal: Deal) -> str | None:
    """The share code of a generated or drawn board.

    None if it is too large, or is of squares in a game with no editor.
    """
    if code := share_code.encode(deal.spec, deal.setup):
        return code
    if deal.layout.geometry.name != SQUARE:
        return _holding_text(deal)
    if not (deal.spec.editing and is_editable(deal)):
        return None
    return encode(deal.spec, deal.spec.editing.draft_of(deal.layout).with_fields(**deal.words))


def _holding_text(deal: Deal) -> str | None:
    text = deal.header() + deal.spec.writers[".txt"](deal.layout)
    payload = bytes([share_code.DRAWN, AS_TEXT]) + zlib.compress(text, 9, RAW)
    code = share_code.encode_payload(deal.spec, payload)
    return code if len(code) <= share_code.LONGEST and len(text) < MOST_TEXT_BYTES else None


def text_in(payload: bytes) -> str:
    unpacking = zlib.decompressobj(RAW)
    with suppress(zlib.error, ValueError):
        text = unpacking.decompress(payload[2:], MOST_TEXT_BYTES).decode()
        if unpacking.eof:
            return text
    raise GridcadeError(_("the code holds no board"))


def encode(spec: AnySpec, draft: Draft) -> str | None:
    code, bare = (_encode(spec, each) for each in (draft, draft.with_fields(name="")))
    code = bare if len(bare) <= SHORT < len(code) else code
    return code if len(code) <= LONGEST else None


def _encode(spec: AnySpec, draft: Draft) -> str:
    pairs = (bool(sides & RIGHT) | bool(sides & DOWN) << 1 for sides in draft.walls)
    walls = sum(pair << 2 * n for n, pair in enumerate(pairs)).to_bytes(
        -(-len(draft.walls) // 4), "little"
    )
    fields = "\n".join(f"{key}={value}" for key, value in draft.fields.items())
    packed = zlib.compress((draft.cells + fields).encode(), 9, RAW)
    head = bytes([share_code.DRAWN, VERSION, draft.width - 1, draft.height - 1])
    return share_code.encode_payload(spec, head + walls + packed)


def decode(spec: AnySpec, payload: bytes) -> Draft:
    """The draft in a code's payload. Decompression is limited by the board size that it states."""
    if payload[1] > VERSION or not spec.editing:
        raise newer()
    width, count = payload[2] + 1, (payload[2] + 1) * (payload[3] + 1)
    end = 4 + (-(-count // 4) if spec.editing.wall else 0)
    bits, unpacking = int.from_bytes(payload[4:end], "little"), zlib.decompressobj(RAW)
    try:
        text = unpacking.decompress(payload[end:], count + MOST_FIELD_BYTES).decode()
        pairs = (line.split("=", 1) for line in text[count:].split("\n") if line)
        inner = (RIGHT * (bits >> 2 * n & 1) | DOWN * (bits >> 2 * n + 1 & 1) for n in range(count))
        walls = enclosed(width, bytes(inner)) if spec.editing.wall else b""
        draft = Draft(width, count // width, text[:count], walls, dict(pairs))
        if unpacking.eof and draft.cells.isascii() and draft.cells.isprintable():
            return draft
    except (zlib.error, ValueError):
        pass
    raise GridcadeError(_("the code holds no board"))
