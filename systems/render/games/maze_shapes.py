"""Painting a maze of hexagons, triangles or rings, with the colours and patterns of a pack."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import esper
from PIL import Image

from components.common import Board
from components.grid import LEFT, RIGHT, Cell, Point
from components.grids import CIRCLE, HEX, TRIANGLE, Grid
from components.maze import Par, Trail
from systems.grid import entity_at, walls_at
from systems.render.art import Art, Colour, faded
from systems.render.painted import Patch, mean_colour
from systems.render.rim import edges_round
from systems.world import playing, the

TRAIL, SHORTEST = 0.18, 0.5
"""The widths of the player's trail and of the shortest route, in cells."""
RAISED = {HEX: 0.125, TRIANGLE: 0.2, CIRCLE: 0.16}
EDGE, HEIGHT = 0.028, 0.07
"""For a wall that has height: the width of its top, of the line round it, and of its face."""
SHADOW = (36, 24, 74, 56)
SAMPLE = 96
"""The size at which a picture is looked at for its colours."""


def backing(grid: Grid) -> float:
    """How far the border goes beyond a maze's cells."""
    return 1.05 if grid.mask else 0.5


class RaisedWall(NamedTuple):
    edge: Colour
    face: Colour
    top: Image.Image


class ShapePainter:
    def __init__(self, art: Art, board: Board, shows: Callable[[Cell], bool]) -> None:
        self._art, self._board, self._shows = art, board, shows
        self._pattern, self._raised = (
            lru_cache(3)(self._make_pattern),
            lru_cache(1)(self._read_wall),
        )
        self._colour = lru_cache(None)(lambda name: mean_colour(art.picture(name).image))
        self._edges = lru_cache(4096)(board.grid.edges)

    def paint_backing(self, patch: Patch) -> None:
        """Paint a border of rock. It fills the gaps between letters, so that they stand out."""
        if rim := edges_round(self._board.grid, patch.cells):
            width = 2 * backing(self._board.grid)
            patch.paint(wide := patch.mask(lines=rim, width=width), SHADOW, (0, HEIGHT))
            patch.paint(wide, self._pattern("maze/rock", patch.size))
            patch.paint(patch.mask(lines=rim, width=1.1 * bool(self._board.grid.mask)), SHADOW)

    def paint(self, patch: Patch) -> None:
        grid, seen = self._board.grid, set(filter(self._shows, patch.cells))
        floors: dict[str, list[list[Point]]] = {"floor": [], "bridge": [], "fog": []}
        for cell in patch.cells:
            floors["floor"].append(
                outline := [p for e in self._edges(cell).values() for p in e[1:]]
            )
            if cell not in seen or grid.is_bridge(cell):
                floors["bridge" if cell in seen else "fog"].append(outline)
        for name in (name for name in ("floor", "bridge") if floors[name]):
            patch.paint(patch.mask(floors[name]), self._pattern(f"maze/{name}", patch.size))
        if fog := floors["fog"]:
            patch.paint(patch.mask(fog), self._colour("maze/fog"))
            lines = patch.mask(lines=([*shape, shape[0]] for shape in fog), width=0.03)
            patch.paint(lines, faded(self._colour("maze/floor"), 0.15))
        self._paint_routes(patch, seen)
        self._paint_walls(patch, seen)

    def _paint_routes(self, patch: Patch, seen: set[Cell]) -> None:
        board, grid = self._board, self._board.grid
        trails = {c: t for c in seen if (t := esper.try_component(entity_at(board, c), Trail))}
        shortest = {} if playing() else the(Par).sides
        for name, width, sides_of in (
            ("shortest", SHORTEST, {cell: shortest[cell] for cell in seen if cell in shortest}),
            ("trail_dim", TRAIL, {cell: t.walked & ~t.kept for cell, t in trails.items()}),
            ("trail", TRAIL, {cell: t.kept for cell, t in trails.items()}),
        ):
            crossed = (
                (c, side) for c, sides in sides_of.items() for side in grid.steps(c) if sides & side
            )
            if lines := [grid.path_to_edge(cell, side) for cell, side in crossed]:
                patch.paint(patch.mask(lines=lines, width=width), self._colour(f"maze/{name}"))
        for cell in (cell for cell, trail in trails.items() if trail.start):
            patch.stamp(self._art.scaled("maze/start", patch.size, patch.size), grid.place(cell))

    def _paint_walls(self, patch: Patch, seen: set[Cell]) -> None:
        grid, lines = self._board.grid, []
        for cell in seen:
            walls = walls_at(self._board, cell)
            for side, edge in self._edges(cell).items():
                if walls & side and ((near := grid.beside(cell, side)) > cell or near not in seen):
                    lines.append(edge)
        if not self._art.joins("maze/wall"):
            width = max(self._art.look.wall_thickness, 1.5 / patch.size)
            patch.paint(patch.mask(lines=lines, width=width), self._colour("maze/wall"))
            return
        width = RAISED[grid.name]
        wall, top = self._raised(patch.size), patch.mask(lines=lines, width=width)
        whole = patch.mask(lines=lines, width=width + 2 * max(EDGE, 0.7 / patch.size))
        patch.paint(whole, SHADOW, (0.03, HEIGHT))
        for mask, paint in ((whole, wall.edge), (top, wall.face)):
            for drop in (-HEIGHT / 2, HEIGHT / 2):
                patch.paint(mask, paint, (0, drop))
        patch.paint(top, wall.top, (0, -HEIGHT / 2))

    def _make_pattern(self, name: str, size: int) -> Image.Image:
        """Some cells of a floor, with its variants, to be repeated."""
        count = max(3, 256 // size)
        pattern = Image.new("RGBA", (count * size, count * size), self._art.colour("maze_frame"))
        for x, y in product(range(count), repeat=2):
            tile = self._art.scaled(self._art.varied(name, (x, y)), size, size)
            pattern.alpha_composite(tile, (x * size, y * size))
        return pattern

    def _read_wall(self, size: int) -> RaisedWall:
        """Take a wall's look from the tile of a joined set that runs straight across."""
        tile = self._art.scaled("maze/wall_joined", SAMPLE, SAMPLE, (LEFT | RIGHT, 4, 4))
        rows = [mean_colour(tile.crop((0, y, SAMPLE, y + 1))) for y in range(SAMPLE)]
        solid = [y for y, colour in enumerate(rows) if colour[3] > 240] or [SAMPLE // 2]

        def at(share: float) -> int:
            return solid[int(share * len(solid))]

        strip = tile.crop((0, at(0.25), SAMPLE, at(0.6) + 1))
        strip = strip.resize((size, max(1, strip.height * size // SAMPLE)), Image.Resampling.BOX)
        top = Image.new("RGBA", (3 * size, 6 * strip.height))
        for row, column in product(range(6), range(-1, 3)):
            top.paste(strip, (column * size + row * row * size // 5 % size, row * strip.height))
        darkest = min((rows[y] for y in solid), key=sum)
        return RaisedWall(darkest, rows[at(0.8)], top)
