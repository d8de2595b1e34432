"""The things in Maze's puzzles, and the floors and walls of its worlds."""

from assets.source import shapes
from assets.source.numerals import numeral
from assets.source.sketch import Point, Sketch, arc, blend
from assets.source.themes import Palette

_ARROW = [
    (0.22, 0.42),
    (0.5, 0.42),
    (0.5, 0.26),
    (0.8, 0.5),
    (0.5, 0.74),
    (0.5, 0.58),
    (0.22, 0.58),
]


def things(theme: Palette) -> dict[str, Sketch]:
    lines = Sketch(theme.maze_wall + "30").box(0.012, 0.012, 0.988, 0.988, "#0000")
    move = shapes.frame(theme.good, 0.07, 0.2)
    move.line([(0.42, 0.33), (0.6, 0.5), (0.42, 0.67)], 0.12, theme.good)
    back = shapes.frame(theme.good, 0.07, 0.2)
    back.line(
        [(0.36, 0.42), *arc(0.54, 0.55, 0.14, 0.13, 270, 450), (0.42, 0.68)], 0.08, theme.good
    )
    back.line([(0.44, 0.31), (0.33, 0.42), (0.44, 0.53)], 0.08, theme.good)
    art = {
        "lines": lines,
        "ice": ice(theme),
        "key": key(theme),
        "door": door(theme),
        "crate": _crate(theme),
        "plate": _plate(theme),
        "gate": _gate(theme, is_shut=True),
        "gate_open": _gate(theme, is_shut=False),
        "minotaur": minotaur(theme).scaled(0.87),
        "player_caught": _caught(theme),
        "wait": _hourglass(theme),
        "hint_move": move,
        "hint_back": back,
    }
    points = _ARROW
    for way in ("right", "down", "left", "up"):
        art[f"arrow_{way}"] = Sketch().shape(points, theme.arrow, 0.025)
        points = [(1 - y, x) for x, y in points]
    for digit in range(1, 10):
        colour = theme.warps[(digit - 1) % len(theme.warps)]
        portal = Sketch().disc(0.5, 0.5, 0.4, colour)
        portal.disc(0.5, 0.5, 0.32, blend(theme.maze_floor, colour, 0.18))
        art[f"portal_{digit}"] = numeral(portal, digit, (0.5, 0.5), 0.32, 0.085, colour)
    return art


def ice(theme: Palette) -> Sketch:
    sheet, glint = theme.ice
    sketch = Sketch(sheet).line([(0.2, 0.48), (0.48, 0.2)], 0.05, glint)
    return sketch.line([(0.36, 0.52), (0.5, 0.38)], 0.035, glint).line(
        [(0.62, 0.8), (0.8, 0.62)], 0.035, glint
    )


def key(theme: Palette) -> Sketch:
    sketch = Sketch().line([(0.4, 0.5), (0.8, 0.5), (0.8, 0.65)], 0.1, theme.key)
    sketch.line([(0.65, 0.5), (0.65, 0.62)], 0.09, theme.key)
    return sketch.disc(0.3, 0.5, 0.18, theme.key).disc(0.3, 0.5, 0.075, "#0000")


def door(theme: Palette) -> Sketch:
    wood, grain = theme.door

    def arch(inset: float) -> list[Point]:
        reach = 0.35 - inset
        top = arc(0.5, 0.46, reach, reach, 180, 360)
        return [(0.5 - reach, 0.89 - inset), *top, (0.5 + reach, 0.89 - inset)]

    sketch = Sketch().shape(arch(0), theme.key).shape(arch(0.05), wood)
    for x in (0.34, 0.66):
        sketch.line([(x, 0.25), (x, 0.82)], 0.025, grain)
    sketch.shape([(0.5, 0.48), (0.565, 0.7), (0.435, 0.7)], theme.key)
    return sketch.disc(0.5, 0.48, 0.085, theme.key)


def _crate(theme: Palette) -> Sketch:
    plank, gap = theme.crate
    sketch = Sketch().box(0.18, 0.18, 0.82, 0.82, plank, 0.05).box(0.27, 0.27, 0.73, 0.73, gap)
    for left in (0.26, 0.74):
        sketch.line([(left, 0.26), (1 - left, 0.74)], 0.09, plank)
    return sketch


def _plate(theme: Palette) -> Sketch:
    """It is wider than whatever stands on it."""
    colour = theme.warps[0]
    sketch = Sketch().box(0.09, 0.09, 0.91, 0.91, colour, 0.12)
    sketch.box(0.15, 0.15, 0.85, 0.85, blend(theme.maze_floor, colour, 0.2), 0.08)
    return sketch.disc(0.5, 0.5, 0.17, colour)


