"""Textures made from pictures at the exact size that they are drawn.

The GPU never scales a tile, which is why there are no seams and thin lines never drop out.
"""

import itertools
import math
import zlib
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Protocol

from arcade import Texture
from arcade.hitbox import algo_bounding_box
from PIL import Image, ImageFilter

from components.grid import Cell
from systems.render.bands import Band, Joined, Ribbon, band, disc, ribbon
from systems.render.motion import AnimationClock, MovingTexture
from systems.render.picture import Picture, Spray

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

TileLayers = str | Band | Ribbon | Joined

_serials = itertools.count()


class Artwork(Protocol):
    """Where pictures and colours come from."""

    pixel_art: bool
    wall_thickness: float

    def picture(self, name: str) -> Picture: ...
    def colour(self, name: str) -> Colour: ...
    def spray(self, event: str) -> Spray: ...


def texture_of(image: Image.Image) -> Texture:
    # Left to itself, arcade would hash every pixel and trace an outline.
    return Texture(image, hash=str(next(_serials)), hit_box_algorithm=algo_bounding_box)


def faded(colour: Colour, share: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(max(share, 0), 1)))


class Art:
    def __init__(
        self,
        look: Artwork,
        lettering: Callable[[str, int], Image.Image],
        clock: AnimationClock | None = None,
    ) -> None:
        """`lettering` writes a text in white, at a size in pixels."""
        self.look, self.lettering, self.clock = look, lettering, clock or AnimationClock()
        self.colour = look.colour
        self._used: list[Picture] = []
        self.picture = lru_cache(None)(look.picture)
        self._frame = lru_cache(256)(self._scaled_frame)
        self.sprite = lru_cache(256)(partial(self.texture, self.scaled))
        self.tile = lru_cache(512)(partial(self.texture, self._tile))
        self.link = lru_cache(256)(partial(self.texture, self._link))
        self.label = lru_cache(64)(self._label)
        self.corners = lru_cache(64)(self._corners)
        self.pieces = lru_cache(32)(self._pieces)
        self.disc = lru_cache(16)(lambda diameter: texture_of(_white_disc(diameter)))
        self.blank = texture_of(Image.new("RGBA", (1, 1)))
        self.solid = texture_of(Image.new("RGBA", (1, 1), WHITE))

    def forget(self) -> None:
        """Drop the cached textures. The atlas holds only 8,192, and an old view may live on."""
        for kept in vars(self).values():
            if hasattr(kept, "cache_clear"):
                kept.cache_clear()

    def has(self, name: str) -> bool:
        """Whether the pack has a picture that it need not have, such as a background."""
        return bool(self.picture(name).name)

    def texture(self, make: Callable[..., Image.Image], *arguments: object) -> Texture:
        """A texture of what `make` draws. It moves if any picture that `make` scales does."""
        self._used.clear()
        image = make(*arguments)
        if not (moving := list(dict.fromkeys(self._used))):
            return texture_of(image)
        return MovingTexture(
            image, str(next(_serials)), partial(make, *arguments), moving, self.clock
        )

    def scaled(self, name: str, width: int, height: int) -> Image.Image:
        """A picture's current frame, at a size in pixels."""
        if (picture := self.picture(name)).ends and picture not in self._used:
            self._used.append(picture)
        return self._frame(picture, picture.frame_at(self.clock.now), max(1, width), max(1, height))

    def _scaled_frame(self, picture: Picture, frame: int, width: int, height: int) -> Image.Image:
        image, sharp = picture.frames[frame], picture.is_sharp
        if not sharp:
            return image.resize((width, height), Image.Resampling.HAMMING)
        # Enlarging by a whole factor first keeps the picture's pixels sharp and all one size.
        factor = math.ceil(max(width / image.width, height / image.height))
        whole = (image.width * factor, image.height * factor)
        enlarged = image.resize(whole, Image.Resampling.NEAREST) if factor > 1 else image
        return enlarged.resize((width, height), Image.Resampling.BOX)

    def varied(self, name: str, cell: Cell) -> str:
        """The name of the variant of a picture that a cell has. It is always the same one."""
        if (count := self.picture(name).variants) == 1:
            return name
        pick = zlib.crc32(f"{cell}{name}".encode()) // 7 % count
        return f"{name}_v{pick + 1}" if pick else name

    def tile_at(self, cell: Cell, size: int, *layers: TileLayers) -> Texture:
        """As `tile`, with the variant of each picture that this cell has."""
        picked = (self.varied(each, cell) if isinstance(each, str) else each for each in layers)
        return self.tile(size, *picked)

    def joins(self, name: str) -> bool:
        """Whether the pack has a joined set in place of a wall's one picture."""
        return self.picture(f"{name}_joined").name.endswith("_joined")

    def _tile(self, size: int, *layers: TileLayers) -> Image.Image:
        """Pictures laid over each other, bottom first."""
        tile, is_square = Image.new("RGBA", (size, size)), self.look.pixel_art
        for layer in layers:
            match layer:
                case str():
                    tile.alpha_composite(self.scaled(layer, size, size))
                case Band(name, sides, thickness) if sides:
                    tile.alpha_composite(band(self.scaled(name, size, thickness), sides, is_square))
                case Ribbon(name, entered, leaving, thickness, _, _) if entered or leaving:
                    tile.alpha_composite(
                        ribbon(self.scaled(name, size, thickness), layer, is_square)
                    )
                case Joined(name, sides):
                    sheet = self.scaled(f"{name}_joined", 4 * size, 4 * size)
                    x, y = sides % 4 * size, sides // 4 * size
                    tile.alpha_composite(sheet, source=(x, y, x + size, y + size))
        return tile

    def _link(self, name: str, size: int, thickness: int, start: int, end: int) -> Image.Image:
        """Part of a band that runs right from one cell's centre to the next one's."""
        across = self.scaled(name, size, thickness)
        link = Image.new("RGBA", (end - start, thickness))
        for left in (-(size // 2), size - size // 2):
            link.paste(across, (left - start, 0))
        return link

    def _label(self, text: str, colour: str, size: int) -> Texture:
        """A text label with an outline, so that it can be read over anything."""
        letters, edge = self.lettering(text, size), max(1, size // 10)
        mask = Image.new("L", (letters.width + 2 * edge, letters.height + 2 * edge))
        mask.paste(letters.getchannel("A"), (edge, edge))
        image = Image.new("RGBA", mask.size, self.colour("background"))
        image.paste(self.colour(colour), mask=mask)
        image.putalpha(mask.filter(ImageFilter.MaxFilter(2 * edge + 1)))
        return texture_of(image)

    def _pieces(self, name: str, thickness: int, middle: int) -> dict[tuple[int, int], Texture]:
        """A picture cut in nine, by column and row. Its middle is `middle` pixels across."""
        side = 2 * thickness + middle
        cuts = (0, thickness, thickness + middle, side)

        def piece(x: int, y: int) -> Image.Image:
            return self.scaled(name, side, side).crop((cuts[x], cuts[y], cuts[x + 1], cuts[y + 1]))

        return {(x, y): self.texture(piece, x, y) for x, y in itertools.product(range(3), repeat=2)}

    def _corners(self, radius: int) -> list[Texture]:
        """The quarters of a white disc, in reading order, for tinting."""
        white = _white_disc(radius * 2)
        spots = ((x, y) for y in (0, radius) for x in (0, radius))
        return [texture_of(white.crop((x, y, x + radius, y + radius))) for x, y in spots]


def _white_disc(diameter: int) -> Image.Image:
    white = Image.new("RGBA", (diameter, diameter), WHITE)
    white.putalpha(disc(diameter))
    return white
