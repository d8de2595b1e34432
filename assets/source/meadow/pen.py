"""The pen that the Meadow pack is drawn with, and the style that it gives to everything.

Each thing has a dark edge of its own hue, is lit from above, and stands on a soft shadow.
A shape is a skia path, or text in the short form of an SVG path: `M0,0 L10,0 Q10,10 0,10 Z`.
"""

import colorsys
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, Self

import font_fredoka_one
import skia
from PIL import Image

Shape = Any
Paint = str | tuple[str, ...]
"""A colour as `#rrggbb` or `#rrggbbaa`. Several of them are a gradient from top to bottom."""

INK, CREAM, WHITE = "#2d2140", "#fff6e2", "#ffffff"
RED, GOLD, ORANGE, PINK = "#ee3f4d", "#ffc933", "#f98a2e", "#f97fb0"
LEAF, TEAL, BLUE, PURPLE = "#4cae48", "#22b3a6", "#4389f2", "#9a5ce6"
WOOD, BARK, STONE, IRON = "#cb8d4c", "#8d5a34", "#a9adbd", "#555a73"
BOTH = (-1, 1)
_FACE = skia.Typeface.MakeFromFile(font_fredoka_one.font_files["FredokaOne"])


def _bytes(colour: str) -> bytes:
    return bytes.fromhex(colour[1:].ljust(8, "f"))


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(_bytes(first), _bytes(second), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def clear(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * opacity):02x}"


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fffbe0", share)


def darker(colour: str, share: float = 0.2) -> str:
    """A shadow is richer as well as darker, and leans toward violet."""
    hue, richness, value = colorsys.rgb_to_hsv(*(part / 255 for part in _bytes(colour)[:3]))
    hue += ((0.72 - hue + 0.5) % 1 - 0.5) * share * 0.16
    shaded = colorsys.hsv_to_rgb(hue % 1, min(1, richness + share * 0.42), value * (1 - share))
    return "#" + bytes(round(255 * part) for part in shaded).hex()


def path(shape: Shape) -> Shape:
    if not isinstance(shape, str):
        return shape
    made = skia.Path()
    steps = {"M": made.moveTo, "L": made.lineTo, "Q": made.quadTo, "C": made.cubicTo}
    for letter, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", shape):
        steps.get(letter, made.close)(*map(float, numbers.replace(",", " ").split()))
    return made


def oval(x: float, y: float, across: float, down: float = 0) -> Shape:
    down = down or across
    return skia.Path().addOval(skia.Rect(x - across, y - down, x + across, y + down))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    return skia.Path().addRoundRect(skia.Rect(left, top, right, bottom), radius, radius)


def polygon(points: list[tuple[float, float]]) -> Shape:
    return skia.Path().addPoly([skia.Point(*point) for point in points], True)


def round_about(radius: float, turns: float) -> tuple[float, float]:
    """The point at this distance from the origin, clockwise from straight up."""
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)


def star(outer: float, inner: float, points: int = 5) -> Shape:
    corners = range(2 * points)
    return polygon([round_about(inner if n % 2 else outer, n / len(corners)) for n in corners])


def arch(x: float, top: float, foot: float, half: float) -> Shape:
    return joined(oval(x, top + half, half), box(x - half, top + half, x + half, foot))


def joined(*shapes: Shape) -> Shape:
    return reduce(lambda a, b: skia.Op(a, b, skia.kUnion_PathOp), map(path, shapes))


def without(shape: Shape, hole: Shape) -> Shape:
    return skia.Op(path(shape), path(hole), skia.kDifference_PathOp)


def moved(shape: Shape, across: float, down: float) -> Shape:
    copy = skia.Path(path(shape))
    copy.offset(across, down)
    return copy


def _brush(width: float = 0) -> Any:
    brush = skia.Paint(AntiAlias=True, StrokeWidth=width)
    brush.setStyle(skia.Paint.kStroke_Style if width else skia.Paint.kFill_Style)
    brush.setStrokeCap(skia.Paint.kRound_Cap)
    brush.setStrokeJoin(skia.Paint.kRound_Join)
    return brush


def thick(line: Shape, width: float) -> Shape:
    """The area that a line of this width covers."""
    area = skia.Path()
    _brush(width).getFillPath(path(line), area, None, 8)
    return skia.Simplify(area)


