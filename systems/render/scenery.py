"""What lies behind and round a board: a background, things that drift over it, and scenery."""

import math
from functools import lru_cache
from itertools import product
from random import Random

import arcade
from arcade import BasicSprite, DefaultTextureAtlas, SpriteList
from arcade.gl import Framebuffer, geometry
from PIL import Image

from systems.render.art import WHITE, Art, faded, texture_of
from systems.render.batch import BLEND, Batch, aim, draw
from systems.render.motion import MovingTexture, animate
from systems.render.picture import Drift, Picture
from systems.render.rect import Rect

PLOT = 104
"""Scenery stands on a grid of plots of this size, in interface units."""


class LargePicture:
    """A picture with an atlas of its own, which the GPU scales. The shared one would be swollen."""

    def __init__(self, art: Art, name: str, picture: Picture) -> None:
        width, height = size = picture.image.size
        texture = (
            art.texture(art.scaled, name, *size) if picture.ends else texture_of(picture.image)
        )
        self._is_sharp, self._sprite = picture.is_sharp, BasicSprite(texture)
        self._sprites = SpriteList[BasicSprite](atlas=DefaultTextureAtlas((width + 4, height + 4)))
        self._sprites.append(self._sprite)

    def cover(self, rect: Rect) -> None:
        """Draw it over the whole of a rectangle, in its own shape."""
        width, height = self._sprite.texture.size
        zoom = max(rect.width / width, rect.height / height)
        self.fill(rect.inset((rect.width - width * zoom) / 2, (rect.height - height * zoom) / 2))

    def fill(self, rect: Rect) -> None:
        sprite, (x, y) = self._sprite, rect.centre
        sprite.size, sprite.position = (rect.width, rect.height), (x, -y)
        if isinstance(sprite.texture, MovingTexture):
            animate([sprite.texture], self._sprites.atlas)
        draw(self._sprites, is_smooth=not self._is_sharp)


class Background:
    """A picture that covers the window and keeps its shape.

    A still one is baked at the window's size, so that each frame only has to copy it.
    """

    def __init__(self, art: Art, name: str, picture: Picture) -> None:
        self._art, self._name = art, name
        self._unbaked: Picture | None = picture
        """It is large, so it is let go once it is baked, unless the window has been resized."""
        self._baked: Framebuffer | None = None
        self._moving = LargePicture(art, name, picture) if picture.ends else None

    def draw(self) -> None:
        ctx = arcade.get_window().ctx
        target = ctx.active_framebuffer
        aim()
        if self._moving:
            arcade.get_window().clear(self._art.colour("background"))
            self._moving.cover(Rect(0, 0, *target.size))
            return
        if self._baked is None or self._baked.size != target.size:
            self._baked = self._bake(*target.size)
        ctx.copy_framebuffer(self._baked, target)
        target.use(force=True)

    def _bake(self, width: int, height: int) -> Framebuffer:
        picture = self._unbaked or self._art.look.picture(self._name)
        self._unbaked = picture if self._baked else None
        ctx, image = arcade.get_window().ctx, picture.image
        ground = self._art.colour("background")
        sharpness = ctx.NEAREST if picture.is_sharp else ctx.LINEAR
        whole = ctx.texture(image.size, data=image.tobytes(), filter=(sharpness, sharpness))
        zoom = max(width / image.width, height / image.height)
        quad = geometry.quad_2d((2 * zoom * image.width / width, -2 * zoom * image.height / height))
        baked = ctx.framebuffer(color_attachments=ctx.texture((width, height)))
        with baked.activate(), ctx.enabled(ctx.BLEND):
            baked.clear(color=ground)
            ctx.blend_func = BLEND
            whole.use(0)
            quad.render(ctx.utility_textured_quad_program)
        whole.delete()  # type: ignore[no-untyped-call]
        return baked


def put_drift(batch: Batch, art: Art, name: str, drift: Drift, width: int, height: int) -> None:
    """Float a picture and its variants over the window. Where each is depends only on the time."""
    clock, unit = art.clock, height / 1000
    if drift.count:
        clock.keep_moving()
    seconds, margin = clock.now / 1000, (drift.size + drift.sway) * unit
    for number, (x, y, pace, phase, share) in enumerate(
        _motes(drift.count * bool(clock.liveliness))
    ):
        side, swing = max(2, round(drift.size * unit * share)), seconds * pace + phase
        x = (x * width + drift.across * unit * pace * seconds) % (width + 2 * margin) - margin
        y = (y * height + drift.down * unit * pace * seconds) % (height + 2 * margin) - margin
        batch.put(
            art.actor(art.varied(name, (number, 0)), side, side),
            x + drift.sway * unit * math.sin(swing),
            y + drift.sway * unit * math.cos(1.7 * swing) / 2,
            faded(WHITE, clock.liveliness),
            angle=30 * math.sin(1.3 * swing),
        )


@lru_cache(4)
def _motes(count: int) -> list[tuple[float, ...]]:
    """Each one's start as shares of the window, its pace, its phase and its size."""
    rng = Random(count)
    return [
        (
            n / count,
            rng.random(),
            rng.uniform(0.6, 1.3),
            rng.uniform(0, math.tau),
            rng.choice((0.7, 1)),
        )
        for n in range(count)
    ]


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
    """The places for scenery that are clear of the board, counted from the window's middle."""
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
