"""Textures made from pictures at the exact size that they are drawn.

The GPU never scales a tile, which is why there are no seams and thin lines never drop out.
"""

import itertools
import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Protocol

from arcade import Texture
from arcade.hitbox import algo_bounding_box
from PIL import Image, ImageDraw, ImageFilter

from components.grid import DOWN, LEFT, RIGHT, UP

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

ONE_OR_TWO_SIDES = [sides for sides in range(16) if sides.bit_count() in (1, 2)]
"""The shapes of a band that has no branches."""

ROUND = 16
"""The `sides` value for a band with no arms: only the joint at its centre."""

_serials = itertools.count()


class Artwork(Protocol):
    """Where pictures and colours come from."""

    pixel_art: bool
    wall_thickness: float

    def picture(self, name: str) -> tuple[Image.Image, bool]:
        """A picture, and whether its pixels are to stay square."""

    def colour(self, name: str) -> Colour: ...


class Band(NamedTuple):
    """A layer that runs from a tile's centre to some of its sides: a wall, a trail, a body."""

    name: str
    sides: int
    thickness: int


def texture_of(image: Image.Image) -> Texture:
    # Left to itself, arcade would hash every pixel and trace an outline.
    return Texture(image, hash=str(next(_serials)), hit_box_algorithm=algo_bounding_box)


def faded(colour: Colour, share: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(max(share, 0), 1)))


def band_width(cell: int, share: float) -> int:
    """The thickness nearest to a share of the cell that can be centred in it exactly."""
    return max(2 - cell % 2, cell - 2 * round(cell * (1 - share) / 2))


class Art:
    def __init__(self, look: Artwork, lettering: Callable[[str, int], Image.Image]) -> None:
        """`lettering` writes a text in white, at a size in pixels."""
        self.look = look
        self.lettering = lettering
        self.colour = look.colour
        self.picture = lru_cache(None)(look.picture)
        self.scaled = lru_cache(256)(self._scaled)
        self.sprite = lru_cache(256)(self._sprite)
        self.tile = lru_cache(512)(self._tile)
        self.link = lru_cache(256)(self._link)
        self.label = lru_cache(64)(self._label)
        self.corners = lru_cache(64)(self._corners)
        self.pieces = lru_cache(8)(self._pieces)
        self.disc = lru_cache(16)(lambda diameter: texture_of(_white_disc(diameter)))
        self.blank = texture_of(Image.new("RGBA", (1, 1)))
        self.solid = texture_of(Image.new("RGBA", (1, 1), WHITE))

    def forget(self) -> None:
        """Drop the cached textures. The atlas holds only 8,192, and an old view may live on."""
        for kept in vars(self).values():
            if hasattr(kept, "cache_clear"):
                kept.cache_clear()

    def _scaled(self, name: str, width: int, height: int) -> Image.Image:
        image, sharp = self.picture(name)
        if not sharp:
            return image.resize((width, height), Image.Resampling.HAMMING)
        # Enlarging by a whole factor first keeps the picture's pixels sharp and all one size.
        factor = math.ceil(max(width / image.width, height / image.height))
        whole = (image.width * factor, image.height * factor)
        enlarged = image.resize(whole, Image.Resampling.NEAREST) if factor > 1 else image
        return enlarged.resize((width, height), Image.Resampling.BOX)

    def _sprite(self, name: str, width: int, height: int) -> Texture:
        return texture_of(self.scaled(name, max(1, width), max(1, height)))

    def _tile(self, size: int, *layers: str | Band) -> Texture:
        """A tile made of pictures laid over each other, bottom first."""
        tile = Image.new("RGBA", (size, size))
        for layer in layers:
            if isinstance(layer, str):
                tile.alpha_composite(self.scaled(layer, size, size))
            elif layer.sides:
                tile.alpha_composite(self._band(size, *layer))
        return texture_of(tile)

    def _band(self, size: int, name: str, sides: int, thickness: int) -> Image.Image:
        """Draw a band from a picture of a left-to-right stretch, whose halves become the arms."""
        across = self.scaled(name, size, thickness)
        upright = across.transpose(Image.Transpose.ROTATE_270)
        edge, half = (size - thickness) // 2, size // 2
        band = Image.new("RGBA", (size, size))
        joint = across.crop((edge, 0, edge + thickness, thickness))
        band.paste(joint, (edge, edge))
        if not self.look.pixel_art and thickness > 2:
            mask = Image.new("L", (size, size))
            mask.paste(_disc(thickness), (edge, edge))
            band.putalpha(Image.composite(band.getchannel("A"), mask, mask))
        if sides & UP:
            band.paste(upright.crop((0, 0, thickness, size - half)), (edge, 0))
        if sides & DOWN:
            band.paste(upright.crop((0, half, thickness, size)), (edge, half))
        if sides & LEFT:
            band.paste(across.crop((0, 0, size - half, thickness)), (0, edge))
        if sides & RIGHT:
            band.paste(across.crop((half, 0, size, thickness)), (half, edge))
        return band

    def _link(self, name: str, size: int, thickness: int, start: int, end: int) -> Texture:
        """Part of a band that runs right from one cell's centre to the next one's."""
        across = self.scaled(name, size, thickness)
        link = Image.new("RGBA", (end - start, thickness))
        for left in (-(size // 2), size - size // 2):
            link.paste(across, (left - start, 0))
        return texture_of(link)

    def _label(self, text: str, colour: str, size: int) -> Texture:
        """A text label with an outline, so that it can be read over anything."""
        letters, edge = self.lettering(text, size), max(1, size // 10)
        mask = Image.new("L", (letters.width + 2 * edge, letters.height + 2 * edge))
        mask.paste(letters.getchannel("A"), (edge, edge))
        image = Image.new("RGBA", mask.size, self.colour("background"))
        image.paste(self.colour(colour), mask=mask)
        image.putalpha(mask.filter(ImageFilter.MaxFilter(2 * edge + 1)))
        return texture_of(image)

    def _pieces(self, name: str, thickness: int) -> dict[tuple[int, int], Texture]:
        """A frame's corners and edges, by their column and row."""
        whole = self.scaled(name, 2 * thickness + 1, 2 * thickness + 1)
        cuts = (0, thickness, thickness + 1, whole.width)
        return {
            (x, y): texture_of(whole.crop((cuts[x], cuts[y], cuts[x + 1], cuts[y + 1])))
            for x, y in itertools.product(range(3), repeat=2)
            if (x, y) != (1, 1)
        }

    def _corners(self, radius: int) -> list[Texture]:
        """The quarters of a white disc, in reading order, for tinting."""
        disc = _white_disc(radius * 2)
        spots = ((x, y) for y in (0, radius) for x in (0, radius))
        return [texture_of(disc.crop((x, y, x + radius, y + radius))) for x, y in spots]


def _white_disc(diameter: int) -> Image.Image:
    disc = Image.new("RGBA", (diameter, diameter), WHITE)
    disc.putalpha(_disc(diameter))
    return disc


@lru_cache(32)
def _disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * 4, diameter * 4))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(4)
