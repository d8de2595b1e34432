"""Text as textures, so that it is drawn in the same batch as the boxes behind it."""

import io
import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from arcade import Texture
from PIL import Image, ImageDraw, ImageFont

from game.core import typefaces
from game.core.typefaces import Face
from systems.render.art import WHITE, texture_of

# A line may break after a space, or after any Chinese character that no punctuation follows.
_WORD = r"[⺀-￯][，。、；：！？）》”]*|[^\s⺀-￯]+\s*|\s+"  # noqa: RUF001
PLAIN, BOLD, DISPLAY = range(3)
"""The weights of text."""
_ARROWS = set("←↑→↓")
"""Our fonts draw these as thin in bold as in plain text."""
_NO_SUCH_LETTER = "\U0010fffd"


class Fonts:
    def __init__(
        self, own: bytes | None = None, display: bytes | None = None, is_rounded: bool = False
    ) -> None:
        """`own` and `display` are a pack's font files: for text, and for headings and figures."""
        self._own, self._is_rounded = (own, own, display), is_rounded
        self.has = lru_cache(None)(self._has)
        self._shape = lru_cache(8)(self._draw_shape)
        self.font = lru_cache(32)(self._font)
        self.width = lru_cache(2048)(self._width)
        self.texture = lru_cache(512)(self._texture)
        self.lines = lru_cache(256)(self._lines)
        self.fitted = lru_cache(512)(self._fitted)

    def _font(self, face: Face, size: int) -> ImageFont.FreeTypeFont:
        file = io.BytesIO(face.file) if isinstance(face.file, bytes) else face.file
        return ImageFont.truetype(file, size, face.number, layout_engine=ImageFont.Layout.BASIC)

    def _has(self, face: Face, letter: str) -> bool:
        return letter == " " or self._shape(face, letter) != self._shape(face, _NO_SUCH_LETTER)

    def _draw_shape(self, face: Face, letter: str) -> bytes:
        return bytes(self.font(face, 16).getmask(letter))

    def _faces(self, weight: int) -> Iterator[Face]:
        if own := self._own[weight]:
            yield Face(own)
        if self._is_rounded and weight > PLAIN:
            yield typefaces.rounded()
        yield typefaces.latin(weight > PLAIN)
        if chinese := typefaces.chinese(weight > PLAIN):
            yield chinese

    def _runs(self, text: str, size: int, weight: int) -> list[tuple[ImageFont.FreeTypeFont, str]]:
        """Split text into runs, each in the first font that has it. Missing letters become `?`."""

        def face_for(letter: str) -> Face | None:
            return next((face for face in self._faces(weight) if self.has(face, letter)), None)

        return [
            (
                self.font(face or typefaces.latin(weight > PLAIN), size),
                "".join(c if face else "?" for c in run),
            )
            for face, run in groupby(text, face_for)
        ]

    def _width(self, text: str, size: int, weight: int) -> int:
        return math.ceil(sum(font.getlength(run) for font, run in self._runs(text, size, weight)))

    def _texture(self, text: str, size: int, weight: int) -> Texture:
        return texture_of(self.image(text, size, weight))

    def image(self, text: str, size: int, weight: int = BOLD) -> Image.Image:
        """Text in white, for tinting, with capitals centred vertically and a pixel either side."""
        height = 2 * math.ceil(size * 0.7)
        mask = Image.new("L", (self.width(text, size, weight) + 2, height))
        pen = ImageDraw.Draw(mask)
        x, baseline = 1.0, height // 2 + round(size * 0.35)
        for font, run in self._runs(text, size, weight):
            heavier = size / 20 if weight > PLAIN and set(run) <= _ARROWS else 0
            pen.text((round(x), baseline), run, 255, font, anchor="ls", stroke_width=heavier)
            x += font.getlength(run)
        image = Image.new("RGBA", mask.size, WHITE)
        image.putalpha(mask)
        return image

    def _fitted(self, text: str, size: int, weight: int, room: int) -> str:
        """The text, cut short with an ellipsis if it is wider than the room."""
        if self.width(text, size, weight) <= room:
            return text
        return text[: self.most(text, size, weight, room - self.width("…", size, weight))] + "…"

    def _lines(self, text: str, size: int, weight: int, room: int) -> tuple[str, ...]:
        lines = [""]
        for word in re.findall(_WORD, text):
            if lines[-1] and self.width((lines[-1] + word).rstrip(), size, weight) > room:
                lines.append("")
            while self.width(word.rstrip(), size, weight) > room:  # A long path, say.
                cut = max(1, self.most(word, size, weight, room))
                lines[-1:], word = [word[:cut], ""], word[cut:]
            lines[-1] += word
        return tuple(line.rstrip() for line in lines)

    def most(self, text: str, size: int, weight: int, room: int) -> int:
        """How many of the text's characters fit in `room` pixels."""
        counts = range(1, len(text) + 1)
        return bisect_right(counts, room, key=lambda count: self.width(text[:count], size, weight))
