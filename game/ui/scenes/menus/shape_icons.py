"""Small white pictures of grids and outlines, to be tinted. They are drawn from the real ones."""

import math
from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageDraw

from components.grids import CIRCLE, GRIDS, HEX, SQUARE, TRIANGLE
from components.grids.base import Bounds
from game.shapes.choices import stencil_of
from systems.render.art import WHITE, texture_of

FINENESS = 4
SAMPLES = {
    SQUARE: (2.5, 2.5, 1.5),
    HEX: (2.5, 2.31, 1.1),
    TRIANGLE: (2.4, 2.77, 1.1),
    CIRCLE: (3, 3, 3),
}
"""For each grid's picture: a point, and how near to it a cell must be to be shown."""


@lru_cache(8)
def grid_icon(name: str, side: int) -> Texture:
    """A few cells of a grid."""
    grid, (*middle, reach) = GRIDS[name](6, 6), SAMPLES[name]
    shapes = [
        grid.outline(cell) for cell in grid.cells() if math.dist(grid.centre(cell), middle) < reach
    ]
    bounds = Bounds.of([point for shape in shapes for point in shape]).grown(0.1)
    zoom = side * FINENESS / max(bounds.width, bounds.height)
    mask = Image.new("L", (round(bounds.width * zoom), round(bounds.height * zoom)))
    pen = ImageDraw.Draw(mask)
    for shape in shapes:
        pen.polygon(
            [((x - bounds.left) * zoom, (y - bounds.top) * zoom) for x, y in shape],
            255,
            0,
            side * FINENESS // 36,
        )
    return _texture(mask, side)


@lru_cache(32)
def outline_icon(outline: str, side: int) -> Texture:
    """An outline's shape. With no outline, a rectangle."""
    width, height, dots = stencil_of(outline) if outline else (4, 3, b"\1" * 12)
    return _texture(Image.frombytes("L", (width, height), dots.replace(b"\1", b"\xff")), side)


@lru_cache(1)
def picture_icon(side: int) -> Texture:
    """A framed picture of hills and a sun."""
    mask = Image.new("L", (200, 160))
    pen = ImageDraw.Draw(mask)
    pen.rounded_rectangle((0, 0, 199, 159), 20, outline=255, width=14)
    pen.polygon([(8, 150), (70, 64), (110, 118), (140, 88), (192, 150)], 255)
    pen.circle((144, 48), 17, 255)
    return _texture(mask, side)


def _texture(mask: Image.Image, side: int) -> Texture:
    size = [max(1, round(length * side / max(mask.size))) for length in mask.size]
    mask = mask.resize(size, Image.Resampling.HAMMING)
    image = Image.new("RGBA", mask.size, WHITE)
    image.putalpha(mask)
    return texture_of(image)
