"""Drawing what a step of a hint is about: shaded cells, outlines, and a letter on each number."""

from collections.abc import Collection, Sequence

from components.grid import STEP, Cell
from components.looks import Region
from systems.render.art import Art, faded
from systems.render.batch import Batch
from systems.render.rect import Rect

COLOURS = 4


def put_regions(
    batch: Batch, art: Art, size: int, regions: Sequence[Region], shaded: Collection[Cell]
) -> None:
    """Shade cells and outline regions. Outlines are inset by turns, so that none hides the last."""
    for cell in shaded:
        batch.fill(Rect(*cell, 1, 1).pixels(size), faded(art.colour("text"), 0.3))
    stroke = max(1, round(size / 18))
    for place, region in enumerate(regions):
        colour = art.colour(_colour(region))
        for cells in (region.cells, {region.at}):
            for edge in _outline(cells, size, stroke, stroke * (place % 3)):
                batch.fill(edge, colour)


def put_letters(batch: Batch, art: Art, size: int, regions: Sequence[Region]) -> None:
    for region in regions:
        letter = art.label(region.letter, _colour(region), max(13, round(size * 0.42)))
        x, y = ((along + 0.08) * size for along in region.at)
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