def rounded(shape: Shape, radius: float) -> Shape:
    """A shape grown a little, which rounds its corners."""
    return joined(shape, thick(shape, 2 * radius))


def letters(text: str, size: float) -> Shape:
    """Text as a shape, centred on the origin."""
    font, whole = skia.Font(_FACE, size), skia.Path()
    glyphs = font.textToGlyphs(text)
    for outline, x in zip(font.getPaths(glyphs), font.getXPos(glyphs), strict=True):
        whole.addPath(moved(outline, x, 0))
    bounds = whole.computeTightBounds()
    return moved(whole, -bounds.centerX(), -bounds.centerY())


def _number(colour: str) -> int:
    return int(skia.Color(*_bytes(colour)))


class Pen:
    """A picture being drawn. A cell is 100 units across, and the origin is in the middle."""

    def __init__(self, width: float = 100, height: float = 0, zoom: float = 1.92) -> None:
        """`zoom` is the pixels to a unit."""
        size = round(width * zoom), round((height or width) * zoom)
        self._surface = skia.Surface(*size)
        self._canvas = self._surface.getCanvas()
        self._canvas.translate(size[0] / 2, size[1] / 2)
        self._canvas.scale(zoom, zoom)

    def from_the_corner(self, width: float, height: float) -> Self:
        self._canvas.translate(-width / 2, -height / 2)
        return self

    def image(self) -> Image.Image:
        pixels = self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )
        return Image.fromarray(pixels)

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, size: float = 1, turn: float = 0, side: float = 1
    ) -> Iterator[None]:
        """Draw somewhere else, turned clockwise by some degrees. A `side` of -1 mirrors it."""
        self._canvas.save()
        self._canvas.translate(x, y)
        self._canvas.scale(size * side, size)
        self._canvas.rotate(turn)
        yield
        self._canvas.restore()

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        self._canvas.save()
        self._canvas.clipPath(path(shape), doAntiAlias=True)
        yield
        self._canvas.restore()

    @contextmanager
    def faint(self, opacity: float) -> Iterator[None]:
        self._canvas.saveLayerAlpha(None, round(255 * opacity))
        yield
        self._canvas.restore()

    def fill(self, shape: Shape, paint: Paint, blur: float = 0) -> Self:
        return self.line(shape, paint, 0, blur)

    def line(self, shape: Shape, paint: Paint, width: float, blur: float = 0) -> Self:
        shape, brush = path(shape), _brush(width)
        if isinstance(paint, str):
            brush.setColor(_number(paint))
        else:
            bounds = shape.computeTightBounds()
            ends = [(0, bounds.top()), (0, bounds.bottom())]
            brush.setShader(skia.GradientShader.MakeLinear(ends, list(map(_number, paint))))
        if blur:
            brush.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self._canvas.drawPath(shape, brush)
        return self

    def flat(self, shape: Shape, colour: str, edge: float = 3) -> Self:
        """A shape with an edge and no shading."""
        return self.line(shape, darker(colour, 0.56), 2 * edge).fill(shape, colour)

    def solid(self, shape: Shape, colour: str, edge: float = 3, rim: str = "") -> Self:
        """A shape with an edge, light on its top and shade along its foot."""
        shape = path(shape)
        if edge:
            self.line(shape, rim or darker(colour, 0.56), 2 * edge)
        bounds = shape.computeTightBounds()
        depth = min(bounds.width(), bounds.height()) * 0.13
        self.fill(shape, darker(colour, 0.14))
        with self.inside(shape):
            return self.fill(moved(shape, -depth * 0.25, -depth), (lighter(colour), colour, colour))

    def shadow(self, across: float, y: float = 0, x: float = 0) -> Self:
        return self.fill(oval(x, y, across, across * 0.27), "#1c143040", across * 0.07)

    def glow(self, x: float, y: float, radius: float, colour: str) -> Self:
        colours = [_number(colour), _number(clear(colour, 0))]
        brush = skia.Paint(Shader=skia.GradientShader.MakeRadial((x, y), radius, colours))
        self._canvas.drawCircle(x, y, radius, brush)
        return self

    def shine(self, line: Shape, width: float = 5) -> Self:
        return self.line(line, "#ffffffb8", width)


Frames = list[tuple[Pen, int]]
"""A picture that moves: each frame, with its milliseconds."""
Drawing = Pen | Frames
