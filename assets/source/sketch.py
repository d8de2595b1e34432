"""Drawing in a unit square, large, to be scaled down for smooth edges."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

from PIL import Image, ImageColor, ImageDraw

Point = tuple[float, float]

OVERSAMPLE = 4


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Points on an ellipse. Angles are in degrees, clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / 48) for step in range(49))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def star(x: float, y: float, outer: float, inner: float, points: int) -> list[Point]:
    corners = []
    for index in range(points * 2):
        angle, reach = math.pi * index / points, inner if index % 2 else outer
        corners.append((x + reach * math.sin(angle), y - reach * math.cos(angle)))
    return corners


def blend(first: str, second: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


class Sketch:
    """A picture one unit high and `aspect` units wide. Shapes replace what is under them."""

    def __init__(self, ground: str = "#0000", aspect: float = 1, size: int = 192) -> None:
        self._unit = size * OVERSAMPLE
        self._image = Image.new("RGBA", (round(size * aspect) * OVERSAMPLE, self._unit), ground)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, left: float, top: float, right: float, bottom: float, colour: str,
            radius: float = 0) -> Self:  # fmt: skip
        edges = [edge * self._unit for edge in (left, top, right, bottom)]
        self._draw.rounded_rectangle(edges, radius * self._unit, colour)
        return self

    def disc(self, x: float, y: float, radius: float, colour: str) -> Self:
        self._draw.circle((x * self._unit, y * self._unit), radius * self._unit, colour)
        return self

    def shape(self, points: Sequence[Point], colour: str, rounding: float = 0) -> Self:
        self._draw.polygon([(x * self._unit, y * self._unit) for x, y in points], colour)
        return self.line([*points, points[0]], rounding * 2, colour) if rounding else self

    def line(self, points: Sequence[Point], width: float, colour: str) -> Self:
        """A stroke with round ends and joints."""
        for (x1, y1), (x2, y2) in pairwise(points):
            ends = [end * self._unit for end in (x1, y1, x2, y2)]
            self._draw.line(ends, colour, round(width * self._unit))
        for x, y in points:
            self.disc(x, y, width / 2, colour)
        return self

    def scaled(self, share: float) -> Self:
        """About its middle."""
        side = round(self._unit * share)
        small = self._image.resize((side, side))
        self._image.paste((0, 0, 0, 0), (0, 0, *self._image.size))
        self._image.paste(small, ((self._unit - side) // 2,) * 2)
        return self

    def under(self, other: "Sketch") -> Self:
        """Lay another on top of it."""
        self._image.alpha_composite(other._image)
        return self

    def image(self) -> Image.Image:
        return self._image.convert("RGBa").reduce(OVERSAMPLE).convert("RGBA")
