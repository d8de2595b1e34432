"""`Stencil`: a black and white drawing of an outline. It can be written as text, for a setup."""

import base64
import io
import warnings
import zlib
from functools import cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import GridcadeError, OptionError
from game.core.options import MAX_SIDE
from game.core.words import N_, _

if TYPE_CHECKING:  # Pillow is slow to import, and most commands have no need of it.
    from PIL.Image import Image

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "outlines"
SHIPPED = {
    N_("heart"): 11,
    N_("star"): 17,
    N_("hexagon"): 9,
    N_("apple"): 16,
    N_("house"): 13,
    N_("tree"): 15,
    N_("cat"): 17,
    N_("rabbit"): 19,
    N_("fish"): 18,
    N_("butterfly"): 19,
    N_("rocket"): 20,
    N_("dinosaur"): 22,
}
"""Our outlines, each with the cells along its longer side that it takes to be recognised.

Share codes count on this order, so a new one goes at the end.
"""
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
MOST_MEGAPIXELS = 64
LEAST_CONTRAST = 20
"""Out of 255: how much darker than its ground a shape must be."""
ONE_COLOUR = 40
"""Out of 255: how far a picture's corners may differ, and still be one plain ground."""
RAW = -15
"""zlib's `wbits` value for deflate with no header."""
_DIGITS, _DOTS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


class Stencil(NamedTuple):
    width: int
    height: int
    dots: bytes
    """In reading order: 1 inside the outline, and 0 outside."""

    @classmethod
    def of(cls, picture: "Image", least: int = 128) -> "Stencil":
        """The part of a grey picture that is at least this light, without its margin."""
        inside = picture.point([int(shade >= least) for shade in range(256)])
        inside = inside.crop(inside.getbbox())
        return cls(*inside.size, inside.tobytes())

    def text(self, prefix: str) -> str:
        """Each row is stored as its difference from the row above, which packs far smaller."""
        bits = int(self.dots.translate(_DIGITS), 2)
        changes = f"{bits ^ bits >> self.width:0{len(self.dots)}b}"
        gaps = b"".join(_gap(len(run)) for run in changes.split("1"))
        size = self.width.to_bytes(2) + self.height.to_bytes(2)
        return prefix + base64.urlsafe_b64encode(size + zlib.compress(gaps, 9, RAW)).decode()

    @classmethod
    def read(cls, text: str) -> "Stencil":
        try:
            content = base64.urlsafe_b64decode(text.partition(":")[2])
            width, height = int.from_bytes(content[:2]), int.from_bytes(content[2:4])
            if not 0 < min(width, height) <= max(width, height) <= MAX_SIDE:
                raise ValueError
            gaps = zlib.decompressobj(RAW).decompress(content[4:], width * height + 1)
            if sum(gaps) + len(gaps) - gaps.count(255) != width * height + 1:
                raise ValueError
        except (ValueError, zlib.error):
            raise OptionError(_("The outline is damaged")) from None
        changes, row, rows = "".join("0" * gap + "1" * (gap < 255) for gap in gaps), 0, []
        for first in range(0, width * height, width):
            row ^= int(changes[first : first + width], 2)
            rows.append(f"{row:0{width}b}")
        return cls(width, height, "".join(rows).encode().translate(_DOTS))


def _gap(count: int) -> bytes:
    """A count as bytes that add up to it. Each but the last is 255."""
    return bytes([255] * (count // 255) + [count % 255])


@cache
def shipped(name: str) -> Stencil:
    from PIL import Image

    with Image.open(FOLDER / f"{name}.png") as picture:
        return Stencil.of(picture.convert("L"))


def of_picture(content: bytes) -> Stencil:
    """A picture's opaque part, or if it has no clear part, what stands out from its ground."""
    picture = _decoded(content)
    band = picture.getchannel("A")
    if not any(band.histogram()[:128]):
        band = _standing_out(picture.convert("RGB"))
    shades = [shade for shade, count in enumerate(band.histogram()) if count]
    if shades[-1] - shades[0] < LEAST_CONTRAST:
        raise GridcadeError(
            _("the picture is blank: it needs a dark shape, or a shape on a clear background")
        )
    least = (shades[0] + shades[-1] + 1) // 2
    band = band.crop(band.point([int(shade >= least) for shade in range(256)]).getbbox())
    band.thumbnail((MAX_SIDE, MAX_SIDE))
    return Stencil.of(band, least)


def _standing_out(picture: "Image") -> "Image":
    """How far each dot is from the colour of the four corners; if those differ, how dark it is."""
    from PIL import Image, ImageChops, ImageOps

    right, foot = picture.width - 1, picture.height - 1
    corners = [picture.crop((x, y, x + 1, y + 1)).tobytes() for x in (0, right) for y in (0, foot)]
    is_plain = all(max(band) - min(band) < ONE_COLOUR for band in zip(*corners, strict=True))
    if not is_plain or max(corners[0]) < ONE_COLOUR:  # A black frame is part of the shape.
        return ImageOps.invert(picture.convert("L"))
    ground = Image.new("RGB", picture.size, tuple(corners[0]))
    return reduce(ImageChops.lighter, ImageChops.difference(picture, ground).split())


def _decoded(content: bytes) -> "Image":
    from PIL import Image, ImageOps

    too_large = GridcadeError(_("larger than {count} megapixels").format(count=MOST_MEGAPIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=FORMATS)
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            picture.draft("RGB", (2 * MAX_SIDE, 2 * MAX_SIDE))
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):
                picture = picture.convert("I").point(lambda shade: shade / 257)
            picture = picture.convert("RGBA")
            picture.thumbnail((4 * MAX_SIDE, 4 * MAX_SIDE))
            return picture
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, TypeError) as error:
        message = _("not a whole picture of a kind that can be read: {kinds}")
        raise GridcadeError(message.format(kinds=", ".join(FORMATS))) from error
