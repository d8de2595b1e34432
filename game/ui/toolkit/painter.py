"""Drawing the interface, in units that scale with the window."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import arcade
from arcade import Texture

from game.ui.toolkit.fonts import BOLD, DISPLAY, PLAIN, Fonts
from systems.render.art import WHITE, Art, Colour, faded, outlined, texture_of
from systems.render.batch import Batch, aim, upload
from systems.render.effects import BURST_SECONDS, put_burst
from systems.render.rect import Rect
from systems.render.scenery import Background, LargePicture, put_drift

DESIGN_SIZE = (1280, 800)
"""The window size at which one unit is one pixel."""
LEAST_UNITS = (852, 640)
"""Every scene fits this many units."""

Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    size: int
    weight: int = PLAIN
    stands_out: bool = False
    """Whether it stands straight on any background picture, and so is outlined there."""

    @property
    def line(self) -> float:
        return self.size * 1.4


SMALL, BODY, STRONG = Style(15), Style(17), Style(17, BOLD)
HEADING, TITLE, HUGE = Style(24, DISPLAY), Style(40, DISPLAY), Style(56, DISPLAY)
LARGE, BANNER = Style(30, DISPLAY), Style(36, DISPLAY, stands_out=True)
SMALL_BOLD = Style(15, BOLD)
CAP_HEIGHT = 24


def scale_for(width: int, height: int, wanted: float) -> float:
    """Pixels to a unit: `wanted` times the natural scale, as far as the window has room."""
    natural = max(0.75, wanted * min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
    # Sixteenths: dragging a window's edge then redraws the text now and then, not on every frame.
    return max(4, int(16 * min(natural, width / LEAST_UNITS[0], height / LEAST_UNITS[1]))) / 16


def picture_of(place: str, name: str) -> str:
    """The full name of one of a place's pictures, such as `maze/glacier/background`."""
    return f"{'ui' if place == 'menu' else place.replace('_', '/', 1)}/{name}"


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
        self._background = lru_cache(1)(self._background_of)
        self._large = lru_cache(1)(self._large_picture)
        self._outlined = lru_cache(32)(self._outline)
        self._drifting = Batch(art, is_smooth=True)
        self._batches = [Batch(art)]
        self._layer = 0
        self._allowed: int | None = None
        self.kept: dict[str, Any] = {}
        """The parts of a page that `Page.keep` has cached, by name."""

    def begin(self, scale: float, live: bool) -> None:
        self.scale, self.live, self._layer = scale, live, 0

    @contextmanager
    def limiting_texts(self, count: int) -> Iterator[None]:
        """Leave out all but this many texts, to spread a panel's first drawing over some frames.

        A text takes about a millisecond the first time that it is drawn.
        """
        self._allowed = count
        try:
            yield
        finally:
            self._allowed = None

    @contextmanager
    def measuring(self) -> Iterator[None]:
        """Lay something out without drawing it, to learn its size."""
        was_live, self.live = self.live, False
        try:
            yield
        finally:
            self.live = was_live

    @contextmanager
    def scaled(self, about: Rect, size: float, opacity: float = 1) -> Iterator[None]:
        """Draw something larger, smaller or fainter than it is, as it comes or goes."""
        count = len(self.batch)
        yield
        if self.live and (size != 1 or opacity < 1):
            self.batch.swell_since(count, *about.pixels(self.scale).centre, size, opacity)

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

    def surface(self, picture: str, rect: Rect, colour: str, radius: float = 10) -> None:
        """Draw a button or a panel: from the pack's picture of it, or else as a plain box."""
        if not self.art.has(picture):
            self.box(rect, colour, min(radius, 16))
        elif self.live:
            self.batch.surface(picture, rect.pixels(self.scale), round(1.5 * radius * self.scale))

    def panel(self, rect: Rect) -> None:
        self.surface("ui/panel", rect, "panel", 16)

    def plaque(self, rect: Rect) -> None:
        """A panel that stands by itself on the background."""
        self.surface("ui/plaque", rect, "panel", 24)

    def backing(self, rect: Rect) -> None:
        """Cover the background picture, if there is one, so that words can be read there."""
        if self.has_background:
            self.surface("ui/panel", rect, "panel", 14)

    def dim(self, rect: Rect) -> None:
        self.box(rect, "dim", 0, opacity=0.55 if self.has_background else 0.8)

    def _background_of(self, place: str) -> Background | None:
        name = picture_of(place, "background")
        picture = self.art.look.picture(name)  # `Art` would keep it.
        return Background(self.art, name, picture) if picture.name else None

    def _large_picture(self, name: str) -> LargePicture | None:
        picture = self.art.look.picture(name)
        return LargePicture(self.art, name, picture) if picture.name else None

    def large_picture(self, name: str, rect: Rect) -> None:
        """Draw a picture that fills much of the window, if the pack has it."""
        if self.live and (picture := self._large(name)):
            self.flush()
            picture.fill(rect.pixels(self.scale))

    def background(self, place: str, drifts: bool) -> None:
        """Fill the window for `menu`, a game or a world: with its picture, if the pack has one."""
        background, window = self._background(place), arcade.get_window()
        self.has_background = bool(background)
        if not self.live:
            return
        aim()
        if background:
            background.draw()
        else:
            window.clear(self.art.colour("background"))
        if drifts and self.art.has(name := picture_of(place, "drift")):
            size = window.ctx.active_framebuffer.size
            put_drift(self._drifting, self.art, name, self.art.look.drift(place), *size)
            self._drifting.draw()

    def picture(self, name: str, rect: Rect, tint: Colour = WHITE, swell: float = 1) -> None:
        """`swell` enlarges it about its middle for a moment, with no new texture."""
        if self.live:
            pixels = rect.pixels(self.scale)
            texture = self.art.sprite(name, int(pixels.width), int(pixels.height))
            x, y, width, height = pixels.inset(*(side * (1 - swell) / 2 for side in pixels[2:]))
            self.batch.put(texture, x, y, tint, (width, height))

    def texture(self, texture: Texture, rect: Rect, tint: Colour = WHITE) -> None:
        """Draw a texture at its own size, in the middle of a rectangle."""
        if self.live:
            x, y = rect.pixels(self.scale).centre
            self.batch.put(texture, int(x - texture.width / 2), int(y - texture.height / 2), tint)

    def burst(self, x: float, y: float, age: float, size: float = 1) -> None:
        """Draw a burst of sparks, as it is `age` seconds after it began."""
        if self.live and self.motion and 0 < age < BURST_SECONDS:
            put_burst(self.batch, self.art, x * self.scale, y * self.scale, age, size * self.scale)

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
        text, tint = self.fonts.fitted(text, *font, int(width) + 1), self.art.colour(colour)
        if style.stands_out and self.has_background:
            texture, tint = self._outlined(text, *font), WHITE
        else:
            texture = self.fonts.texture(text, *font)
        spare = width - texture.width + 2
        x += {"left": 0, "centre": spare // 2, "right": spare}[align] - 1
        y += (height - texture.height) // 2
        self.batch.put(texture, x, y, tint)

    def _outline(self, text: str, size: int, weight: int) -> Texture:
        colours = self.art.colour("points"), self.art.colour("outline")
        return texture_of(
            outlined(self.fonts.image(text, size, weight), *colours, max(2, size // 7))
        )

    def figure_width(self, text: str, style: Style = HEADING) -> float:
        return sum(self.width("0" if mark.isdigit() else mark, style) for mark in text)

    def figure(self, text: str, rect: Rect, style: Style = HEADING, align: Align = "left") -> None:
        """Draw a changing number by characters, so it neither jitters nor piles up textures."""
        if self.live:
            upload(self.fonts.texture(digit, *self._font(style)) for digit in "0123456789")
        spare = rect.width - self.figure_width(text, style)
        x = rect.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
        for character in text:
            width = self.figure_width(character, style)
            self.text(character, Rect(x - 2, rect.y, width + 4, rect.height), style, align="centre")
            x += width

    def fitting(self, text: str, width: float, *styles: Style) -> Style:
        """The first of these styles in which a text fits a width, or else the last."""
        return next((style for style in styles if self.width(text, style) <= width), styles[-1])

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
            self.text(cap, key, SMALL_BOLD, ink, "centre")
            x = key.right + 4
        return self.caps_width(caps)

    def _cap_width(self, cap: str) -> float:
        return max(CAP_HEIGHT, self.width(cap, SMALL_BOLD) + (14 if len(cap) > 1 else 6))

    def _font(self, style: Style) -> tuple[int, int]:
        return round(style.size * self.scale), style.weight

    def _lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return self.fonts.lines(text, *self._font(style), int(width * self.scale))
