"""Drawing what a step of a hint is about: shaded cells, outlines, and a letter on each number."""

import math
from collections.abc import Collection, Iterator, Sequence

from components.grid import STEP, Cell, Point
from components.grids import HEX, Grid
from components.looks import Region
from systems.render.art import Art, faded
from systems.render.batch import Batch
from systems.render.camera import Camera
from systems.render.rect import Rect

COLOURS = 4


def put_regions(
    batch: Batch, art: Art, camera: Camera, regions: Sequence[Region], shaded: Collection[Cell]
) -> None:
    """Shade cells and outline regions. Outlines are inset by turns, so that none hides the last."""
    grid, size, shade = camera.grid, camera.cell, faded(art.colour("text"), 0.3)
    for cell in shaded:
        if grid.name == HEX:
            texture, (x, y) = art.blank_hexagon(size), grid.centre(cell)
            batch.put(texture, x * size - texture.width / 2, y * size - texture.height / 2, shade)
        else:
            batch.fill(Rect(*cell, 1, 1).pixels(size), shade)
    stroke = max(1, round(size / 18))
    for place, region in enumerate(regions):
        colour, inset = art.colour(_colour(region)), stroke * (place % 3)
        for cells in (region.cells, {region.at}):
            if grid.name == HEX:
                for (x, y), length, angle in _slanting_outline(
                    grid, cells, (inset + stroke / 2) / size
                ):
                    long = length * size + stroke / 2
                    batch.put(
                        art.solid,
                        x * size - long / 2,
                        y * size - stroke / 2,
                        colour,
                        (long, stroke),
                        angle,
                    )
            else:
                for edge in _outline(cells, size, stroke, inset):
                    batch.fill(edge, colour)


def put_letters(batch: Batch, art: Art, camera: Camera, regions: Sequence[Region]) -> None:
    """Put each region's letter on a disc of its colour, at the corner of its cell."""
    size, corner = camera.cell, 0.2 if camera.grid.name == HEX else 0.13
    height = max(13, round(size * 0.36))
    for region in regions:
        colour = _colour(region)
        disc = art.disc(height + 4)
        letter = art.label(region.letter, "background", height, colour)
        x, y = ((along + corner) * size for along in camera.grid.place(region.at))
        batch.put(disc, round(x - disc.width / 2), round(y - disc.height / 2), art.colour(colour))
        batch.put(letter, round(x - letter.width / 2), round(y - letter.height / 2))


def _colour(region: Region) -> str:
    return f"region_{region.colour % COLOURS + 1}"


def _outline(cells: Collection[Cell], size: int, stroke: int, inset: int) -> list[Rect]:
    edges: list[Rect] = []
    for x, y in cells:
        is_edge = {step: (x + step[0], y + step[1]) not in cells for step in STEP.values()}
        left, right, top, foot = (is_edge[step] for step in ((-1, 0), (1, 0), (0, -1), (0, 1)))
        rect = Rect(x * size, y * size, size, size).trim(
            left=inset * left, right=inset * right, top=inset * top, bottom=inset * foot
        )
        sides = (rect.left_end(stroke), rect.right_end(stroke), rect.top(stroke), rect.foot(stroke))
        edges += (
            side for side, shows in zip(sides, (left, right, top, foot), strict=True) if shows
        )
    return edges


def _slanting_outline(
    grid: Grid, cells: Collection[Cell], inset: float
) -> Iterator[tuple[Point, float, float]]:
    """The middle, the length and the angle of each edge round some cells, moved in by `inset`."""
    for cell in cells:
        for side, ((x, y), (to_x, to_y)) in grid.edges(cell).items():
            if grid.beside(cell, side) not in cells:
                angle = math.atan2(to_y - y, to_x - x)
                middle = (
                    (x + to_x) / 2 - inset * math.sin(angle),
                    (y + to_y) / 2 + inset * math.cos(angle),
                )
                yield middle, math.hypot(to_x - x, to_y - y), math.degrees(angle)
