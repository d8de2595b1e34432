"""Making a pack's square tiles into hexagons, so that every pack has them without drawing any."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from components.grids.hexagon import CORNERS, RADIUS

FINENESS = 3
OVERLAP = 0.6
"""In pixels. Neighbours share this much, so that nothing shows between them."""
SIGN = 0.8
"""A number, a flag or a mark is this much of a hexagon's width."""


def canvas_for(size: int) -> tuple[int, int]:
    """The size of a hexagon's picture. It is centred on the same pixel as a square's would be."""
    return size + 2, size + 2 * round(size * (RADIUS - 0.5)) + 2


def is_a_tile(picture: Image.Image) -> bool:
    """Whether a picture runs along each side of its cell, as a ground or a border does."""
    alpha = picture.getchannel("A").resize((9, 9), Image.Resampling.BOX).tobytes()
    return all(alpha[y * 9 + x] > 40 for along in (2, 4, 6) for x, y in _round_the_edge(along))


def _round_the_edge(along: int) -> tuple[tuple[int, int], ...]:
    return (along, 0), (along, 8), (0, along), (8, along)


def stretched(square: Image.Image, size: int) -> Image.Image:
    """A tile as a hexagon: each of its columns is stretched to the hexagon's height there."""
    width, height = (side * FINENESS for side in canvas_for(size))
    large = square.convert("RGBa").resize((width, height), Image.Resampling.BICUBIC)
    hexagon = Image.new("RGBa", (width, height))
    for x in range(width):
        cut = round(height * abs((x + 0.5) / width - 0.5) / 2)
        hexagon.paste(large.resize((1, height - 2 * cut), box=(x, 0, x + 1, height)), (x, cut))
    return _cut_out(hexagon.reduce(FINENESS).convert("RGBA"), size)


def filled(size: int, colour: tuple[int, int, int, int]) -> Image.Image:
    return _cut_out(Image.new("RGBA", canvas_for(size), colour), size)


def put_in_the_middle(tile: Image.Image, sign: Image.Image) -> None:
    tile.alpha_composite(sign, ((tile.width - sign.width) // 2, (tile.height - sign.height) // 2))


def _cut_out(picture: Image.Image, size: int) -> Image.Image:
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), _mask(size)))
    return picture


@lru_cache(2)
def _mask(size: int) -> Image.Image:
    width, height = (side * FINENESS for side in canvas_for(size))
    mask, zoom = Image.new("L", (width, height)), (size + 2 * OVERLAP) * FINENESS
    middle = (width - 1) / 2, (height - 1) / 2
    ImageDraw.Draw(mask).polygon(
        [(middle[0] + x * zoom, middle[1] + y * zoom) for x, y in CORNERS], 255
    )
    return mask.reduce(FINENESS)
