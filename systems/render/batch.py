"""A sprite list that is filled afresh each frame, from sprites that are kept."""

from collections.abc import Iterable
from typing import Any

import arcade
from arcade import Sprite, SpriteList, Texture
from arcade.gl import enums
from pyglet.math import Mat4

from systems.render.art import WHITE, Art, Colour, faded
from systems.render.motion import MovingTexture, animate
from systems.render.rect import Rect

BLEND = (enums.SRC_ALPHA, enums.ONE_MINUS_SRC_ALPHA, enums.ONE, enums.ONE_MINUS_SRC_ALPHA)
"""Blends opacity as well as colour, so that a cached picture comes out right."""
Placement = tuple[Texture, float, float, float, float, Colour, float]


def aim(x: float = 0, y: float = 0, clip: Rect | None = None) -> None:
    """Put the origin of what is drawn next at this pixel, and draw nothing outside `clip`."""
    ctx = arcade.get_window().ctx
    width, height = ctx.active_framebuffer.size
    ctx.active_framebuffer.viewport = (0, 0, width, height)
    ctx.active_framebuffer.scissor = clip and box(clip)
    projection = Mat4.orthogonal_projection(-x, width - x, y - height, y, -1, 1)
    if projection != ctx.projection_matrix:
        ctx.projection_matrix = projection


def box(rect: Rect) -> tuple[int, int, int, int]:
    """A rectangle as OpenGL takes one: from the bottom left of what is being drawn on."""
    bottom = arcade.get_window().ctx.active_framebuffer.size[1] - rect.bottom
    return int(rect.x), int(bottom), max(0, int(rect.width)), max(0, int(rect.height))


def draw(sprites: SpriteList[Any], is_smooth: bool = False) -> None:
    sprites.draw(pixelated=not is_smooth, blend_function=BLEND)


def upload(textures: Iterable[Texture]) -> None:
    """Put textures in the atlas ahead of the frame that first draws them."""
    atlas = arcade.get_window().ctx.default_atlas
    for texture in textures:
        if not atlas.has_texture(texture):
            atlas.add(texture)


class Batch:
    """Sprites drawn in the order they were put, in one call. Unchanged ones cost a comparison."""

    def __init__(self, art: Art, is_smooth: bool = False) -> None:
        """A smooth batch is for sprites that turn and stretch. It is slower to draw."""
        self._art, self._is_smooth = art, is_smooth and not art.look.pixel_art
        self._sprites: SpriteList[Sprite] = SpriteList()
        self._placements: list[Placement] = []
        self._moving: dict[int, MovingTexture] = {}
        self._used = 0

    def __len__(self) -> int:
        return self._used

    def put(
        self,
        texture: Texture,
        x: float,
        y: float,
        colour: Colour = WHITE,
        size: tuple[float, float] | None = None,
        angle: float = 0,
    ) -> None:
        """Place a texture by its top-left corner, before it turns clockwise about its centre."""
        width, height = size or texture.size
        self.place((texture, x, y, width, height, colour, angle))

    def since(self, count: int) -> list[Placement]:
        """The placements made since the batch held `count` of them."""
        return self._placements[count : self._used]

    def swell_since(self, count: int, x: float, y: float, size: float, opacity: float) -> None:
        """Scale the latest placements about a point, and fade them."""
        placements, self._used = self.since(count), count
        for texture, left, top, width, height, colour, angle in placements:
            corner = (x + (left - x) * size, y + (top - y) * size)
            self.put(texture, *corner, faded(colour, opacity), (width * size, height * size), angle)

    def place(self, placement: Placement) -> None:
        index = self._used
        self._used += 1
        if index == len(self._placements):
            self._sprites.append(Sprite(placement[0]))
            self._placements.append(placement)
        elif self._placements[index] == placement:
            return
        texture, x, y, width, height, colour, angle = self._placements[index] = placement
        if isinstance(texture, MovingTexture):
            self._moving[index] = texture
        elif self._moving:
            self._moving.pop(index, None)
        sprite = self._sprites[index]
        sprite.texture = texture
        sprite.size = (width, height)
        sprite.position = (x + width / 2, -y - height / 2)
        sprite.color = colour
        sprite.angle = angle

    def fill(self, rect: Rect, colour: Colour, radius: int = 0) -> None:
        """A plain box, with round corners unless the pack is pixel art."""
        x, y, width, height = rect
        if width <= 0 or height <= 0:
            return
        radius = 0 if self._art.look.pixel_art else int(min(radius, width // 2, height // 2))
        if radius:
            spots = (
                (sx, sy) for sy in (y, rect.bottom - radius) for sx in (x, rect.right - radius)
            )
            for corner, spot in zip(self._art.corners(radius), spots, strict=True):
                self.put(corner, *spot, colour)
            for top in (y, rect.bottom - radius):
                self.fill(Rect(x + radius, top, width - 2 * radius, radius), colour)
        if height > 2 * radius:
            self.put(self._art.solid, x, y + radius, colour, (width, height - 2 * radius))

    def frame(self, name: str, inside: Rect, thickness: int) -> None:
        """Frame a rectangle, from a picture whose middle row and column are stretched."""
        self._nine(name, inside, thickness, is_filled=False)

    def surface(self, name: str, rect: Rect, corner: int) -> None:
        """Fill a rectangle from a picture cut in thirds each way. The corners keep their shape."""
        corner = max(1, int(min(corner, rect.width // 2, rect.height // 2)))
        self._nine(name, rect.inset(corner), corner, is_filled=True)

    def _nine(self, name: str, inside: Rect, thickness: int, is_filled: bool) -> None:
        xs = (inside.x - thickness, inside.x, inside.right, inside.right + thickness)
        ys = (inside.y - thickness, inside.y, inside.bottom, inside.bottom + thickness)
        pieces = self._art.pieces(name, thickness, thickness if is_filled else 1)
        for (column, row), piece in pieces.items():
            if is_filled or (column, row) != (1, 1):
                size = (xs[column + 1] - xs[column], ys[row + 1] - ys[row])
                self.put(piece, xs[column], ys[row], size=size)

    def draw(self) -> None:
        while len(self._placements) > self._used:
            self._placements.pop()
            self._sprites.pop()
            self._moving.pop(len(self._placements), None)
        if self._moving:
            animate(self._moving.values())
        if self._used:
            draw(self._sprites, self._is_smooth)
        self._used = 0
