"""Reading a pack's pictures and font, as people's tools save them."""

import io
import struct
import warnings

from PIL import Image, ImageFont

from game.core.errors import GridcadeError
from game.core.words import _

MAX_PICTURE_SIDE = 4096
KEPT_SIDE = 512
_FORMATS = ("PNG", "BMP", "JPEG", "GIF")
"""The picture formats accepted. People rename files, so the content decides, not the ending."""


def pixels_in(content: bytes) -> int:
    """A picture's pixel count, from its header alone; 0 if that cannot be read."""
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
