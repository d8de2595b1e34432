"""A grid of sprites, one for each cell in view."""

import math
from collections.abc import Callable, Iterable
from itertools import product

from arcade import BasicSprite, SpriteList, Texture

from components.grid import Cell
from systems.render.camera import Camera


class TileLayer:
    """Keeps only as many sprites as fit on the screen, whatever the size of the board.

    A cell's sprite is found by wrapping its coordinates round that grid, so scrolling just moves
    the sprites that left at one side to the cells that came in at the other.
    """

    def __init__(
        self, width: int, height: int, texture: Callable[[Cell], Texture], on_corners: bool = False
    ) -> None:
        """With `on_corners`, tiles are centred on the corners of cells: one more each way."""
        self._size = (width + on_corners, height + on_corners)
        self._texture = texture
        self._centre = 0 if on_corners else 1
        self._sprites: SpriteList[BasicSprite] = SpriteList()
        self._cell = 0
        self._columns = self._rows = range(0)
        self._stale: set[Cell] = set()

    def refresh(self, cells: Iterable[Cell]) -> None:
        self._stale.update(
            cell for cell in cells if cell[0] in self._columns and cell[1] in self._rows
        )

    def refresh_all(self) -> None:
        self._stale.update(product(self._columns, self._rows))

    def draw(self, camera: Camera) -> None:
        seen = camera.visible()
        columns = _span(seen.x, camera.area.width / camera.cell, self._size[0])
        rows = _span(seen.y, camera.area.height / camera.cell, self._size[1])
        shape = (camera.cell, len(columns), len(rows))
        if shape != (self._cell, len(self._columns), len(self._rows)):
            self._cell, self._stale = camera.cell, set(product(columns, rows))
            self._resize(len(columns) * len(rows))
        else:
            self._stale.update(product((x for x in columns if x not in self._columns), rows))
            self._stale.update(product(columns, [y for y in rows if y not in self._rows]))
        self._columns, self._rows = columns, rows
        self._update()
        self._sprites.draw(pixelated=True)

    def _resize(self, count: int) -> None:
        while len(self._sprites) > count:
            self._sprites.pop()
        while len(self._sprites) < count:
            self._sprites.append(BasicSprite(self._texture((0, 0))))

    def _update(self) -> None:
        size, columns, rows = self._cell, self._columns, self._rows
        centre = size / 2 if self._centre else size % 2 / 2
        for cell in self._stale:
            x, y = cell
            if x in columns and y in rows:
                sprite = self._sprites[y % len(rows) * len(columns) + x % len(columns)]
                sprite.texture = self._texture(cell)
                sprite.position = (x * size + centre, -y * size - centre)
        self._stale.clear()


def _span(first_seen: float, room: float, total: int) -> range:
    """The rows or columns to keep sprites for: always the same number, wherever the view is."""
    count = min(total, math.ceil(room) + 2)
    start = min(int(first_seen), total - count)
    return range(start, start + count)
