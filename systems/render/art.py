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
from PIL import Image, ImageChops, ImageOps

from components.grid import Cell
from systems.render import hexagons
from systems.render.bands import (
    LENGTH_STEPS,
    MEAL,
    RIBBON_CELLS,
    Band,
    Joined,
    Length,
    Ribbon,
    band,
    band_width,
    disc,
    quarter_turns,
    ribbon,
)
from systems.render.motion import AnimationClock, MovingTexture
from systems.render.picture import Drift, Picture, Spray

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

TileLayers = str | Band | Ribbon | Joined | Length

Part = tuple[int, int, int]
"""One tile of a sheet: its place in reading order, and the sheet's columns and rows."""
SHORT_LOOP = 8
_serials = itertools.count()


class Artwork(Protocol):
    """Where pictures and colours come from."""

    pixel_art: bool
    wall_thickness: float

    def picture(self, name: str) -> Picture: ...
    def colour(self, name: str) -> Colour: ...
    def spray(self, event: str) -> Spray: ...

    def drift(self, place: str) -> Drift: ...


def texture_of(image: Image.Image) -> Texture:
    # Left to itself, arcade would hash every pixel and trace an outline.
    return Texture(image, hash=str(next(_serials)), hit_box_algorithm=algo_bounding_box)


def faded(colour: Colour, share: float) -> Colour:
    return (*colour[:3], round(colour[3] * min(max(share, 0), 1)))


