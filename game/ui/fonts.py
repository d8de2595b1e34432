"""Text as textures, so that it is drawn in the same batch as the boxes behind it."""

import math
import re
from bisect import bisect_right
from functools import lru_cache

from arcade import Texture, resources
from PIL import Image, ImageDraw, ImageFont

from systems.render.art import WHITE, texture_of

# A line may break after a space, or after any Chinese character that no punctuation follows.
_WORD = re.compile(r"[⺀-￯][，。、；：！？）》”]*|[^\s⺀-￯]+\s*|\s+")  # noqa: RUF001


class Fonts:
    def __init__(self) -> None:
        self.font = lru_cache(32)(self._font)
        self.width = lru_cache(2048)(self._width)
        self.texture = lru_cache(512)(self._texture)
        self.lines = lru_cache(256)(self._lines)
        self.fitted = lru_cache(512)(self._fitted)

    def _font(self, size: int, bold: bool) -> ImageFont.FreeTypeFont:
        name = f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf"
        path = resources.resolve(f":system:fonts/ttf/Liberation/{name}")
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)

    def _width(self, text: str, size: int, bold: bool) -> int:
        return math.ceil(self.font(size, bold).getlength(text))

    def _texture(self, text: str, size: int, bold: bool) -> Texture:
        """White, for tinting, with capitals centred from top to bottom and a pixel either side."""
        height = 2 * math.ceil(size * 0.7)
        mask = Image.new("L", (self.width(text, size, bold) + 2, height))
        baseline = height // 2 + round(size * 0.35)
        ImageDraw.Draw(mask).text((1, baseline), text, 255, self.font(size, bold), anchor="ls")
        image = Image.new("RGBA", mask.size, WHITE)
        image.putalpha(mask)
        return texture_of(image)

    def _fitted(self, text: str, size: int, bold: bool, room: int) -> str:
        """The text, cut short with an ellipsis if it is wider than the room."""
        if self.width(text, size, bold) <= room:
            return text
        return text[: self._most(text, size, bold, room - self.width("…", size, bold))] + "…"

    def _lines(self, text: str, size: int, bold: bool, room: int) -> tuple[str, ...]:
        lines = [""]
        for word in _WORD.findall(text):
            if lines[-1] and self.width((lines[-1] + word).rstrip(), size, bold) > room:
                lines.append("")
            while self.width(word.rstrip(), size, bold) > room:  # A long path, say.
                cut = max(1, self._most(word, size, bold, room))
                lines[-1:], word = [word[:cut], ""], word[cut:]
            lines[-1] += word
        return tuple(line.rstrip() for line in lines)

    def _most(self, text: str, size: int, bold: bool, room: int) -> int:
        """How many characters fit."""
        font, counts = self.font(size, bold), range(1, len(text) + 1)
        return bisect_right(counts, room, key=lambda count: int(font.getlength(text[:count])))
