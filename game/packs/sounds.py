"""Decoding a pack's sounds into the one form that is mixed: 16-bit stereo at 44.1 kHz."""

from collections.abc import Iterator
from itertools import islice

from game.core.errors import GridcadeError, cut_short
from game.core.words import _

RATE, CHANNELS, SAMPLE_BYTES = 44_100, 2, 2
FRAME_BYTES = CHANNELS * SAMPLE_BYTES
BLOCKS_A_SECOND = 10
MAX_SECONDS = 10
UNKNOWN_SIZE = 2**31 - 2**16
"""A tool that streams a WAV file states a size at least this large."""


def blocks(content: bytes) -> Iterator[bytes]:
    """A sound file's samples, decoded as they are asked for."""
    import miniaudio  # Not needed for the first frame.

    frames = RATE // BLOCKS_A_SECOND
    try:
        yield from map(
            bytes,
            miniaudio.stream_memory(
                content, nchannels=CHANNELS, sample_rate=RATE, frames_to_read=frames
            ),
        )
    except miniaudio.MiniaudioError as error:
        raise unplayable() from error


def effect(content: bytes) -> bytes:
    """All the samples of a short sound."""
    most = MAX_SECONDS * BLOCKS_A_SECOND
    found = list(islice(blocks(content), most + 2))
    if len(found) > most + 1:  # Changing its rate may add a few frames.
        raise GridcadeError(_("longer than {count} seconds").format(count=MAX_SECONDS))
    if not found or _is_cut_short(content):
        raise cut_short()
    return b"".join(found)


def _is_cut_short(content: bytes) -> bool:
    """Whether a WAV file is truncated, as while being written. The decoder would not object."""
    at = 12
    while content.startswith(b"RIFF") and at < len(content):
        size = int.from_bytes(content[at + 4 : at + 8], "little")
        if content.startswith(b"data", at):
            return len(content) - at - 8 < size < UNKNOWN_SIZE
        at += 8 + size + size % 2
    return False


def unplayable() -> GridcadeError:
    return GridcadeError(_("this sound cannot be played; save it as WAV (PCM, mono or stereo)"))
