"""Drawing the interface, in units that scale with the window."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from arcade import Texture

from game.ui.toolkit.fonts import BOLD, DISPLAY, PLAIN, Fonts
from systems.render.art import WHITE, Art, Colour, faded
from systems.render.batch import Batch, aim, upload
from systems.render.rect import Rect
from systems.render.scenery import Background

DESIGN_SIZE = (1280, 800)
"""The window size at which one unit is one pixel."""
LEAST_UNITS = (852, 640)
"""Every scene fits this many units."""

Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    size: int
    weight: int = PLAIN

    @property
    def line(self) -> float:
        return self.size * 1.4


SMALL, BODY, STRONG = Style(15), Style(17), Style(17, BOLD)
HEADING, TITLE = Style(24, DISPLAY), Style(40, DISPLAY)
CAP = Style(15, BOLD)
CAP_HEIGHT = 24


def scale_for(width: int, height: int, wanted: float) -> float:
    """Pixels to a unit: `wanted` times the natural scale, as far as the window has room."""
    natural = max(0.75, wanted * min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
    # Sixteenths: dragging a window's edge then redraws the text now and then, not on every frame.
    return max(4, int(16 * min(natural, width / LEAST_UNITS[0], height / LEAST_UNITS[1]))) / 16


class Painter:
    """Draws boxes, pictures and text. Colours are named as in a pack's manifest."""

    def __init__(self, art: Art, fonts: Fonts) -> None:
        self.art = art
        self.fonts = fonts
        self.scale = 1.0
        self.motion = True
        """False for reduced motion."""
        self.live = False
        """False while a scene is being laid out only to find what is under the pointer."""
        self.has_background = False
        self._background = lru_cache(2)(partial(Background, art))
        self._batches = [Batch(art)]
        self._layer = 0
        self._allowed: int | None = None
        self.kept: dict[str, Any] = {}
        """The parts of a page that `Page.keep` has cached, by name."""

    def begin(self, scale: float, live: bool) -> None:
        self.scale, self.live, self._layer = scale, live, 0

    @contextmanager
    def rationed(self, count: int) -> Iterator[None]:
        """Leave out all but this many texts, to spread a panel's first drawing over some frames.

        A text takes about a millisecond the first time that it is drawn.
        """
        self._allowed = count
        try:
            yield
        finally:
            self._allowed = None

    def flush(self) -> None:
        """Draw what has been painted so far, so that a board can be drawn over it."""
        if self.live:
            aim()
            self._batches[self._layer].draw()
            self._layer += 1
            if self._layer == len(self._batches):
                self._batches.append(Batch(self.art))

    @property
    def batch(self) -> Batch:
        return self._batches[self._layer]

    def whole(self, units: float) -> float:
        """The nearest length that is a whole number of pixels, for lines that must be even."""
        return max(1, round(units * self.scale)) / self.scale

    def box(self, rect: Rect, colour: str, radius: float = 8, opacity: float = 1) -> None:
        if self.live:
            tint = self.art.colour(colour)
            tint = tint if opacity == 1 else faded(tint, opacity)
            self.batch.fill(rect.pixels(self.scale), tint, round(radius * self.scale))

    def surface(self, picture: str, rect: Rect, colour: str, radius: float = 8) -> None:
        """Draw a button or a panel: from the pack's picture of it, or else as a plain box."""
        if not self.art.has(picture):
            self.box(rect, colour, radius)
        elif self.live:
            self.batch.surface(picture, rect.pixels(self.scale), round(1.5 * radius * self.scale))

    def panel(self, rect: Rect) -> None:
        self.surface("ui/panel", rect, "panel", 16)

    def background(self, place: str) -> None:
        """Cover the window with the pack's picture for `menu`, a game or a world, if it has one."""
        name = f"{'ui' if place == 'menu' else place.replace('_', '/', 1)}/background"
        self.has_background = self.art.has(name)
        if self.has_background and self.live:
            self._background(name).draw()

    def shade(self, rect: Rect, radius: float = 12) -> None:
        """Dim the background picture, if there is one, so that words can be read over it."""
        if self.has_background:
            self.box(rect, "background", radius, opacity=0.82)

    def picture(self, name: str, rect: Rect, tint: Colour = WHITE) -> None:
        if self.live:
            x, y, width, height = rect.pixels(self.scale)
            texture = self.art.sprite(name, int(width), int(height))
            self.batch.put(texture, x, y, tint)

    def texture(self, texture: Texture, rect: Rect, tint: Colour = WHITE) -> None:
        """Draw a texture at its own size, in the middle of a rectangle."""
        if self.live:
            x, y = rect.pixels(self.scale).centre
            self.batch.put(texture, int(x - texture.width / 2), int(y - texture.height / 2), tint)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        """Draw a disc as one sprite, where a round box takes six."""
        if self.live:
            size = 2 * round(radius * self.scale)
            corner = (round(x * self.scale) - size // 2, round(y * self.scale) - size // 2)
            self.batch.put(self.art.disc(size), *corner, self.art.colour(colour))

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: str, opacity: float = 1
    ) -> None:
        if self.live:
            (x, y), (to_x, to_y) = ((a * self.scale, b * self.scale) for a, b in (start, end))
            length, width = math.hypot(to_x - x, to_y - y) + 1, max(2, 3 * self.scale)
            corner = ((x + to_x - length) / 2, (y + to_y - width) / 2)
            angle = math.degrees(math.atan2(to_y - y, to_x - x))
            tint = faded(self.art.colour(colour), opacity)
            self.batch.put(self.art.solid, *corner, tint, (length, width), angle)

    def prepare(self, names: Iterable[str], rect: Rect) -> None:
        """Load pictures that will soon be drawn at this size, so that play does not wait."""
        if self.live:
            width, height = map(int, rect.pixels(self.scale)[2:])
            upload(self.art.sprite(name, width, height) for name in names)

    def width(self, text: str, style: Style = BODY) -> float:
        return self.fonts.width(text, *self._font(style)) / self.scale

    def most(self, text: str, width: float, style: Style = BODY) -> int:
        """How many of a text's characters fit in a width."""
        return self.fonts.most(text, *self._font(style), int(width * self.scale))

    def text(
        self,
        text: str,
        rect: Rect,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
    ) -> None:
        """Draw one line of text, centred from top to bottom."""
        if not self.live or not text:
            return
        if self._allowed is not None:
            self._allowed -= 1
            if self._allowed < 0:
                return
        font, (x, y, width, height) = self._font(style), rect.pixels(self.scale)
        texture = self.fonts.texture(self.fonts.fitted(text, *font, int(width) + 1), *font)
        spare = width - texture.width + 2
        x += {"left": 0, "centre": spare // 2, "right": spare}[align] - 1
        y += (height - texture.height) // 2
        self.batch.put(texture, x, y, self.art.colour(colour))

    def figure(self, text: str, rect: Rect, style: Style = HEADING) -> None:
        """Draw a changing number by characters, so it neither jitters nor piles up textures."""
        if self.live:
            upload(self.fonts.texture(digit, *self._font(style)) for digit in "0123456789")
        x = rect.x
        for character in text:
            width = self.width("0" if character.isdigit() else character, style)
            self.text(character, Rect(x, rect.y, width + 2, rect.height), style)
            x += width

    def height(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self._lines(text, width, style)) * style.line

    def paragraph(
        self,
        text: str,
        rect: Rect,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
    ) -> float:
        """Draw wrapped text from the top of a rectangle. Returns the height that it took."""
        lines = self._lines(text, rect.width, style)
        for number, line in enumerate(lines):
            self.text(line, rect.row(number, style.line), style, colour, align)
        return len(lines) * style.line

    def caps_width(self, caps: Sequence[str]) -> float:
        return max(0, sum(self._cap_width(cap) + 4 for cap in caps) - 4)

    def caps(
        self, caps: Sequence[str], rect: Rect, face: str = "raised", ink: str = "text"
    ) -> float:
        """Draw key caps from the left of a rectangle. Returns the width that they took."""
        x, y = rect.x, rect.centre[1] - CAP_HEIGHT / 2
        for cap in caps:
            key = Rect(x, y, self._cap_width(cap), CAP_HEIGHT)
            self.box(key, face, 5)
            self.text(cap, key, CAP, ink, "centre")
            x = key.right + 4
        return self.caps_width(caps)

    def _cap_width(self, cap: str) -> float:
        return max(CAP_HEIGHT, self.width(cap, CAP) + (14 if len(cap) > 1 else 6))

    def _font(self, style: Style) -> tuple[int, int]:
        return round(style.size * self.scale), style.weight

    def _lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return self.fonts.lines(text, *self._font(style), int(width * self.scale))
