"""Walls, trails and bodies, made from one picture of a left-to-right stretch."""

import math
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product, starmap
from operator import itemgetter
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from components.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Direction

ONE_OR_TWO_SIDES = [sides for sides in range(16) if sides.bit_count() in (1, 2)]
"""The shapes of a band that has no branches."""
ROUND = 16
"""The `sides` value for a band with no arms: only the joint at its centre."""
STEPS = 8
LENGTH_STEPS = 12
RIBBON_CELLS, TAIL_CELLS = 6, 3
PLAIN, MEAL = TAIL_CELLS * LENGTH_STEPS, (TAIL_CELLS + 1) * LENGTH_STEPS
"""Where in a ribbon's picture the plain body is, and the body with a meal in it."""
FINER = 3
"""A bend takes its pixels from a copy of the straight picture that is this many times as large."""


class Band(NamedTuple):
    """A layer that runs from a tile's centre to some of its sides: a wall, a trail, a body."""

    name: str
    sides: int
    thickness: int


class Ribbon(NamedTuple):
    """A band with a direction, whose pattern runs on unbroken round a corner."""

    name: str
    entered: Direction | None
    leaving: Direction | None
    """The ways that it is going as it enters and leaves the tile; None to end at the centre."""
    thickness: int
    start: int = 0
    end: int = STEPS
    """How much of its way through the tile to draw, in `STEPS`."""


class Length(NamedTuple):
    """One cell's length of a snake's ribbon, which bends through the whole of its tile."""

    name: str
    entered: Direction
    leaving: Direction
    along: int
    """Where in the ribbon's picture it begins. This and `shown` are in `LENGTH_STEPS` to a cell."""
    shown: int = LENGTH_STEPS


class Joined(NamedTuple):
    """One tile of a joined set: a sheet of 4×4, in which `sides` is the place in reading order."""

    name: str
    sides: int
    solid_corners: tuple[tuple[int, int], ...] = ()
    """The corners, as steps from its middle, where four walls meet and so leave no gap."""


def quarter_turns(entered: Direction, leaving: Direction) -> int:
    """1 for a turn to the right, -1 for one to the left, or 0."""
    return (DIRECTIONS.index(leaving) - DIRECTIONS.index(entered) + 1) % 4 - 1


def band_width(cell: int, share: float) -> int:
    """The thickness nearest to a share of the cell that can be centred in it exactly."""
    return max(2 - cell % 2, cell - 2 * round(cell * (1 - share) / 2))


def band(across: Image.Image, sides: int, is_square: bool) -> Image.Image:
    """A tile with a joint at its centre, and half of the stretch as an arm to each of `sides`."""
    size, thickness = across.size
    upright = across.transpose(Image.Transpose.ROTATE_270)
    edge, half = (size - thickness) // 2, size // 2
    tile = Image.new("RGBA", (size, size))
    tile.paste(across.crop((edge, 0, edge + thickness, thickness)), (edge, edge))
    if not is_square and thickness > 2:
        mask = Image.new("L", (size, size))
        mask.paste(disc(thickness), (edge, edge))
        alpha = tile.getchannel("A")
        tile.putalpha(ImageChops.darker(alpha, Image.composite(alpha, mask, mask)))
    if sides & UP:
        tile.paste(upright.crop((0, 0, thickness, size - half)), (edge, 0))
    if sides & DOWN:
        tile.paste(upright.crop((0, half, thickness, size)), (edge, half))
    if sides & LEFT:
        tile.paste(across.crop((0, 0, size - half, thickness)), (0, edge))
    if sides & RIGHT:
        tile.paste(across.crop((half, 0, size, thickness)), (half, edge))
    return tile


def ribbon(across: Image.Image, shape: Ribbon, is_square: bool) -> Image.Image:
    """One tile of a ribbon, drawn as if entering rightward and then rotated."""
    first, last = shape.entered or shape.leaving or RIGHT, shape.leaving or shape.entered or RIGHT
    turn, flip = quarter_turns(first, last), Image.Transpose.FLIP_TOP_BOTTOM
    left, right = (across.width * step // STEPS for step in (shape.start, shape.end))
    across = across.crop((left, 0, right, across.height)).crop(
        (-left, 0, across.width - left, across.height)
    )
    if turn == 1:
        tile = _right_turn(across)
    elif turn == -1:
        tile = _right_turn(across.transpose(flip)).transpose(flip)
    else:
        tile = band(across, LEFT * bool(shape.entered) | RIGHT * bool(shape.leaving), is_square)
    return tile.rotate(90 * (DIRECTIONS.index(RIGHT) - DIRECTIONS.index(first)))


def _right_turn(across: Image.Image) -> Image.Image:
    """The stretch's ends stay straight, and its middle fans out round the inner corner."""
    size, thickness = across.size
    edge, side = (size - thickness) // 2, FINER * thickness
    middle = (edge, 0, edge + thickness, thickness)
    pixels = across.resize((side, side), Image.Resampling.BILINEAR, middle).tobytes() + bytes(4)
    bent = array("I", _fan(thickness)(array("I", pixels)))
    fan = Image.frombytes("RGBA", (2 * thickness, 2 * thickness), bent.tobytes())
    tile = Image.new("RGBA", (size, size))
    tile.paste(across.crop((0, 0, edge, thickness)), (0, edge))
    tile.paste(fan.reduce(2), (edge, edge))
    last = across.crop((edge + thickness, 0, size, thickness))
    tile.paste(last.transpose(Image.Transpose.ROTATE_270), (edge, edge + thickness))
    return tile


@lru_cache(8)
def _fan(thickness: int) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Picks the pixels of a bend, drawn at twice its size, out of those of a straight square.

    Beyond the bend it picks the pixel after the last, which should be clear.
    """
    large, side = 2 * thickness, FINER * thickness

    def source(y: int, x: int) -> int:
        across, up = x + 0.5, large - y - 0.5
        along, out = math.atan2(across, up) / (math.pi / 2), math.hypot(across, up) / large
        return int(side * (1 - out)) * side + int(side * along) if out < 1 else side * side

    return itemgetter(*starmap(source, product(range(large), repeat=2)))


@lru_cache(32)
def disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * 4, diameter * 4))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(4)
