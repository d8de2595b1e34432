"""What lies behind and round a board: a background that covers the window, and scenery."""

import math
from functools import lru_cache
from itertools import product
from random import Random

import arcade
from arcade import BasicSprite, DefaultTextureAtlas, SpriteList
from PIL import Image

from systems.render.art import Art
from systems.render.batch import Batch, aim
from systems.render.motion import MovingTexture, animate
from systems.render.rect import Rect

PLOT = 104
"""Scenery stands on a grid of plots of this size, in interface units."""


class Background:
    """A picture that covers the window and keeps its shape. Being large, it has its own atlas."""

    def __init__(self, art: Art, name: str) -> None:
        self.picture = picture = art.picture(name)
        texture = art.texture(art.scaled, name, *picture.image.size)
        self._atlas = DefaultTextureAtlas((texture.width + 4, texture.height + 4))
        self._sprites: SpriteList[BasicSprite] = SpriteList(atlas=self._atlas)
        self._sprites.append(BasicSprite(texture))

    def draw(self) -> None:
        width, height = arcade.get_window().ctx.active_framebuffer.size
        (sprite,) = self._sprites
        sprite.scale = max(width / sprite.texture.width, height / sprite.texture.height)
        sprite.position = (width / 2, -height / 2)
        if isinstance(sprite.texture, MovingTexture):
            animate([sprite.texture], self._atlas)
        aim()
        self._sprites.draw(pixelated=self.picture.is_sharp)


def put_scenery(batch: Batch, art: Art, name: str, area: Rect, board: Rect, scale: float) -> None:
    """Scatter a picture and its variants over the part of an area that the board leaves free."""
    for plot, spot in _plots(area, board, round(PLOT * scale)):
        picture = art.varied(name, plot)
        image: Image.Image = art.picture(picture).image
        width, height = (round(side * spot.width / max(image.size)) for side in image.size)
        x, y = spot.x + (spot.width - width) // 2, spot.bottom - height
        batch.put(art.sprite(picture, width, height), x, y)


@lru_cache(4)
def _plots(area: Rect, board: Rect, side: int) -> list[tuple[tuple[int, int], Rect]]:
    """They are counted from the middle, so that a wider window only adds more."""
    across, down = (math.ceil(length / side / 2) for length in (area.width, area.height))
    found = []
    for row, column in product(range(-down, down), range(-across, across)):
        rng = Random(f"{column} {row}")
        size = side * rng.choice((5, 6, 7)) // 8
        x = round(area.centre[0]) + column * side + rng.randint(0, side - size)
        y = round(area.centre[1]) + row * side + rng.randint(0, side - size)
        spot = Rect(x, y, size, size)
        is_apart = (
            x > board.right or spot.right < board.x or y > board.bottom or spot.bottom < board.y
        )
        if is_apart and spot.within(area) == spot and rng.random() < 0.55:
            found.append(((column, row), spot))
    return found
