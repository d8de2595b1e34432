"""Reading a pack's pictures, sounds and font, as people's tools save them."""

import array
import io
import struct
import warnings
import wave

from PIL import Image, ImageFont

from game.core.errors import GridcadeError
from game.core.words import _

MAX_PICTURE_SIDE = 4096
KEPT_SIDE = 512
MAX_SOUND_SECONDS = 10
_FORMATS = ("PNG", "BMP", "JPEG", "GIF")
"""People rename files, so what counts is what is inside."""
_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE


def pixels_in(content: bytes) -> int:
    """By a picture's header alone; 0 if that cannot be read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            width, height = Image.open(io.BytesIO(content), formats=_FORMATS).size
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        return 0
    return width * height


def picture(content: bytes) -> Image.Image:
    too_large = _("larger than {side}×{side} pixels").format(side=MAX_PICTURE_SIDE)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if max(image.size) > MAX_PICTURE_SIDE:
                raise GridcadeError(too_large)
            if image.mode in ("RGB", "L") and "transparency" not in image.info:
                image.thumbnail((KEPT_SIDE, KEPT_SIDE))  # Far quicker before it has an alpha band.
            image = _eight_bit(image) if image.mode.startswith("I") else image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise GridcadeError(too_large) from error
    except (OSError, ValueError, SyntaxError, struct.error) as error:
        raise GridcadeError(_("not a whole PNG picture")) from error
    if (factor := max(image.size) // (2 * KEPT_SIDE)) > 1:
        image = image.reduce(factor)
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Pillow's own conversion of 16-bit grey would turn nearly all of it white."""
    clear, wide = image.info.get("transparency"), image.convert("I")
    grey = wide.point([value >> 8 for value in range(2**16)], "L")
    alpha = wide.point([255 * (value != clear) for value in range(2**16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def sound(content: bytes) -> bytes:
    """Any plain WAV as one of 8 or 16 bits, which every platform can play."""
    chunks, at = {}, 12
    while content[:4] == b"RIFF" and at + 8 <= len(content) and b"data" not in chunks:
        name, size = struct.unpack_from("<4sI", content, at)
        if not name.isascii() or not name.strip(b"\0"):
            break
        chunks[name], at = (content[at + 8 : at + 8 + size], size), at + 8 + size + size % 2
    (header, _size), (samples, stated) = (chunks.get(n, (b"", 0)) for n in (b"fmt ", b"data"))
    kind, channels, rate, bits = struct.unpack("<HHI6xH", header[:16].ljust(16, b"\0"))
    kind = int.from_bytes(header[24:26], "little") if kind == _EXTENSIBLE else kind
    plain = (kind == _PCM and bits in (8, 16, 24, 32)) or (kind, bits) == (_FLOAT, 32)
    if not (plain and channels in (1, 2) and 1000 <= rate <= 384_000):
        raise use_wav()
    width = bits // 8
    if not samples or len(samples) < stated < 2**31 - 2**16:  # Streaming tools state a huge size.
        raise GridcadeError(_("cut short: the end of the file is missing"))
    if len(samples) > MAX_SOUND_SECONDS * rate * channels * width:
        raise GridcadeError(_("longer than {count} seconds").format(count=MAX_SOUND_SECONDS))
    samples = samples[: len(samples) - len(samples) % (width * channels)]
    result = io.BytesIO()
    with wave.open(result, "wb") as file:
        file.setparams((channels, min(width, 2), rate, 0, "NONE", ""))
        file.writeframes(samples if width <= 2 else _sixteen_bit(samples, width, kind))
    return result.getvalue()


def _sixteen_bit(samples: bytes, width: int, kind: int) -> bytes:
    if kind == _FLOAT:
        heights = (max(-1.0, min(1.0, height)) for height in array.array("f", samples))
        return array.array("h", (round(32767 * height) for height in heights)).tobytes()
    narrow = bytearray(len(samples) // width * 2)
    narrow[0::2], narrow[1::2] = samples[width - 2 :: width], samples[width - 1 :: width]
    return bytes(narrow)


def use_wav() -> GridcadeError:
    return GridcadeError(_("this sound cannot be played; save it as WAV (PCM, mono or stereo)"))


def font(content: bytes) -> bytes:
    try:
        ImageFont.truetype(io.BytesIO(content), 17).getmask("Gridcade 0123456789")
    except (OSError, ValueError) as error:
        raise GridcadeError(_("not a TrueType or OpenType font")) from error
    return content
