"""The pictures in the menus that are no part of any board."""

from assets.source import shapes
from assets.source.sketch import Sketch, arc, blend, star
from assets.source.themes import Palette


def icons(theme: Palette) -> dict[str, Sketch]:
    tick = Sketch().line([(0.2, 0.53), (0.42, 0.74), (0.81, 0.28)], 0.16, theme.good)
    return {
        "padlock": _padlock(theme),
        "trophy": _trophy(theme),
        "calendar": _calendar(theme),
        "sliders": _sliders(theme),
        "folder": _folder(theme),
        "tick": tick,
        "book": _book(theme),
        "target": _target(theme),
        "lens": _lens(theme),
        "printer": _printer(theme),
        "eraser": _eraser(theme),
        "wall": Sketch().line(
            [(0.2, 0.8), (0.2, 0.2), (0.8, 0.2), (0.8, 0.55), (0.52, 0.55)], 0.13, theme.maze_wall
        ),
        "ring": shapes.ring(0.47, 0.07, "#ffffff"),
        "cursor": shapes.frame("#ffffff", 0.06, 0.12),
    }


def _printer(theme: Palette) -> Sketch:
    printer = Sketch().box(0.26, 0.1, 0.74, 0.4, theme.maze_wall, 0.03)
    printer.box(0.08, 0.3, 0.92, 0.72, theme.block[1], 0.08).disc(0.8, 0.41, 0.035, theme.good)
    printer.box(0.22, 0.52, 0.78, 0.94, theme.ink, 0.03).box(
        0.24, 0.54, 0.76, 0.92, theme.paper, 0.02
    )
    maze = [(0.42, 0.62), (0.68, 0.62), (0.68, 0.74), (0.5, 0.74)]
    return printer.line(maze, 0.03, theme.ink).line(
        [(0.32, 0.62), (0.32, 0.85), (0.6, 0.85)], 0.03, theme.ink
    )


def _eraser(theme: Palette) -> Sketch:
    body = [(0.12, 0.62), (0.58, 0.16), (0.88, 0.46), (0.5, 0.84), (0.34, 0.84)]
    tip = [(0.12, 0.62), (0.32, 0.42), (0.62, 0.72), (0.5, 0.84), (0.34, 0.84)]
    return Sketch().shape(body, theme.bad, 0.04).shape(tip, theme.paper, 0.015)


def _book(theme: Palette) -> Sketch:
    book = Sketch().box(0.04, 0.24, 0.96, 0.86, theme.block[1], 0.06)
    for side in (-1, 1):
        page = [(0.02, 0.24), (0.2, 0.16), (0.41, 0.18), (0.41, 0.76), (0.2, 0.74), (0.02, 0.81)]
        book.shape([(0.5 + side * x, y) for x, y in page], theme.paper, 0.01)
        for y in (0.34, 0.47, 0.6):
            book.line(
                [(0.5 + side * 0.11, y), (0.5 + side * 0.33, y - 0.03)], 0.035, theme.block[1]
            )
    return book


def _target(theme: Palette) -> Sketch:
    target = Sketch()
    for ring in range(5):
        target.disc(0.5, 0.5, 0.43 - 0.085 * ring, theme.paper if ring % 2 else theme.bad)
    return target


def _lens(theme: Palette) -> Sketch:
    lens = Sketch().line([(0.62, 0.62), (0.86, 0.86)], 0.13, theme.star)
    lens.disc(0.42, 0.42, 0.33, theme.star).disc(0.42, 0.42, 0.26, theme.ink)
    return lens.line([(0.29, 0.43), (0.39, 0.53), (0.56, 0.32)], 0.07, theme.paper)


def _padlock(theme: Palette) -> Sketch:
    shackle = [(0.33, 0.48), *arc(0.5, 0.3, 0.17, 0.18, 180, 360), (0.67, 0.48)]
    lock = Sketch().line(shackle, 0.16, theme.ink).box(0.15, 0.39, 0.85, 0.95, theme.ink, 0.12)
    lock.line(shackle, 0.09, theme.paper).box(0.19, 0.43, 0.81, 0.91, theme.paper, 0.09)
    return lock.disc(0.5, 0.62, 0.07, theme.ink).line([(0.5, 0.62), (0.5, 0.77)], 0.06, theme.ink)


def _trophy(theme: Palette) -> Sketch:
    cup, shade = Sketch(size=384), blend(theme.star, theme.ink, 0.25)
    for x, start in ((0.26, 90), (0.74, -90)):
        cup.line(arc(x, 0.3, 0.15, 0.13, start, start + 180), 0.05, shade)
    cup.box(0.45, 0.55, 0.55, 0.8, shade).box(0.3, 0.78, 0.7, 0.9, theme.star, 0.04)
    cup.shape([(0.25, 0.11), (0.75, 0.11), *arc(0.5, 0.3, 0.25, 0.32, 0, 180)], theme.star, 0.015)
    return cup.shape(star(0.5, 0.34, 0.13, 0.06, 5), shade, 0.01)


def _calendar(theme: Palette) -> Sketch:
    page = (
        Sketch()
        .box(0.1, 0.14, 0.9, 0.9, theme.block[1], 0.1)
        .box(0.12, 0.3, 0.88, 0.88, theme.paper, 0.08)
    )
    page.box(0.1, 0.14, 0.9, 0.3, theme.bad, 0.08).box(0.1, 0.24, 0.9, 0.37, theme.bad)
    for x in (0.3, 0.7):
        page.line([(x, 0.09), (x, 0.21)], 0.06, theme.maze_wall)
    for day in range(8):
        x, y = 0.2 + day % 4 * 0.16, 0.47 + day // 4 * 0.18
        colour = (
            theme.good
            if day < 5
            else theme.bad
            if day == 5
            else blend(theme.paper, theme.ink, 0.25)
        )
        page.box(x, y, x + 0.12, y + 0.13, colour, 0.03)
    return page


def _sliders(theme: Palette) -> Sketch:
    sketch = Sketch()
    for y, x, colour in zip((0.24, 0.5, 0.76), (0.66, 0.32, 0.55), theme.accents, strict=True):
        sketch.line([(0.1, y), (0.9, y)], 0.06, theme.maze_wall)
        sketch.line([(0.1, y), (x, y)], 0.06, colour).disc(x, y, 0.095, colour)
    return sketch


def _folder(theme: Palette) -> Sketch:
    back = blend(theme.star, theme.ink, 0.3)
    sketch = Sketch().box(0.08, 0.16, 0.45, 0.4, back, 0.06).box(0.08, 0.25, 0.92, 0.84, back, 0.07)
    return sketch.box(0.16, 0.31, 0.84, 0.6, theme.paper, 0.03).box(
        0.08, 0.4, 0.92, 0.84, theme.star, 0.07
    )
