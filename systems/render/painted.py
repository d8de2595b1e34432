"""A layer of shapes and lines, for what tiles cannot show: slanting walls, curves and rims."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from arcade import BasicSprite, DefaultTextureAtlas, SpriteList
from PIL import Image, ImageChops, ImageDraw, ImageOps

from components.grid import Cell, Point
from components.grids import Grid
from components.grids.base import Bounds
from systems.render.art import Colour, texture_of
from systems.render.camera import Camera
from systems.render.motion import MovingTexture
from systems.render.rect import Rect

SIDE = 256
"""Each sprite is a square of this many pixels."""
FINENESS = 3
"""Shapes are drawn this many times too large and then reduced, to smooth their edges."""
SPILL = 0.45
"""How far beyond a cell what is painted for it may reach, in cells."""

Lines = Iterable[Sequence[Point]]


class Patch:
    """A rectangle of a board's pixels that is being painted. Points are given in cells."""

    def __init__(self, grid: Grid, rect: Rect, size: int, reach: int = 0) -> None:
        """`size` is a cell's in pixels. `reach` is how far in pixels a frame goes beyond cells."""
        self.size, self._margin = size, math.ceil(size * SPILL)
        self._left, self._top, width, height = map(int, rect.inset(-self._margin))
        self.image = Image.new("RGBA", (width, height))
        near = rect.inset(-self._margin - reach)
        self.area = Bounds(near.x / size, near.y / size, near.right / size, near.bottom / size)
        self.cells = list(grid.cells_in(self.area))

    def finished(self) -> Image.Image:
        return ImageOps.crop(self.image, self._margin)

    def mask(self, shapes: Lines = (), lines: Lines = (), width: float = 0) -> Image.Image:
        """A mask of filled shapes, and of lines of a width in cells with round ends."""
        mask = Image.new("L", (self.image.width * FINENESS, self.image.height * FINENESS))
        pen, zoom = ImageDraw.Draw(mask), self.size * FINENESS
        left, top, thick = self._left * FINENESS, self._top * FINENESS, round(width * zoom) | 1

        def pixels(points: Sequence[Point]) -> list[Cell]:
            return [(round(x * zoom) - left, round(y * zoom) - top) for x, y in points]

        for shape in shapes:
            pen.polygon(pixels(shape), 255)
        ends = set()
        for line in map(pixels, lines):
            pen.line(line, 255, thick)
            ends.update(line)
        for end in ends:
            pen.circle(end, thick // 2, 255)
        return mask.reduce(FINENESS)

    def paint(self, mask: Image.Image, paint: Colour | Image.Image, by: Point = (0, 0)) -> None:
        """Paint through a mask, moved `by` some cells: in a colour, or a picture that repeats."""
        if not mask.getbbox():
            return
        if isinstance(paint, Image.Image):
            layer = Image.new("RGBA", mask.size)
            columns = range(-(self._left % paint.width), mask.width, paint.width)
            for corner in product(
                columns, range(-(self._top % paint.height), mask.height, paint.height)
            ):
                layer.paste(paint, corner)
        else:
            layer = Image.new("RGBA", mask.size, paint)
        mask = ImageChops.offset(mask, round(by[0] * self.size), round(by[1] * self.size))
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self.image.alpha_composite(layer)

    def stamp(self, picture: Image.Image, at: Point) -> None:
        corner = round(at[0] * self.size) - self._left, round(at[1] * self.size) - self._top
        layer = Image.new("RGBA", self.image.size)
        layer.paste(picture, corner)
        self.image.alpha_composite(layer)


class PaintedLayer:
    """Square sprites over what is in view. Only the part round a changed cell is painted again.

    They have an atlas of their own, since they would swell the shared one for good.
    """

    def __init__(self, grid: Grid, paint: Callable[[Patch], None]) -> None:
        self._grid, self._paint = grid, paint
        self.sprites: SpriteList[BasicSprite] = SpriteList()
        self.moving: dict[BasicSprite, MovingTexture] = {}
        self._shown: dict[Cell, BasicSprite] = {}
        """The sprite for each square in view, by its column and row."""
        self._spare: list[BasicSprite] = []
        self._look: object = None
        self._stale: set[Cell] = set()

    def refresh(self, cells: Iterable[Cell]) -> None:
        self._stale.update(filter(self._grid.holds, cells))

    def refresh_all(self) -> None:
        self._look = None

    def update(self, camera: Camera) -> set[Cell]:
        """Bring the sprites up to date. Returns some cell if anything has changed."""
        size, (left, top) = camera.cell, camera.origin
        whole = camera.board.inset(-camera.rim - math.ceil(size * SPILL))
        seen = whole.within(camera.area).moved(-left, -top)
        spans = ((seen.x, seen.right), (seen.y, seen.bottom))
        columns, rows = (range(int(a // SIDE), int(b // SIDE) + 1) for a, b in spans)
        squares = set(product(columns, rows))
        look = (size, camera.frame)
        for square in self._shown.keys() - (squares if look == self._look else set()):
            self._spare.append(sprite := self._shown.pop(square))
            sprite.visible = False
        if len(squares) > len(self.sprites):
            self._make_sprites(len(squares) if not camera.scrolls else _most_for(camera.area))
        stale = [
            Rect(x, y, b - x, d - y).inset(-SPILL).pixels(size)
            for x, y, b, d in self._stale_bounds()
        ]
        self._look, changed = look, set()
        for square in squares:
            rect = Rect(square[0] * SIDE, square[1] * SIDE, SIDE, SIDE)
            parts = [part for part in map(rect.within, stale) if min(part[2:]) > 0]
            if square not in self._shown:
                sprite = self._shown[square] = self._spare.pop()
                sprite.position, sprite.visible = (rect.centre[0], -rect.centre[1]), True
                parts = [rect]
            if parts:
                self._repaint(self._shown[square], rect, parts, camera)
                changed.add(square)
        return changed

    def _stale_bounds(self) -> list[Bounds]:
        stale, self._stale = self._stale, set()
        return [Bounds.of(self._grid.outline(cell)) for cell in stale]

    def _repaint(self, sprite: BasicSprite, rect: Rect, parts: list[Rect], camera: Camera) -> None:
        box = Bounds.of([corner for p in parts for corner in ((p.x, p.y), (p.right, p.bottom))])
        part = Rect(box.left, box.top, box.width, box.height)
        patch = Patch(self._grid, part, camera.cell, camera.rim)
        self._paint(patch)
        sprite.texture.image.paste(patch.finished(), (int(part.x - rect.x), int(part.y - rect.y)))
        assert self.sprites.atlas
        self.sprites.atlas.update_texture_image(sprite.texture)

    def _make_sprites(self, count: int) -> None:
        across = math.ceil(math.sqrt(count))
        size = (across * (SIDE + 4) + 4, -(-count // across) * (SIDE + 4) + 4)
        self.sprites = SpriteList(atlas=DefaultTextureAtlas(size))
        self._spare = [
            BasicSprite(texture_of(Image.new("RGBA", (SIDE, SIDE)))) for _ in range(count)
        ]
        self.sprites.extend(self._spare)
        self._shown = {}


def _most_for(area: Rect) -> int:
    """The most squares that an area can overlap."""
    return (int(area.width // SIDE) + 2) * (int(area.height // SIDE) + 2)


def mean_colour(image: Image.Image) -> Colour:
    red, green, blue, alpha = image.resize((1, 1), Image.Resampling.BOX).tobytes()
    return red, green, blue, alpha
