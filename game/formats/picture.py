"""Reading a board from a PNG picture, or from the text that Gridcade embeds in a PNG or SVG."""

import io
import math
import re
import struct
import warnings
from functools import reduce
from html import unescape
from typing import TYPE_CHECKING

from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.options import MAX_SIDE
from game.core.words import _

if TYPE_CHECKING:  # Pillow is slow to import, and most commands have no need of it.
    from PIL.Image import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
OWN_TEXT = "Gridcade board"
"""The keyword under which a picture that Gridcade has drawn holds its board as text."""
OWN_ID = "gridcade-board"
"""The id of the `metadata` element in which an SVG that Gridcade has drawn holds its board."""
MOST_PIXELS_A_SIDE = 4096
NEARLY = 64
"""How far from black or white a pixel may be, out of 255."""


def text_in_svg(text: str) -> str | None:
    found = re.search(f'<metadata id="{OWN_ID}">([^<]*)', text) if text.startswith("<") else None
    return unescape(found[1]) if found else None


def text_of(content: bytes) -> Job[tuple[str, list[str]]]:
    """A PNG as text (`#` black, `.` white, `S` and `G` colours), and notes on what was assumed."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=("PNG",))
        if own := picture.info.get(OWN_TEXT):
            return str(own), []
        if max(picture.size) > MOST_PIXELS_A_SIDE:
            raise _too_many_pixels()
        yield 0
        picture.load()
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except (OSError, ValueError, SyntaxError, struct.error) as error:
        raise GridcadeError(_("not a whole PNG picture")) from error
    yield 0.3
    colours = _on_paper(picture)
    coloured = _coloured(colours)
    picture, notes = _black_and_white(colours, coloured), []
    yield 0.6
    if (box := ImageOps.invert(picture).getbbox()) is None:
        raise GridcadeError(_("the picture is blank"))
    if box != (0, 0, *picture.size):
        picture, colours, coloured = (each.crop(box) for each in (picture, colours, coloured))
        notes.append(_("The white margin was passed over."))
    cell = yield from _cell_size(picture)
    width, height = picture.width // cell, picture.height // cell
    if max(width, height) > MAX_SIDE:
        raise GridcadeError(
            _(
                "its cells are not a whole number of pixels, or it has more than {count} a side"
            ).format(count=MAX_SIDE)
        )
    marks = picture.reduce(cell).tobytes().translate(bytes.maketrans(b"\0\xff", b"#.")).decode()
    rows = [marks[first : first + width] for first in range(0, len(marks), width)]
    _check_blocks(rows)
    for (x, y), mark in _ends(colours.reduce(cell), coloured.reduce(cell)):
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
        said = _("The colour at {cell} was read as the start.")
        if mark == "G":
            said = _("The colour at {cell} was read as the goal.")
        notes.append(said.format(cell=[x, y]))
    message = _("Black was read as wall, with cells of {cell}×{cell} pixels.")
    return "\n".join(rows), [message.format(cell=cell), *notes]


def _too_many_pixels() -> GridcadeError:
    return GridcadeError(_("larger than {side}×{side} pixels").format(side=MOST_PIXELS_A_SIDE))


def _on_paper(picture: "Image") -> "Image":
    """The picture as RGB, with transparent parts made white."""
    from PIL import Image

    if picture.has_transparency_data and not picture.mode.startswith("I"):
        picture = Image.alpha_composite(
            Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")
        )
    return picture.convert("RGB")


def _coloured(picture: "Image") -> "Image":
    """A mask of the pixels that are no shade of grey."""
    from PIL import ImageChops

    most, least = (
        reduce(pick, picture.split()) for pick in (ImageChops.lighter, ImageChops.darker)
    )
    return ImageChops.subtract(most, least).point([0] * NEARLY + [255] * (256 - NEARLY))


def _black_and_white(picture: "Image", coloured: "Image") -> "Image":
    """The picture in pure black and white. Coloured pixels are floor, and so become white."""
    (grey := picture.convert("L")).paste(255, mask=coloured)
    if any(grey.histogram()[NEARLY : 256 - NEARLY]):
        raise _other_colours()
    return grey.point([0] * 128 + [255] * 128)


def _other_colours() -> GridcadeError:
    return GridcadeError(
        _("a picture of a maze must be black and white, apart from its start and its goal")
    )


def _ends(colours: "Image", coloured: "Image") -> list[tuple[tuple[int, int], str]]:
    """Find the start (greener) and the goal (redder), in images with one pixel for each cell."""
    red, green, _blue = (band.tobytes() for band in colours.split())
    cells = [n for n, share in enumerate(coloured.tobytes()) if share]
    if len(cells) > 2:
        raise _other_colours()
    cells.sort(key=lambda n: red[n] - green[n])
    marks = "G" if len(cells) == 1 and red[cells[0]] > green[cells[0]] else "SG"
    return [(divmod(n, colours.width)[::-1], mark) for n, mark in zip(cells, marks, strict=False)]


def _cell_size(picture: "Image") -> Job[int]:
    """The side, in pixels, of the largest one-colour squares that tile the picture."""
    from PIL import Image

    common = math.gcd(*picture.size)
    for cell in (size for size in range(common, 1, -1) if common % size == 0):
        cells = picture.resize(
            (picture.width // cell, picture.height // cell), Image.Resampling.NEAREST
        )
        if cells.resize(picture.size, Image.Resampling.NEAREST).tobytes() == picture.tobytes():
            return cell
        yield 0.8
    return 1


def _check_blocks(rows: list[str]) -> None:
    """Refuse thin walls, uneven cells or white walls, which would be read as some other maze."""
    columns = list(map("".join, zip(*rows, strict=True)))
    rim = rows[0] + rows[-1] + columns[0] + columns[-1]
    if 3 * rim.count("#") < 2 * len(rim):
        raise GridcadeError(_("the picture has no black wall round it"))
    lines = [f"#{line}#" for line in rows + columns]
    if not any("#.#" in line for line in lines) or not any(".#." in f".{line}." for line in rows):
        raise GridcadeError(
            _("its walls and passages must be equally wide, and each a whole number of pixels")
        )
