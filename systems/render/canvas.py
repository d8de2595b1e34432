"""Drawing a board's frame and its layers of tiles."""

from collections.abc import Sequence
from itertools import chain

import arcade
from arcade.gl import Framebuffer, enums, geometry

from components.grid import Cell
from systems.render.art import Art, Colour
from systems.render.batch import Batch, aim, box, draw
from systems.render.camera import FRAME, Camera
from systems.render.motion import animate
from systems.render.rect import Rect
from systems.render.tiles import SpriteLayer, TileLayer

MANY_TILES = 1500
LARGEST_PATCH = 12
"""In cells. Past this it is quicker to draw every layer's sprite list."""


class Canvas:
    """Draws a board's tiles. With no GPU, many tiles take milliseconds, yet few change in a frame.

    So their picture is cached, and repainted only where it changed. That does not pay on a board
    that scrolls, where the camera follows the player.
    """

    def __init__(self, art: Art, camera: Camera, layers: Sequence[SpriteLayer]) -> None:
        self._camera, self._above = camera, layers
        self.underlay: list[SpriteLayer] = []
        """Layers that lie beneath the board's own."""
        self._art, self._batch = art, Batch(art)
        self._quad = geometry.quad_2d_fs()
        self._picture: Framebuffer | None = None
        self._shown: object = None
        self.border = ""
        """The name of the picture for the board's frame, if there is one."""

    @property
    def _layers(self) -> list[SpriteLayer]:
        return [*self.underlay, *self._above]

    def fit_frame(self, name: str, overhang: float) -> None:
        """Frame the board with a picture, if the pack has it; or else leave room for its walls."""
        frame = self._art.picture(name)
        if frame.name and frame.image.getbbox() and (self._camera.grid.is_plain or not overhang):
            self.border = name
            self._camera.set_frame(FRAME * (3 if frame.is_format_2 else 2))
        else:
            self._camera.set_frame(FRAME // 2 if overhang else FRAME, overhang)

    def draw(self, colour: Colour, shift: int) -> None:
        """Draw the board. `colour` is its frame's, and `shift` moves it all sideways, in pixels."""
        camera, (left, top) = self._camera, self._camera.origin
        changed = {cell for layer in self._layers for cell in layer.update(camera)}
        shown = (camera.area, camera.cell, camera.frame, left + shift, top, colour)
        moved, self._shown = shown != self._shown, shown
        moving = chain.from_iterable(layer.moving.values() for layer in self._layers)
        moved |= animate(moving)
        if camera.scrolls or sum(len(layer.sprites) for layer in self._layers) < MANY_TILES:
            aim(left + shift, top, camera.area)
            self._paint(colour)
            return
        picture = self._picture_for(camera.area)
        if moved or changed or (self.border and self._art.picture(self.border).ends):
            patch = (
                _patch_round(changed) if changed and not moved and camera.grid.is_plain else None
            )
            x, y = left + shift - camera.area.x, top - camera.area.y
            clip = patch and patch.pixels(camera.cell).moved(x, y)
            with picture.activate():
                aim(x, y, clip)
                picture.clear(viewport=clip and box(clip))
                self._paint(colour, patch)
        self._show(picture)

    def _picture_for(self, area: Rect) -> Framebuffer:
        ctx, size = arcade.get_window().ctx, box(area)[2:]
        if self._picture is None or self._picture.size != size:
            self._picture = ctx.framebuffer(color_attachments=ctx.texture(size))
        return self._picture

    def _paint(self, colour: Colour, patch: Rect | None = None) -> None:
        """Paint a patch of cells, or all of them."""
        camera = self._camera
        if camera.grid.is_plain:
            self._put_frame(colour)
        if patch:
            columns = range(int(patch.x), int(patch.right))
            rows = range(int(patch.y), int(patch.bottom))
            for tiles in (layer for layer in self._layers if isinstance(layer, TileLayer)):
                for sprite in tiles.over(columns, rows):
                    x, y = sprite.position
                    self._batch.put(sprite.texture, x - sprite.width / 2, -y - sprite.height / 2)
        self._batch.draw()
        for layer in () if patch else self._layers:
            draw(layer.sprites)

    def _put_frame(self, colour: Colour) -> None:
        camera = self._camera
        board = Rect(0, 0, camera.grid.width, camera.grid.height).pixels(camera.cell)
        if camera.overhang or (self.border and self._art.picture(self.border).is_format_2):
            self._batch.fill(board, colour)  # Its outline is the walls' or the frame's own.
        else:
            self._batch.fill(board.inset(-camera.frame), colour, 0 if self.border else camera.frame)
        if self.border:
            self._batch.frame(self.border, board, camera.frame)

    def _show(self, picture: Framebuffer) -> None:
        ctx = arcade.get_window().ctx
        target = ctx.active_framebuffer
        target.viewport = target.scissor = box(self._camera.area)
        picture.color_attachments[0].use(0)
        ctx.blend_func = enums.ONE, enums.ONE_MINUS_SRC_ALPHA  # The alpha is premultiplied.
        with ctx.enabled(ctx.BLEND):
            self._quad.render(ctx.utility_textured_quad_program)


def _patch_round(cells: set[Cell]) -> Rect | None:
    """The rectangle that bounds these cells; None if they lie far apart."""
    xs, ys = [x for x, _ in cells], [y for _, y in cells]
    patch = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return patch if patch.width * patch.height <= LARGEST_PATCH else None
