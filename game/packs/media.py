"""Reading a pack's pictures and fonts, as people's tools save them."""

import io
import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate

from PIL import Image, ImageFont, ImageOps, ImageSequence
from PIL.WebPImagePlugin import WebPImageFile

from game.core.errors import GridcadeError
from game.core.words import _
from game.packs.manifest import MAX_FRAMES, Strip
from systems.render.picture import Picture

MAX_PICTURE_SIDE = 4096
MAX_PIXELS = 64 * 2**20
"""For all the frames of one file as it was saved, and for all of a pack's pictures as kept."""
KEPT_SIDES, KEPT_SIDES_OF_LARGE = (512, 256), (2048, 1024)
"""A still picture, and a moving one, is scaled down to this. Backgrounds and sheets are large."""
SHORTEST_FRAME, USUAL_FRAME = 20, 100
"""In milliseconds. As in a browser, a frame that asks for less than the first gets the second."""
_FORMATS = ("PNG", "BMP", "JPEG", "GIF", WebPImageFile.format)
"""The picture formats accepted. People rename files, so the content decides, not the ending.

Unless WebP's reader is imported, Pillow loads all of its readers to find it, which takes 30 ms.
"""
_GIF_FRAME = b"\x21\xf9\x04"


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    if content.startswith(b"GIF") and content.count(_GIF_FRAME) > 10 * MAX_FRAMES:
        raise _too_many_frames()  # Pillow would take seconds to count them.
    try:
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise _too_large() from error
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error) as error:
        raise GridcadeError(_("not a whole PNG, GIF, WebP or JPEG picture")) from error


def _too_large() -> GridcadeError:
    return GridcadeError(_("larger than {side}×{side} pixels").format(side=MAX_PICTURE_SIDE))


def _too_many_frames() -> GridcadeError:
    return GridcadeError(_("more than {count} frames").format(count=MAX_FRAMES))


def _frames_in(image: Image.Image) -> int:
    return 1 if image.format == "MPO" else getattr(image, "n_frames", 1)  # MPO is a phone's JPEG.


def pixels_in(read: Callable[[], bytes]) -> int:
    """A picture's pixel count, without decoding it; 0 if it cannot be read."""
    with suppress(GridcadeError), _opened(read()) as image:
        return image.width * image.height * _frames_in(image)
    return 0


def picture(
    content: bytes, strip: Strip | None = None, is_large: bool = False, room: int = MAX_PIXELS
) -> Picture:
    """Decode a picture, unless its header shows that it would need more than `room` pixels."""
    with _opened(content) as image:
        count = strip.frames if strip else _frames_in(image)
        width, height = _frame_size(image, strip) if strip else image.size
        side = (KEPT_SIDES_OF_LARGE if is_large else KEPT_SIDES)[count > 1]
        if max(width, height) > MAX_PICTURE_SIDE:
            raise _too_large()
        if count > MAX_FRAMES:
            raise _too_many_frames()
        if width * height * count > (MAX_PICTURE_SIDE**2 if strip else MAX_PIXELS):
            raise GridcadeError(_("its frames come to too many pixels; use fewer or smaller ones"))
        if width * height * count * min(1, side / max(width, height)) ** 2 > room:
            raise GridcadeError(_("the pack's pictures come to more than 64 million pixels"))
        if count == 1:
            if image.format in ("JPEG", "MPO"):
                ImageOps.exif_transpose(image, in_place=True)
            return Picture((_kept(image, side),))
        if strip:
            x, y = (width, 0) if width < image.width else (0, height)
            boxes = ((n * x, n * y, n * x + width, n * y + height) for n in range(count))
            frames = [(_kept(image.crop(box), side), strip.ms) for box in boxes]
        else:
            frames = [
                (_kept(each.copy(), side), each.info.get("duration", 0))
                for each in ImageSequence.Iterator(image)
            ]
    lengths = (round(ms) if ms >= SHORTEST_FRAME else USUAL_FRAME for _frame, ms in frames)
    return Picture(tuple(frame for frame, _ms in frames), tuple(accumulate(lengths)))


def _frame_size(image: Image.Image, strip: Strip) -> tuple[int, int]:
    """A strip's frames lie along its longer side."""
    if max(image.size) % strip.frames:
        message = _("its {length} pixels do not divide into {count} frames")
        raise GridcadeError(message.format(length=max(image.size), count=strip.frames))
    if image.width >= image.height:
        return image.width // strip.frames, image.height
    return image.width, image.height // strip.frames


def _kept(image: Image.Image, side: int) -> Image.Image:
    if image.mode in ("RGB", "L") and "transparency" not in image.info:
        image.thumbnail((side, side))  # Far quicker before it has an alpha band.
    image = _eight_bit(image) if image.mode.startswith("I") else image.convert("RGBA")
    if (factor := max(image.size) // (2 * side)) > 1:
        image = image.reduce(factor)
    image.thumbnail((side, side))
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """Convert 16-bit grey to RGBA. Pillow's own conversion would turn nearly all of it white."""
    clear, wide = image.info.get("transparency"), image.convert("I")
    grey = wide.point([value >> 8 for value in range(2**16)], "L")
    alpha = wide.point([255 * (value != clear) for value in range(2**16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def font(content: bytes) -> bytes:
    try:
        ImageFont.truetype(io.BytesIO(content), 17).getmask("Gridcade 0123456789")
    except (OSError, ValueError) as error:
        raise GridcadeError(_("not a TrueType or OpenType font")) from error
    return content
