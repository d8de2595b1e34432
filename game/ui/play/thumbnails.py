"""Small pictures of boards, for menus, tiles and help pages. The game's own view draws each one."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import closing
from time import perf_counter

import arcade
from arcade import Texture
from PIL import Image

from components.grid import Cell
from game.core.jobs import complete
from game.core.showing import Demo
from game.core.spec import AnySpec
from game.formats.sources import play_demo
from game.runtime.deal import Deal, deal_level
from game.runtime.simulation import Simulation
from game.ui.play.display import view_of
from game.ui.toolkit.page import Page
from systems.render.art import WHITE, Art, Colour, faded, texture_of
from systems.render.batch import aim
from systems.render.camera import FRAME, Camera
from systems.render.rect import Rect
from systems.render.view import Frame

SECONDS_A_FRAME = 0.03
MOST_KEPT = 64
MOST_CELLS = 4000
"""The most cells that a thumbnail may have. A larger board would be a grey blur."""
CELLS = (12, 24, 48, 96)
"""The cell sizes, in pixels, at which thumbnails are drawn before being scaled down."""


class Thumbnails:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.spent = 0.0
        """Seconds spent on thumbnails this frame. Any left undrawn appear on the next."""
        self._redraw = redraw
        self._art: Art | None = None
        self._kept: dict[Hashable, Texture] = {}

    def demo(self, page: Page, rect: Rect, spec: AnySpec, demo: Demo) -> None:
        self._compose(page, rect, id(demo), lambda: play_demo(spec, demo), demo.marks, WHITE)

    def level(self, page: Page, rect: Rect, spec: AnySpec, number: int, dim: bool = False) -> None:
        self.board(page, rect, (spec.name, number), lambda: complete(deal_level(spec, number)), dim)

    def board(
        self, page: Page, rect: Rect, key: Hashable, deal: Callable[[], Deal], dim: bool = False
    ) -> None:
        """Draw a thumbnail of a board as it is before the first move."""

        def posed() -> Simulation:
            simulation = complete(Simulation.spawn(deal()))
            simulation.deal.spec.pose()
            return simulation

        self._compose(page, rect, key, posed, {}, faded(WHITE, 0.3) if dim else WHITE)

    def _compose(
        self,
        page: Page,
        rect: Rect,
        key: Hashable,
        make: Callable[[], Simulation],
        marks: Mapping[Cell, str],
        tint: Colour,
    ) -> None:
        if not page.paint.live:
            return
        art, (width, height) = page.paint.art, map(int, rect.pixels(page.scale)[2:])
        if art is not self._art:
            self._art, self._kept = art, {}
        if (key := (key, width, height)) not in self._kept:
            if self.spent > SECONDS_A_FRAME:
                self._redraw()
                return
            began = perf_counter()
            with closing(make()) as simulation:
                self._kept[key] = texture_of(_photograph(simulation, art, marks, width, height))
            self.spent += perf_counter() - began
        self._kept[key] = self._kept.pop(key)
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        page.paint.texture(self._kept[key], rect, tint)


def _photograph(
    simulation: Simulation, art: Art, marks: Mapping[Cell, str], width: int, height: int
) -> Image.Image:
    grid, ctx = simulation.deal.layout.geometry, arcade.get_window().ctx
    across, down = grid.bounds.width, grid.bounds.height
    wanted = min(width / across, height / down)
    cell = next((size for size in CELLS if size >= wanted), CELLS[-1])
    frame = max(cell // 6 if grid.is_plain else cell * 5 // 4, int(across * cell) // 64)
    size = (round(across * cell) + 2 * frame, round(down * cell) + 2 * frame)
    camera = Camera(grid, readable=0)
    camera.show_in(Rect(0, 0, *size), (frame if grid.is_plain else cell / 3) / FRAME / 2)
    camera.cell = cell
    target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    with target.activate():
        target.clear()
        view = view_of(simulation, art, camera)
        aim()
        view.draw(Frame(motion=False, marks=marks))
    aim()
    picture = Image.frombytes("RGBa", size, target.read(components=4))
    picture.thumbnail((max(1, width), max(1, height)), Image.Resampling.HAMMING)
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGBA")
