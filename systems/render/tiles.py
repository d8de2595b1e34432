"""A grid of sprites, one for each cell in view, and the walls that lie between cells."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any, Protocol

from arcade import BasicSprite, SpriteList, Texture

from components.grid import DOWN, LEFT, RIGHT, UP, Cell
from components.grids import SQUARE, Grid
from systems.render.art import Art
from systems.render.bands import Band, Joined, band_width
from systems.render.camera import Camera
from systems.render.motion import MovingTexture

OVERHANG = 0.24
"""How far a joined wall may stand out beyond the line between two cells, in cells."""


class SpriteLayer(Protocol):
    """Sprites that cover what is in view of a board, and change only when they are told to."""

    sprites: SpriteList[Any]
    moving: dict[BasicSprite, MovingTexture]

    def refresh(self, cells: Iterable[Cell]) -> None: ...
    def refresh_all(self) -> None: ...
    def update(self, camera: Camera) -> set[Cell]: ...


class TileLayer:
    """A layer of tiles, with only as many sprites as fit on screen, whatever the board's size.

    A cell's sprite is found by wrapping its coordinates round that grid, so scrolling just moves
    the sprites that left at one side to the cells that came in at the other.
    """

    def __init__(
        self, grid: Grid, texture: Callable[[Cell], Texture], on_corners: bool = False
    ) -> None:
        """With `on_corners`, tiles are centred on the corners of cells: one more each way."""
        self._grid, self._size = grid, (grid.width + on_corners, grid.height + on_corners)
        self._texture = texture
        self._on_corners = on_corners
        self.sprites: SpriteList[BasicSprite] = SpriteList()
        self._cell = 0
        self._columns = self._rows = range(0)
        self._stale: set[Cell] = set()
        self.moving: dict[BasicSprite, MovingTexture] = {}
        """The sprites whose textures move. Only cells in view have sprites."""

    def refresh(self, cells: Iterable[Cell]) -> None:
        self._stale.update(
            cell for cell in cells if cell[0] in self._columns and cell[1] in self._rows
        )

    def refresh_all(self) -> None:
        self._stale.update(product(self._columns, self._rows))

    def over(self, columns: range, rows: range) -> Iterator[BasicSprite]:
        """The sprites that show in these cells."""
        spans = (range(span.start, span.stop + self._on_corners) for span in (columns, rows))
        return filter(None, (self._sprite((x, y)) for x, y in product(*spans)))

    def _sprite(self, cell: Cell) -> BasicSprite | None:
        (x, y), columns, rows = cell, self._columns, self._rows
        if x not in columns or y not in rows:
            return None
        return self.sprites[y % len(rows) * len(columns) + x % len(columns)]

    def update(self, camera: Camera) -> set[Cell]:
        """Bring the sprites up to date, and return cells whose bounding box holds the changes."""
        seen = camera.visible()
        (across, down), spare = self._grid.pitch, self._grid.name != SQUARE  # Hexagons interlock.
        room = camera.area.width / camera.cell / across, camera.area.height / camera.cell / down
        columns = _span(seen.x / across - spare, room[0] + spare, self._size[0])
        rows = _span(seen.y / down - spare, room[1] + spare, self._size[1])
        shape = (camera.cell, len(columns), len(rows))
        if shape != (self._cell, len(self._columns), len(self._rows)):
            self._cell, self._stale = camera.cell, set(product(columns, rows))
            self._resize(len(columns) * len(rows))
        else:
            self._stale.update(product((x for x in columns if x not in self._columns), rows))
            self._stale.update(product(columns, [y for y in rows if y not in self._rows]))
        self._columns, self._rows = columns, rows
        changed, self._stale, size = self._stale, set(), self._cell
        shift = size // 2 * self._on_corners
        for cell in changed:
            if sprite := self._sprite(cell):
                sprite.texture = texture = self._texture(cell)
                if isinstance(texture, MovingTexture):
                    self.moving[sprite] = texture
                elif self.moving:
                    self.moving.pop(sprite, None)
                x, y = self._grid.place(cell)
                sprite.position = (
                    round(x * size) - shift + size / 2,
                    shift - round(y * size) - size / 2,
                )
        return changed | {(x - 1, y - 1) for x, y in changed} if self._on_corners else changed

    def _resize(self, count: int) -> None:
        while len(self.sprites) > count:
            self.moving.pop(self.sprites.pop(), None)
        while len(self.sprites) < count:
            self.sprites.append(BasicSprite(self._texture((0, 0))))


def _span(first_seen: float, room: float, total: int) -> range:
    """The rows or columns to keep sprites for: always the same number, wherever the view is."""
    count = min(total, math.ceil(room) + 2)
    start = max(0, min(int(first_seen), total - count))
    return range(start, start + count)


def post(
    art: Art, camera: Camera, picture: str, sides: Callable[[Cell], int], corner: Cell
) -> Texture:
    """The walls that meet at a cell's top-left corner."""
    x, y = corner
    here, left, above, across = map(sides, ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)))
    arms = (
        UP * bool(above & LEFT or across & RIGHT)
        | DOWN * bool(here & LEFT or left & RIGHT)
        | LEFT * bool(left & UP or across & DOWN)
        | RIGHT * bool(here & UP or above & DOWN)
    )
    size = camera.cell
    if art.joins(picture):
        return art.tile(size, Joined(picture, arms)) if arms else art.tile(size)
    thickness = min(band_width(size, art.look.wall_thickness), 2 * camera.frame - size % 2)
    return art.tile(size, Band(picture, arms, thickness))
