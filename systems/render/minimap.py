"""A small map of a board that is too large to fit."""

import math
from collections.abc import Callable, Iterable

import arcade
from PIL import Image

from components.grid import Cell, Point
from components.grids import Grid
from systems.render.art import Art, Colour, faded, texture_of
from systems.render.batch import Batch
from systems.render.camera import Camera
from systems.render.rect import Rect

SIZE = 128
"""The map's longer side, in interface units, and the most cells that it samples along a side."""
SAMPLES_PER_FRAME = 1024


class Minimap:
    def __init__(self, art: Art, grid: Grid, shade: Callable[[Cell], str]) -> None:
        """`shade` names the pack's colour for a cell."""
        self.rect = Rect(0, 0, 0, 0)
        self._art = art
        self._grid, (self._left, self._top) = grid, grid.bounds[:2]
        self._board = width, height = math.ceil(grid.bounds.width), math.ceil(grid.bounds.height)
        self._shade = shade
        self._step = -(-max(width, height) // SIZE)
        size = (-(-width // self._step), -(-height // self._step))
        self._image = Image.new(
            "RGBA", size, art.colour("background" if grid.is_plain else "panel")
        )
        self._texture = texture_of(self._image)
        self._changed = False
        self._rows_done = 0

    @property
    def painting(self) -> bool:
        return self._rows_done < self._image.height

    def refresh(self, cells: Iterable[Cell]) -> None:
        if not self._rows_done:
            return
        self._plot((self._grid.centre(cell), cell) for cell in cells if self._grid.holds(cell))

    def _plot(self, cells: Iterable[tuple[Point, Cell]]) -> None:
        left, top, step = self._left, self._top, self._step
        pixels = {(int((x - left) / step), int((y - top) / step)): cell for (x, y), cell in cells}
        for pixel, cell in pixels.items():
            self._image.putpixel(pixel, self._art.colour(self._shade(cell)))
            self._changed = True

    def refresh_all(self) -> None:
        self._rows_done = 0

    def point_at(self, x: float, y: float) -> tuple[float, float]:
        """The place on the board, in cells, that a pixel of the map stands for."""
        rect, (width, height) = self.rect, self._board
        across, down = (x - rect.x) / rect.width, (y - rect.y) / rect.height
        return self._left + across * width, self._top + down * height

    def put(self, batch: Batch, camera: Camera, marks: Iterable[tuple[Cell, Colour]]) -> None:
        """Put the map at the top right, or bottom right if it would hide the board's corner."""
        self._paint()
        zoom = SIZE * camera.scale / max(self._board)
        width, height = (max(8, round(side * zoom)) for side in self._board)
        area, seen, rim = (
            camera.area.inset(camera.frame * 2),
            camera.visible().moved(-self._left, -self._top),
            camera.frame // 2,
        )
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
        for cell, colour in marks:
            x, y = self._grid.centre(cell)
            dot = Rect(rect.x + (x - self._left) * across, rect.y + (y - self._top) * down, 0, 0)
            batch.fill(dot.inset(-3 * camera.scale).pixels(1), colour, rim)

    def _paint(self) -> None:
        """Sample a few more rows, so that a huge board's map never holds up a frame."""
        first, step = self._rows_done, self._step
        self._rows_done = min(self._image.height, first + SAMPLES_PER_FRAME // self._image.width)
        rows = range(first * step, self._rows_done * step, step)
        columns = range(0, self._board[0], step)
        points = ((self._left + x + 0.5, self._top + y + 0.5) for y in rows for x in columns)
        self._plot((point, cell) for point in points if (cell := self._grid.cell_at(point)))
        atlas = arcade.get_window().ctx.default_atlas
        if self._changed and atlas.has_texture(self._texture):
            atlas.update_texture_image(self._texture)
        self._changed = False
