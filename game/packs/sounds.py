"""Decoding a pack's sounds into the one form that is mixed: 16-bit stereo at 44.1 kHz."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from game.core.errors import GridcadeError, cut_short
from game.core.words import _

RATE, CHANNELS, SAMPLE_BYTES = 44_100, 2, 2
FRAME_BYTES = CHANNELS * SAMPLE_BYTES
BLOCKS_A_SECOND = 10
MAX_SECONDS, MAX_MINUTES = 10, 10
"""For an effect, and for music."""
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


def music(content: bytes) -> bytes:
    """Check a piece of music, without decoding more than its start. It is streamed as it plays."""
    import miniaudio as m

    if not next(blocks(content), b"") or _is_cut_short(content):
        raise cut_short()
    for describe in (m.wav_get_info, m.vorbis_get_info, m.flac_get_info, m.mp3_get_info):
        with suppress(m.MiniaudioError):
            if describe(content).duration > 60 * MAX_MINUTES:
                raise GridcadeError(_("longer than {count} minutes").format(count=MAX_MINUTES))
            break
    return content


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
    return GridcadeError(_("this sound cannot be played; save it as WAV, Ogg Vorbis, MP3 or FLAC"))
