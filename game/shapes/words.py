"""A word as a stencil, with its letters kept apart."""

import math
import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache, partial
from operator import itemgetter
from typing import TYPE_CHECKING

from components.grids import GRIDS, SQUARE
from game.core import typefaces
from game.core.errors import OptionError
from game.core.options import MAX_SIDE
from game.core.typefaces import Face
from game.core.words import _
from game.shapes import capitals
from game.shapes.fitting import COARSER, covered, size_for
from game.shapes.stencil import Stencil

if TYPE_CHECKING:  # Pillow is slow to import, and most commands have no need of it.
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

LONGEST = 30
SMALLEST, SMALLEST_CHINESE = 12, 24
"""The least height of a capital, or of a Chinese character, in cells."""
NARROW_UP_TO = 14
"""Up to this height, a word of capitals on squares is in our own narrow ones."""
GAP, BETWEEN_LINES = 2, 3
"""The cells between two letters, and between two lines."""
FINENESS = 4
"""The dots to a cell at which letters are drawn, for a grid whose cells are not squares."""
LONGEST_STRIP = 4.6
"""A word that is more than this many times as wide as it is high goes on two lines, if it can."""
LONGEST_WHOLE = 9
"""A word of more letters than this may be broken between two syllables, with a hyphen."""
_BETWEEN_WORDS = re.compile(r"[ -](?=.)|[\u2e80-\ud7ff](?=[^ ])")
_BETWEEN_SYLLABLES = re.compile(
    r"(?![cpst]h|[bcdfgpt]r|[bcfgp]l).(?=(?:[cpst]h|[bcdfgpt]r|[bcfgp]l|[^aeioux])[aeiouy])",
    re.IGNORECASE,
)
_NO_SUCH_LETTER = "\U0010fffd"


def tidied(word: str) -> str:
    """The word as it will be drawn. Raises `OptionError` if it cannot be."""
    word = " ".join(unicodedata.normalize("NFC", word).split())
    if len(word) > LONGEST:
        raise OptionError(_("A word may have up to {count} characters").format(count=LONGEST))
    for letter in word.replace(" ", ""):
        _face_for(letter)
    if not word:
        raise OptionError(_("The word needs at least one letter"))
    return word


class Word:
    """Makes the cells of a word on one kind of grid. Each result has a dot for each cell."""

    def __init__(self, text: str, grid: str) -> None:
        self._grid, self._zoom = grid, 1 if grid == SQUARE else FINENESS
        least = SMALLEST_CHINESE if any(map(_is_wide, text)) else SMALLEST
        self._least = math.ceil(least * COARSER[grid])
        breaks = [found.end() for found in _BETWEEN_WORDS.finditer(text)]
        hyphen = "-" * (not breaks)
        if not breaks and len(text) > LONGEST_WHOLE:
            breaks = [found.end() for found in _BETWEEN_SYLLABLES.finditer(text, 2, len(text) - 1)]
        middle = min(breaks, key=lambda place: abs(2 * place - len(text)), default=0)
        self._layouts = [
            [text],
            *([[text[:middle].strip() + hyphen, text[middle:]]] if middle else []),
        ]
        """Its lines: all on one, and if it can be broken, two of like length."""

    def sized(self, extra: int) -> Stencil | None:
        """On a board that just holds it, with letters `extra` cells higher than the least."""
        width = self._stencil(self._layouts[0], self._least).width / self._zoom
        lines = self._layouts[-1 if width > LONGEST_STRIP * self._least else 0]
        for letters in (self._least + extra, *range(self._least, 3 * self._least, 2)):
            size = self._size(lines, letters)
            if max(size) <= MAX_SIDE and (cells := self._cells(lines, letters, size)):
                return cells
        return None

    def within(self, width: int, height: int) -> Stencil | None:
        """As large as fits on a board of this size."""

        def tallest(lines: list[str]) -> int:
            def overflows(letters: int) -> bool:
                across, down = self._size(lines, letters)
                return across > width or down > height

            across, down = self._size(lines, self._least)
            most = int(2 * self._least * min(width / across, height / down))
            return self._least - 1 + bisect(range(self._least, most + 1), False, key=overflows)

        letters, lines = max(((tallest(each), each) for each in self._layouts), key=itemgetter(0))
        heights = range(letters, max(self._least, letters - 2) - 1, -1)
        return next(filter(None, (self._cells(lines, h, (width, height)) for h in heights)), None)

    def _stencil(self, lines: list[str], letters: int) -> Stencil:
        is_narrow = self._grid == SQUARE and letters <= NARROW_UP_TO
        own = capitals.stencil_of(lines) if is_narrow else None
        return own or _in_a_font(lines, letters, self._zoom)

    def _size(self, lines: list[str], letters: int) -> tuple[int, int]:
        drawn = self._stencil(lines, letters)
        return size_for(self._grid, drawn.width / self._zoom, drawn.height / self._zoom)

    def _cells(self, lines: list[str], letters: int, size: tuple[int, int]) -> Stencil | None:
        mask = covered(GRIDS[self._grid](*size), self._stencil(lines, letters), self._zoom)
        return Stencil(*size, mask) if mask else None