class Art:
    """Makes and caches textures from a pack's pictures."""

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
        self._still = lru_cache(256)(self._still_frame)
        self.tile = lru_cache(512)(partial(self.texture, self._tile))
        self.hexagon = lru_cache(256)(partial(self.texture, self._hexagon))
        self._stretched = lru_cache(32)(self._stretched_frame)
        self.length = lru_cache(600)(partial(self.texture, self._length))
        self.link = lru_cache(256)(partial(self.texture, self._link))
        self.label = lru_cache(64)(self._label)
        self.corners = lru_cache(64)(self._corners)
        self.pieces = lru_cache(32)(self._pieces)
        self.blank_hexagon = lru_cache(2)(lambda size: texture_of(hexagons.filled(size, WHITE)))
        self.disc = lru_cache(16)(lambda diameter: texture_of(_white_disc(diameter)))
        self.of_worlds: dict[tuple[str, str], Art] = {}
        """The same art as it is in some worlds of levels, by game and world."""
        self.blank = texture_of(Image.new("RGBA", (1, 1)))
        self.solid = texture_of(Image.new("RGBA", (1, 1), WHITE))

    def forget(self) -> None:
        """Drop the cached textures. The atlas holds only 8,192, and an old view may live on."""
        for kept in vars(self).values():
            if hasattr(kept, "cache_clear"):
                kept.cache_clear()
        while self.of_worlds:
            self.of_worlds.popitem()[1].forget()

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

    def actor(self, name: str, width: int, height: int) -> Texture:
        """As `sprite`, for something that is put afresh on every frame.

        A short loop gets a texture for each frame, since rewriting the atlas stalls the renderer.
        """
        picture, clock = self.picture(name), self.clock
        if not 0 < len(picture.ends) <= SHORT_LOOP:
            return self.sprite(name, width, height)
        clock.due = min(clock.due, picture.next_change(clock.now))
        return self._still(picture, picture.frame_at(clock.now), width, height)

    def _still_frame(self, picture: Picture, frame: int, width: int, height: int) -> Texture:
        return texture_of(self._frame(picture, frame, max(1, width), max(1, height), (0, 1, 1)))

    def scaled(self, name: str, width: int, height: int, part: Part = (0, 1, 1)) -> Image.Image:
        """A picture's current frame, at a size in pixels."""
        if (picture := self.picture(name)).ends and picture not in self._used:
            self._used.append(picture)
        frame = picture.frame_at(self.clock.now)
        return self._frame(picture, frame, max(1, width), max(1, height), part)

    def _scaled_frame(
        self, picture: Picture, frame: int, width: int, height: int, part: Part
    ) -> Image.Image:
        image, sharp = _cut(picture.frames[frame], *part), picture.is_sharp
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

    def hexagon_at(self, cell: Cell, size: int, *names: str) -> Texture:
        return self.hexagon(size, *(self.varied(name, cell) for name in names))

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
                case Joined():
                    tile.alpha_composite(self._joined(size, layer))
                case Length():
                    tile.alpha_composite(self._length(size, layer))
        return tile

    def _hexagon(self, size: int, *names: str) -> Image.Image:
        """As `_tile`, on a hexagon. A picture that fills its cell is stretched; others shrink.

        A sign that has its own ground, as a skin's numbers do, loses its border.
        """
        tile, side = Image.new("RGBA", hexagons.canvas_for(size)), band_width(size, hexagons.SIGN)
        for place, name in enumerate(names):
            sign, picture = self.scaled(name, side, side), self.picture(name)
            if hexagons.is_a_tile(sign) and not (place and name[-1].isdecimal()):
                tile.alpha_composite(
                    self._stretched(picture, picture.frame_at(self.clock.now), size)
                )
                continue
            if hexagons.is_a_tile(sign):
                sign = ImageOps.crop(sign, side // 8)
            hexagons.put_in_the_middle(tile, sign)
        return tile

    def _stretched_frame(self, picture: Picture, frame: int, size: int) -> Image.Image:
        return hexagons.stretched(self._frame(picture, frame, 2 * size, 2 * size, (0, 1, 1)), size)

    def _joined(self, size: int, joined: Joined) -> Image.Image:
        """A solid corner is patched with the middle of the tile that joins on every side."""
        sheet, side = f"{joined.name}_joined", max(1, size * 3 // 8)
        tile = self.scaled(sheet, size, size, (joined.sides, 4, 4)).copy()
        left, top = (size - side) // 2, (size - side) // 3
        for x, y in joined.solid_corners:
            middle = self.scaled(sheet, size, size, (15, 4, 4))
            patch = middle.crop((left, top, left + side, top + side))
            tile.paste(patch, ((size - side) * (x > 0), (size - side) * (y > 0)))
        return tile

    def _length(self, size: int, length: Length) -> Image.Image:
        sheet = self.scaled(length.name, RIBBON_CELLS * size, size)
        left, shown = (round(size * steps / LENGTH_STEPS) for steps in (length.along, length.shown))
        across = sheet.crop((left, 0, left + shown, size)).crop((0, 0, size, size))
        if length.along == MEAL and (turn := quarter_turns(length.entered, length.leaving)):
            inside = (0, size // 2, size, size) if turn > 0 else (0, 0, size, size // 2)
            plain = sheet.crop((left - size, 0, left - size + shown, size)).crop(inside)
            across.paste(plain, inside)  # A bend has no room for a meal on its inside.
        return ribbon(across, Ribbon(length.name, length.entered, length.leaving, size), True)

    def _link(self, name: str, size: int, thickness: int, start: int, end: int) -> Image.Image:
        """Part of a band that runs right from one cell's centre to the next one's."""
        across = self.scaled(name, size, thickness)
        link = Image.new("RGBA", (end - start, thickness))
        for left in (-(size // 2), size - size // 2):
            link.paste(across, (left - start, 0))
        return link

    def _label(self, text: str, colour: str, size: int, outline: str = "background") -> Texture:
        letters, edge = self.lettering(text, size), max(1, size // 8)
        return texture_of(outlined(letters, self.colour(colour), self.colour(outline), edge))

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


def _cut(sheet: Image.Image, place: int, columns: int, rows: int) -> Image.Image:
    if columns == rows == 1:
        return sheet
    (y, x), (width, height) = divmod(place, columns), (sheet.width / columns, sheet.height / rows)
    left, top = int(x * width), int(y * height)
    return sheet.crop((left, top, left + max(1, int(width)), top + max(1, int(height))))


def outlined(letters: Image.Image, colour: Colour, outline: Colour, edge: int) -> Image.Image:
    """White lettering in a colour, with a round outline so that it can be read over anything."""
    mask = Image.new("L", (letters.width + 2 * edge, letters.height + 2 * edge))
    mask.paste(letters.getchannel("A"), (edge, edge))
    spread = mask
    for step in range(12):
        across, down = (round(edge * way(step * math.tau / 12)) for way in (math.cos, math.sin))
        spread = ImageChops.lighter(spread, ImageChops.offset(mask, across, down))
    image = Image.new("RGBA", mask.size, outline)
    image.paste(colour, mask=mask)
    image.putalpha(spread)
    return image


def _white_disc(diameter: int) -> Image.Image:
    white = Image.new("RGBA", (diameter, diameter), WHITE)
    white.putalpha(disc(diameter))
    return white
