"""Snake's pictures: four snakes, and the things of its twists and worlds."""

import math
from itertools import pairwise

from assets.source import puzzles, shapes
from assets.source.sketch import Sketch, arc, blend, star
from assets.source.themes import Palette

ENDINGS = ("", "_2", "_3", "_4")
GAZES = {"": 0, "_left": -1, "_right": 1}


def snakes(theme: Palette) -> dict[str, Sketch]:
    art = {}
    for ending, (body, head) in zip(ENDINGS, theme.snakes, strict=True):
        colours = (head, theme.paper, theme.ink)
        art[f"body{ending}"], art[f"tail{ending}"] = Sketch(body), shapes.snake_tail(body)
        art[f"head_crashed{ending}"] = shapes.snake_head(*colours, crashed=True)
        for name, gaze in GAZES.items():
            art[f"head{ending}{name}"] = shapes.snake_head(*colours, gaze=gaze)
        art[f"head{ending}_open"] = mouth = shapes.snake_head(*colours)
        mouth.shape(arc(0.81, 0.5, 0.15, 0.2, 0, 360), head)
        mouth.shape(arc(0.83, 0.5, 0.1, 0.15, 0, 360), theme.ink)
        mouth.shape(arc(0.81, 0.5, 0.06, 0.06, 0, 360), theme.bad)
    # Each is told by its pattern as well as its colour. A body is squashed to fit a cell.
    art["body_2"].shape(arc(0.5, 0.5, 0.15, 0.21, 0, 360), theme.ink)
    bands, stripe = (blend(body, theme.ink, 0.55) for body, _head in theme.snakes[2:])
    for x in (0, 1):
        art["body_3"].box(x - 0.14, 0, x + 0.14, 1, bands)
    art["body_4"].line([(0, 0.5), (1, 0.5)], 0.3, stripe)
    for ending, (body, _head) in zip(ENDINGS, theme.snakes, strict=True):
        art[f"ribbon{ending}"] = _ribbon(body)
    art["ribbon_2"].disc(5.5, 0.5, 0.15, theme.ink)
    art["ribbon_3"].box(5.38, 0.2, 5.62, 0.8, bands, 0.1)
    art["ribbon_4"].line([(5.3, 0.5), (5.7, 0.5)], 0.2, stripe)
    return art


def _ribbon(colour: str) -> Sketch:
    """A tail, plain body and a meal. The last cell is left for a spot."""
    sketch = Sketch(aspect=6, size=128)
    for step in range(15, 541):
        x = step / 100
        tail = 0.16 + 0.84 * math.sin(min(1, (x - 0.15) / 2) * math.pi / 2)
        sketch.disc(x, 0.5, 0.36 * tail, colour)
    return sketch.disc(4.5, 0.5, 0.46, colour).box(5, 0, 6, 1, "#0000")


def things(theme: Palette) -> dict[str, Sketch]:
    apple = (*theme.food, theme.good)
    golden = shapes.apple(theme.key, theme.paper, theme.good)
    golden.shape(star(0.8, 0.76, 0.2, 0.07, 4), theme.paper)
    pair = shapes.ring(0.49, 0.09, theme.portals[0])
    pair.under(shapes.apple(*apple).scaled(0.68))
    prints, faint = _dashed(theme.beast[0]), theme.toadstool[0] + "70"
    for y in (-1, 1):
        toe = [(0.3, 0.06), (0.3, 0.2), (0.48, 0.22), (0.74, 0.1), (0.56, 0.07)]
        prints.shape([(x, 0.5 + y * out) for x, out in toe], theme.beast[0], 0.025)
    return {
        "block": _block(theme),
        "block_coming": _dashed(theme.block[0]),
        "toadstool": _toadstool(*theme.toadstool, theme.paper),
        "toadstool_coming": _toadstool(faint, faint, "#0000").scaled(0.6),
        "mouse": _mouse(theme),
        "crate": _crate(theme),
        "golden": golden,
        "pair": pair,
        "gate": Sketch().shape(arc(0.5, 0.5, 0.13, 0.48, 0, 360), theme.portals[0]),
        "reverse": _reverse(theme),
        "hunter": puzzles.minotaur(theme),
        "hoofprint": prints,
        "ice": puzzles.ice(theme),
        "key": puzzles.key(theme),
        "door": puzzles.door(theme).scaled(1.2),
    }