def _in_a_font(lines: list[str], height: int, zoom: int) -> Stencil:
    """Lines of capitals `height` cells high, at `zoom` dots to a cell. Each line is centred."""
    from PIL import Image

    drawn = [_line(line, height * zoom, zoom) for line in lines]
    size = (
        max(line.width for line in drawn),
        sum(line.height + BETWEEN_LINES * zoom for line in drawn),
    )
    whole, top = Image.new("L", size), 0
    for line in drawn:
        whole.paste(line, ((whole.width - line.width) // 2, top))
        top += line.height + BETWEEN_LINES * zoom
    return Stencil.of(whole)


def _line(text: str, height: int, zoom: int) -> "Image":
    from PIL import Image

    gap = GAP * zoom
    line, left = Image.new("L", ((2 * height + gap) * len(text), 3 * height)), 0
    for letter in text:
        glyph = _glyph(letter, height, is_round=zoom > 1)
        line.paste(glyph, (left, 0))
        left += glyph.width + gap
    return line.crop(line.getbbox())


def _glyph(letter: str, height: int, is_round: bool) -> "Image":
    """A letter in white, cut close at its sides, on a baseline at twice the height."""
    from PIL import Image, ImageDraw

    glyph = Image.new("L", (4 * height, 3 * height))
    if letter != " ":
        font = _font(
            _face_for(letter, is_round), round(height * (1.08 if _is_wide(letter) else 1.42))
        )
        ImageDraw.Draw(glyph).text((height, 2 * height), letter, 255, font, "ls")
    glyph = glyph.point([255 * (shade >= 128) for shade in range(256)])
    left, _top, right, _bottom = glyph.getbbox() or (0, 0, height // 4, 0)
    return glyph.crop((left, 0, right, glyph.height))


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


@lru_cache(16)
def _font(face: Face, size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(face.file, size, face.number, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(256)
def _face_for(letter: str, is_round: bool = False) -> Face:
    """The font that has a letter. Scripts that join, stack or run right to left cannot be set."""
    is_plain = unicodedata.bidirectional(letter) not in ("R", "AL", "AN", "NSM", "BN")
    finders: list[Callable[[], Face | None]] = [typefaces.rounded] if is_round else []
    finders += (partial(typefaces.latin, True), partial(typefaces.chinese, True))
    for find in finders if is_plain else ():
        if face := find():
            shape, missing = (bytes(_font(face, 16).getmask(c)) for c in (letter, _NO_SUCH_LETTER))
            if any(shape) and shape != missing:
                return face
    message = _("{letter} ({name}) cannot be drawn: no font here has it as a letter of its own")
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    raise OptionError(
        message.format(letter=letter if letter.isprintable() else "", name=name).strip()
    )
