"""The frame of a board that is not a rectangle, painted round its cells in the pack's colours."""

from collections.abc import Iterable
from functools import lru_cache

from components.grid import Cell, Point
from components.grids import Grid
from systems.render.art import Art
from systems.render.camera import Camera
from systems.render.painted import Patch, mean_colour

BANDS = 6
WIDEST = 0.5
"""In cells. Any wider, and it would fill the small holes of an outline."""


def paint_rim(art: Art, camera: Camera, picture: str, colour: str, patch: Patch) -> None:
    """Paint bands with the colours down the top of the frame's picture, and the ground inside."""
    grid, width = camera.grid, min(WIDEST, camera.frame / patch.size)
    rim = edges_round(grid, patch.cells)
    bands = [art.colour(colour)]
    if art.has(picture) and art.picture(picture).image.getbbox():
        side = 2 * BANDS + 1
        frame = art.scaled(picture, side, side)
        bands = [mean_colour(frame.crop((BANDS, y, BANDS + 1, y + 1))) for y in range(BANDS)]
    holes = _enclosed(grid).intersection(type(grid)(grid.width, grid.height).cells_in(patch.area))
    darkest = min((band for band in bands if band[3] > 200), key=sum, default=bands[-1])
    patch.paint(patch.mask(map(grid.outline, holes)), darkest)  # Or they could pass for cells.
    for number, band in enumerate(bands if rim else ()):
        patch.paint(patch.mask(lines=rim, width=2 * width * (1 - number / len(bands))), band)
    patch.paint(patch.mask(map(grid.outline, patch.cells)), art.colour(colour))


def edges_round(grid: Grid, cells: Iterable[Cell]) -> list[list[Point]]:
    """The sides of these cells that have no neighbour."""
    return [
        edge
        for cell in cells
        if len(near := grid.neighbours(cell)) < len(grid.steps(cell))
        for side, edge in grid.edges(cell).items()
        if side not in near
    ]


@lru_cache(2)
def _enclosed(grid: Grid) -> frozenset[Cell]:
    """The holes that the board surrounds."""
    whole = type(grid)(grid.width, grid.height)
    outside = [cell for cell in whole.rim() if not grid.holds(cell)]
    left = {cell for cell in whole.cells() if not grid.holds(cell)}.difference(outside)
    for cell in outside:
        outside += (found := left.intersection(whole.around(cell)))
        left -= found
    return frozenset(left)
