"""Drawing a draft, with the game's own pictures."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise, product

from arcade import Texture

from components.grid import DEGREES, LEFT, STEP, UP, Cell, Direction, Point
from components.grids import make_grid
from game.core.draft import Draft
from game.core.paper import Stroke
from game.core.spec import AnySpec
from game.ui.toolkit.page import Page
from systems.render.art import WHITE, Art, Colour
from systems.render.bands import ROUND, Band, band_width
from systems.render.batch import Batch, aim
from systems.render.camera import Camera
from systems.render.canvas import Canvas
from systems.render.rect import Rect
from systems.render.tiles import OVERHANG, TileLayer, post

READABLE = 12
MOST_MARKS = 1000
SHADE = 90
"""The opacity of a shaded cell, out of 255."""


class EditorCanvas:
    """Draws drafts of one size, in one pack. Scrolls if cells would be under `readable` pixels."""

    def __init__(self, spec: AnySpec, art: Art, draft: Draft, readable: int = READABLE) -> None:
        assert spec.editing
        self.art, self.draft = art, draft
        grid = make_grid(draft.width, draft.height)
        self.camera = Camera(grid, readable)
        self._spec, self._editing = spec, spec.editing
        self._layers = [TileLayer(grid, self._tile)]
        if self._editing.wall:
            walls = partial(
                post, art, self.camera, self._editing.wall, lambda c: self.draft.sides(c)
            )
            self._layers.append(TileLayer(grid, walls, on_corners=True))
        self._canvas = Canvas(art, self.camera, self._layers)
        has_own_edge = self._editing.wall and art.joins(self._editing.wall)
        self._canvas.fit_frame(f"{spec.name}/frame", OVERHANG if has_own_edge else 0)
        self._batch = Batch(art)
        self._turned = [*draft.find("".join(self._editing.facing))]

    def _tile(self, cell: Cell) -> Texture:
        return self.art.tile(self.camera.cell, *self._editing.tile(self.draft, cell))

    def show(self, draft: Draft) -> None:
        before, self.draft = self.draft, draft
        if draft is before:
            return
        self._turned = [*draft.find("".join(self._editing.facing))]
        for y, start in enumerate(range(0, len(draft.cells), draft.width)):
            row = slice(start, start + draft.width)
            if (before.cells[row], before.walls[row]) == (draft.cells[row], draft.walls[row]):
                continue
            for cell in ((x, y) for x in range(draft.width)):
                if (before.at(cell), before.sides(cell)) != (draft.at(cell), draft.sides(cell)):
                    for layer in self._layers:
                        layer.refresh(
                            [cell, *make_grid(draft.width + 1, draft.height + 1).around(cell)]
                        )

    def put(
        self, picture: str, cell: Cell, tint: Colour = WHITE, angle: float = 0, spill: int = 0
    ) -> None:
        size = self.camera.cell
        texture = self.art.sprite(picture, size + 2 * spill, size + 2 * spill)
        self._batch.put(texture, cell[0] * size - spill, cell[1] * size - spill, tint, angle=angle)

    def put_implied(self, pictures: Mapping[Cell, str]) -> None:
        """Put the bodies that the draft implies, each joined up and joined to its head."""
        size = self.camera.cell
        for (x, y), picture in pictures.items():
            beside = {way: (x + dx, y + dy) for way, (dx, dy) in STEP.items()}
            sides = sum(
                way
                for way, cell in beside.items()
                if pictures.get(cell) == picture or cell in self._turned
            )
            body = self.art.tile(size, Band(picture, sides or ROUND, band_width(size, 0.72)))
            self._batch.put(body, x * size, y * size)

    def put_rings(self, cells: Iterable[Cell], colour: str) -> None:
        seen = self.camera.visible().inset(-1)
        for cell in [cell for cell in cells if seen.holds(*cell)][:MOST_MARKS]:
            self.put("ui/ring", cell, self.art.colour(colour))

    def shade(self, cells: Iterable[Cell], colour: str) -> None:
        size, seen = self.camera.cell, self.camera.visible().inset(-1)
        tint = (*self.art.colour(colour)[:3], SHADE)
        for x, y in (cell for cell in cells if seen.holds(*cell)):
            self._batch.fill(Rect(x * size, y * size, size, size), tint)

    def put_box(self, corner: Cell, width: int, height: int, colour: str) -> None:
        for across, down in product((0, width), range(height)):
            self.put_edge((corner[0] + across, corner[1] + down), LEFT, colour)
        for across, down in product(range(width), (0, height)):
            self.put_edge((corner[0] + across, corner[1] + down), UP, colour)

    def put_edge(self, cell: Cell, side: Direction, colour: str) -> None:
        """Highlight a cell's left or top edge."""
        size, half = self.camera.cell, max(2, self.camera.cell // 12)
        rect = Rect(cell[0] * size, cell[1] * size, size * (side != LEFT), size * (side == LEFT))
        self._batch.fill(rect.inset(-half), self.art.colour(colour), half)

    def put_turned(self) -> None:
        for cell in self._turned[:MOST_MARKS]:
            mark = self.draft.at(cell)
            self.put(
                self._spec.legend[mark].picture,
                cell,
                angle=DEGREES[self._editing.facing[mark]],
                spill=self.camera.cell // 4,
            )

    def draw(self, page: Page) -> None:
        """Draw the tiles, and over them everything that the `put` methods have added."""
        page.paint.flush()
        self._canvas.draw(self.art.colour(f"{self._spec.name}_frame"), 0)
        aim(*self.camera.origin, self.camera.area)
        self._batch.draw()
        aim()

    def trace(self, page: Page, strokes: Sequence[Stroke]) -> None:
        """Draw a solution's strokes as thin lines, as far as they are in view."""
        camera = self.camera

        def place(point: Point) -> Point:
            x, y = camera.pixel_at(*point)
            area = camera.area
            x, y = min(max(x, area.x), area.right), min(max(y, area.y), area.bottom)
            return x / page.scale, y / page.scale

        seen = camera.visible().inset(-0.01)
        for points, weight, _colour in strokes:
            for start, end in pairwise(points if weight else [*points, points[0]]):
                if seen.holds(*start) or seen.holds(*end):
                    page.paint.line(place(start), place(end), "safe")