def _gate(theme: Palette, is_shut: bool) -> Sketch:
    """Bars between four posts, in the plates' colour. Open, it is the posts alone."""
    colour, sketch, ends = theme.warps[0], Sketch(), (0.17, 0.83)
    for x in (0.17, 0.39, 0.61, 0.83) if is_shut else ():
        sketch.line([(x, 0.17), (x, 0.83)], 0.09, colour)
    for y in ends:
        sketch.line([(0.17, y), (0.83, y)], 0.09 if is_shut else 0.015, colour)
        for x in ends:
            sketch.disc(x, y, 0.075, colour)
    return sketch


def minotaur(theme: Palette) -> Sketch:
    hide, muzzle, horn = theme.beast
    sketch = Sketch()
    for side in (-1, 1):
        for step in range(25):  # A horn, which curves up and tapers.
            x, y = arc(0, 0, 0.21, 0.24, 90, -12)[2 * step]
            sketch.disc(0.5 + side * (0.19 + x), 0.14 + y, 0.075 - 0.0023 * step, horn)
        sketch.shape(arc(0.5 + side * 0.3, 0.49, 0.1, 0.06, 0, 360), hide)
    sketch.box(0.24, 0.24, 0.76, 0.8, hide, 0.2).box(0.29, 0.6, 0.71, 0.89, muzzle, 0.14)
    for side in (-1, 1):
        eye = [(0.05, 0.49), (0.2, 0.4), (0.19, 0.52), (0.09, 0.545)]
        sketch.shape([(0.5 + side * x, y) for x, y in eye], theme.paper, 0.008)
        sketch.disc(0.5 + side * 0.12, 0.5, 0.032, theme.ink)
        sketch.disc(0.5 + side * 0.09, 0.74, 0.042, theme.ink)
    return sketch


def _caught(theme: Palette) -> Sketch:
    """Small and to one side, so that the Minotaur shows behind it."""
    x, y = 0.77, 0.77
    sketch = Sketch().disc(x, y, 0.23, theme.maze_floor).disc(x, y, 0.2, theme.player[1])
    for side in (-0.08, 0.08):
        shapes.cross(sketch, 0.04, 0.035, theme.ink, x + side, y - 0.02)
    return sketch


def _hourglass(theme: Palette) -> Sketch:
    x, y = 0.76, 0.24
    glass = [(x - 0.09, y - 0.12), (x + 0.09, y - 0.12), (x - 0.09, y + 0.12), (x + 0.09, y + 0.12)]
    return Sketch().disc(x, y, 0.22, theme.good).shape(glass, theme.maze_floor, 0.015)


def worlds(theme: Palette) -> dict[str, Sketch]:
    art = {}
    for name, (floor, wall, detail) in theme.worlds.items():
        faint = blend(floor, wall, 0.1)
        art[f"{name}/floor"] = ground = Sketch(floor)
        art[f"{name}/wall"] = band = Sketch(wall)
        if name == "glacier":  # Snow, and drifts.
            for x, y in ((0.24, 0.3), (0.7, 0.22), (0.52, 0.58), (0.22, 0.76), (0.8, 0.74)):
                ground.disc(x, y, 0.022, faint)
            band.box(0, 0.68, 1, 1, detail)
        elif name == "junction":  # Riveted plates, and a lit rail.
            for x, y in ((0.14, 0.14), (0.86, 0.14), (0.14, 0.86), (0.86, 0.86)):
                ground.disc(x, y, 0.028, faint)
            band.box(0, 0.36, 1, 0.64, detail)
        elif name == "keep":  # Flagstones, and masonry.
            ground.box(0.08, 0.08, 0.92, 0.92, blend(floor, wall, 0.05), 0.06)
            for x in (0.24, 0.74):
                band.box(x, 0, x + 0.03, 1, detail)
        elif name == "labyrinth":  # A meander, and painted plaster.
            turns = [(0.3, 0.7), (0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.44, 0.7), (0.44, 0.44)]
            ground.line([*turns, (0.57, 0.44), (0.57, 0.56)], 0.03, blend(floor, wall, 0.07))
            for x in (0.17, 0.67):
                band.box(x, 0.3, x + 0.16, 0.7, detail)
        elif name == "harbour":  # Planks, and rope.
            for y in (0.33, 0.67):
                ground.box(0, y - 0.01, 1, y + 0.01, faint)
            for x in (0.1, 0.6):
                band.shape([(x, 1), (x + 0.2, 0), (x + 0.3, 0), (x + 0.1, 1)], detail)
        elif name == "temple":  # A carved sun, and moss.
            ground.line(arc(0.5, 0.5, 0.22, 0.22, 0, 360), 0.03, blend(floor, wall, 0.07))
            for x in (0.25, 0.75):
                band.disc(x, 0.5, 0.14, detail)
        else:  # Inlay, and gilt edges.
            ground.shape([(0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5)], blend(floor, wall, 0.05))
            band.box(0, 0.32, 1, 0.68, detail)
    return art
