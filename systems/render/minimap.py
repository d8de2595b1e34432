"""A small map of a board that is too large to fit."""

from collections.abc import Callable, Iterable

import arcade
from PIL import Image

from components.grid import Cell
from systems.render.art import Art, Colour, faded, texture_of
from systems.render.batch import Batch
from systems.render.camera import Camera
from systems.render.rect import Rect

SIZE = 128
"""The map's longer side, in interface units, and the most cells that it samples along a side."""
SAMPLES_PER_FRAME = 1024


class Minimap:
    def __init__(self, art: Art, width: int, height: int, shade: Callable[[Cell], str]) -> None:
        """`shade` names the pack's colour for a cell."""
        self.rect = Rect(0, 0, 0, 0)
        self._art = art
        self._board = (width, height)
        self._shade = shade
        self._step = -(-max(width, height) // SIZE)
        size = (-(-width // self._step), -(-height // self._step))
        self._image = Image.new("RGBA", size, art.colour("background"))
        self._texture = texture_of(self._image)
        self._changed = False
        self._rows_done = 0

    @property
    def painting(self) -> bool:
        return self._rows_done < self._image.height

    def refresh(self, cells: Iterable[Cell]) -> None:
        if not self._rows_done:
            return
        step = self._step
        for (x, y), cell in {(x // step, y // step): (x, y) for x, y in cells}.items():
            if 0 <= cell[0] < self._board[0] and 0 <= cell[1] < self._board[1]:
                self._image.putpixel((x, y), self._art.colour(self._shade(cell)))
                self._changed = True

    def refresh_all(self) -> None:
        self._rows_done = 0

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """The place on the board, in cells, that a pixel of the map stands for."""
        rect, (width, height) = self.rect, self._board
        return (x - rect.x) / rect.width * width, (y - rect.y) / rect.height * height

    def put(self, batch: Batch, camera: Camera, marks: Iterable[tuple[Cell, Colour]]) -> None:
        """Put the map at the top right, or bottom right if it would hide the board's corner."""
        self._paint()
        zoom = SIZE * camera.scale / max(self._board)
        width, height = (max(8, round(side * zoom)) for side in self._board)
        area, seen, rim = camera.area.inset(camera.frame * 2), camera.visible(), camera.frame // 2
        # In the board's top-right corner the map would hide cells that cannot scroll out from it.
        at_corner = (self._board[0] - seen.right) * camera.cell < width + 8 * rim and (
            seen.y * camera.cell < height + 8 * rim
        )
        top = area.bottom - height if at_corner else area.y
        rect = self.rect = Rect(area.right - width, top, width, height)
        batch.fill(rect.inset(-rim), self._art.colour("hover"), rim)
        batch.put(self._texture, rect.x, rect.y, size=(width, height))
        across, down = width / self._board[0], height / self._board[1]
        view = Rect(
            rect.x + seen.x * across,
            rect.y + seen.y * down,
            seen.width * across,
            seen.height * down,
        )
        batch.fill(view.pixels(1), faded(self._art.colour("text"), 0.25))
        for (x, y), colour in marks:
            dot = Rect(rect.x + (x + 0.5) * across, rect.y + (y + 0.5) * down, 0, 0)
            batch.fill(dot.inset(-3 * camera.scale).pixels(1), colour, rim)

    def _paint(self) -> None:
        """Sample a few more rows, so that a huge board's map never holds up a frame."""
        first, step = self._rows_done, self._step
        self._rows_done = min(self._image.height, first + SAMPLES_PER_FRAME // self._image.width)
        rows = range(first * step, self._rows_done * step, step)
        self.refresh((x, y) for y in rows for x in range(0, self._board[0], step))
        atlas = arcade.get_window().ctx.default_atlas
        if self._changed and atlas.has_texture(self._texture):
            atlas.update_texture_image(self._texture)
        self._changed = False