def _block(theme: Palette) -> Sketch:
    top, lip = theme.block
    sketch = Sketch().box(0.03, 0.03, 0.97, 0.97, lip, 0.15).box(0.03, 0.03, 0.97, 0.88, top, 0.15)
    sketch.line([(0.1, 0.46), (0.9, 0.46)], 0.05, lip).line([(0.4, 0.1), (0.4, 0.46)], 0.05, lip)
    return sketch.line([(0.64, 0.46), (0.64, 0.86)], 0.05, lip)


def _dashed(colour: str) -> Sketch:
    sketch = shapes.frame(colour, 0.08, 0.16).scaled(0.9)
    return sketch.box(0.36, 0, 0.64, 1, "#0000").box(0, 0.36, 1, 0.64, "#0000")


def _toadstool(cap: str, stalk: str, spots: str) -> Sketch:
    sketch = Sketch().box(0.37, 0.45, 0.63, 0.92, stalk, 0.1)
    sketch.shape(arc(0.5, 0.56, 0.43, 0.45, 180, 360), cap, 0.03)
    for x, y, radius in ((0.29, 0.42, 0.07), (0.52, 0.26, 0.08), (0.72, 0.44, 0.06)):
        sketch.disc(x, y, radius, spots)
    return sketch


def _mouse(theme: Palette) -> Sketch:
    fur, pink = theme.mouse
    sketch = Sketch()
    for x in (0.24, 0.76):
        sketch.disc(x, 0.28, 0.21, fur).disc(x, 0.28, 0.125, pink)
    sketch.disc(0.5, 0.55, 0.29, fur).shape([(0.26, 0.7), (0.74, 0.7), (0.5, 0.92)], fur)
    for side in (-1, 1):
        sketch.disc(0.5 + side * 0.12, 0.56, 0.05, theme.ink)
        sketch.line([(0.5 + side * 0.16, 0.8), (0.5 + side * 0.38, 0.84)], 0.025, fur)
    return sketch.disc(0.5, 0.87, 0.065, pink)


def _crate(theme: Palette) -> Sketch:
    plank, gap = theme.crate
    sketch = Sketch().box(0.06, 0.06, 0.94, 0.94, plank, 0.07).box(0.18, 0.18, 0.82, 0.82, gap)
    sketch.under(shapes.apple(*theme.food, theme.good).scaled(0.62))
    return sketch.box(0.1, 0.57, 0.9, 0.73, plank)


def _reverse(theme: Palette) -> Sketch:
    sketch = Sketch()
    for side, colour in ((1, theme.snakes[0][1]), (-1, theme.star)):
        y = 0.5 - side * 0.19
        sketch.line([(0.5 - side * 0.33, y), (0.5 + side * 0.2, y)], 0.11, colour)
        tip = [(0.14, -0.16), (0.38, 0), (0.14, 0.16)]
        sketch.shape([(0.5 + side * dx, y + dy) for dx, dy in tip], colour, 0.02)
    return sketch


def bricks(brick: str, mortar: str) -> Sketch:
    sketch = Sketch(mortar)
    for row, joints in enumerate(((0, 0.5, 1), (-0.25, 0.25, 0.75, 1.25), (0, 0.5, 1))):
        for left, right in pairwise(joints):
            sketch.box(left + 0.02, row / 3 + 0.02, right - 0.02, (row + 1) / 3 - 0.02, brick, 0.03)
    return sketch


def worlds(theme: Palette) -> dict[str, Sketch]:
    art = {}
    for name, (floor, wall, detail) in theme.snake_worlds.items():
        art[f"{name}/floor"] = Sketch(floor)
        art[f"{name}/floor_alt"] = Sketch(blend(floor, wall, 0.06))
        art[f"{name}/wall"] = block = Sketch(wall)
        if name == "burrow":  # Earth and pebbles.
            for x, y, size in ((0.25, 0.28, 0.1), (0.72, 0.4, 0.07), (0.42, 0.75, 0.08)):
                block.shape(arc(x, y, size * 1.3, size, 0, 360), detail)
        elif name == "larder":  # Tiles.
            art[f"{name}/wall"] = block = Sketch(detail)
            for x, y in ((0, 0), (0.5, 0), (0, 0.5), (0.5, 0.5)):
                block.box(x + 0.025, y + 0.025, x + 0.475, y + 0.475, wall, 0.05)
        else:  # The top of a column.
            art[f"{name}/wall"] = block = Sketch().box(0.02, 0.02, 0.98, 0.98, wall, 0.1)
            block.disc(0.5, 0.5, 0.36, detail).disc(0.5, 0.5, 0.27, wall)
    return art
