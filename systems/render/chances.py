"""The overlay of odds: a tint that runs from safe to dangerous, and figures where they matter."""

from collections.abc import Callable, Collection
from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageDraw

from components.grid import Cell
from components.grids import HEX
from systems.render import hexagons
from systems.render.art import Art, Colour, faded, texture_of
from systems.render.bands import band_width
from systems.render.batch import draw
from systems.render.camera import Camera
from systems.render.tiles import TileLayer

ChanceAt = Callable[[Cell], float | None]
TINT = 0.3


def in_percent(chance: float) -> int:
    """A chance as a whole percentage. Only a certainty may read as 0 or 100."""
    return int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def colour_of(art: Art, percent: int) -> Colour:
    share, ends = (percent / 100) ** 0.6, zip(art.colour("safe"), art.colour("danger"), strict=True)
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in ends)
    return red, green, blue, alpha


class ChancesLayer:
    def __init__(self, art: Art, camera: Camera) -> None:
        self._art, self._camera = art, camera
        self._tiles = TileLayer(camera.grid, self._tile)
        self._tint = lru_cache(512)(self._make_tint)
        self._at: ChanceAt = lambda cell: None
        self._written: Callable[[Cell], bool] = lambda cell: True
        self._pointer: Cell | None = None
        self._marked: frozenset[Cell] = frozenset()

    def draw(
        self,
        at: ChanceAt,
        written: Callable[[Cell], bool] = lambda cell: True,
        pointer: Cell | None = None,
        marked: Collection[Cell] = (),
    ) -> None:
        """Draw the odds. A `marked` cell has only its tint, since a figure would hide the mark."""
        if (marked := frozenset(marked)) != self._marked:
            self._tiles.refresh(marked ^ self._marked)
            self._marked = marked
        if at is not self._at:
            self._tiles.refresh_all()
        elif pointer != self._pointer:
            self._tiles.refresh(filter(None, (pointer, self._pointer)))
        self._at, self._written, self._pointer = at, written, pointer
        self._tiles.update(self._camera)
        draw(self._tiles.sprites)

    def _tile(self, cell: Cell) -> Texture:
        chance = self._at(cell)
        if chance is None:
            return self._art.tile(self._camera.cell)
        has_figure = cell == self._pointer or (self._written(cell) and cell not in self._marked)
        return self._tint(in_percent(chance), has_figure, self._camera.cell)

    def _make_tint(self, percent: int, has_figure: bool, size: int) -> Texture:
        """A cell's tint, with any figure low down so that a flag still shows above it."""
        if self._camera.grid.name == HEX:
            whole = hexagons.filled(size, faded(colour_of(self._art, percent), TINT))
            figure = self._square_tint(percent, has_figure, band_width(size, 0.9), 0)
            hexagons.put_in_the_middle(whole, figure)
            return texture_of(whole)
        return texture_of(self._square_tint(percent, has_figure, size, TINT))

    def _square_tint(
        self, percent: int, has_figure: bool, size: int, opacity: float
    ) -> Image.Image:
        colour, tint = colour_of(self._art, percent), Image.new("RGBA", (size, size))
        pen, rim = ImageDraw.Draw(tint), round(size * 0.035)
        pen.rounded_rectangle(
            (rim, rim, size - 1 - rim, size - 1 - rim), size // 7, faded(colour, opacity)
        )
        if has_figure:
            certain = percent in (0, 100)
            text = self._art.lettering(str(percent), max(8, round(size * 0.36)))
            top, margin = min(size * 0.46, size - text.height), size // 12
            box = (margin, max(0, top), size - 1 - margin, size - 1 - margin)
            pen.rounded_rectangle(box, size // 10, colour if certain else self._art.colour("panel"))
            at = ((size - text.width) // 2, round((box[1] + box[3] + 1 - text.height) / 2))
            tint.paste(self._art.colour("on_accent") if certain else colour, at, text)
        return tint
