"""The overlay of odds: each cell's percentage, on a colour that runs from safe to dangerous."""

from collections.abc import Callable
from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageDraw

from components.common import Board
from components.grid import Cell
from systems.render.art import Art, texture_of
from systems.render.batch import draw
from systems.render.camera import Camera
from systems.render.tiles import TileLayer

ChanceAt = Callable[[Cell], float | None]


class ChancesLayer:
    def __init__(self, art: Art, board: Board, camera: Camera) -> None:
        self._art, self._camera = art, camera
        self._tiles = TileLayer(board.width, board.height, self._tile)
        self._badge = lru_cache(256)(self._make_badge)
        self._at: ChanceAt = lambda cell: None

    def draw(self, at: ChanceAt) -> None:
        if at is not self._at:
            self._at = at
            self._tiles.refresh_all()
        self._tiles.update(self._camera)
        draw(self._tiles.sprites)

    def _tile(self, cell: Cell) -> Texture:
        chance = self._at(cell)
        if chance is None:
            return self._art.tile(self._camera.cell)
        # Only a certainty may read as 0 or 100.
        percent = int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
        return self._badge(percent, self._camera.cell)

    def _make_badge(self, percent: int, size: int) -> Texture:
        """Across the lower part of the cell, so that a flag still shows above it."""
        safe, danger = self._art.colour("safe"), self._art.colour("danger")
        share = (percent / 100) ** 0.6
        colour = tuple(round(a + (b - a) * share) for a, b in zip(safe, danger, strict=True))
        certain = percent in (0, 100)
        badge = Image.new("RGBA", (size, size))
        text = self._art.lettering(str(percent), max(8, round(size * 0.36)))
        top, margin = min(size * 0.46, size - text.height), size // 12
        box = (margin, max(0, top), size - 1 - margin, size - 1 - margin)
        ground = colour if certain else self._art.colour("panel")
        ImageDraw.Draw(badge).rounded_rectangle(box, size // 10, ground)
        at = ((size - text.width) // 2, round((box[1] + box[3] + 1 - text.height) / 2))
        badge.paste(self._art.colour("on_accent") if certain else colour, at, text)
        return texture_of(badge)
