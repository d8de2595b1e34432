"""What most places are made of: sky, hills, grass, and things that grow.

A place is 1280 by 800 units, from its top left. A prop stands on the origin, about 100 high.
"""

from collections.abc import Callable, Iterable
from random import Random

from assets.source.meadow.boards import tuft
from assets.source.meadow.pen import (
    BARK,
    BOTH,
    CREAM,
    GOLD,
    LEAF,
    PINK,
    RED,
    STONE,
    WHITE,
    Paint,
    Pen,
    box,
    clear,
    darker,
    joined,
    lighter,
    moved,
    oval,
    round_about,
    rounded,
)

WIDTH, HEIGHT = 1280, 800
WHOLE = box(0, 0, WIDTH, HEIGHT)
EDGE = 1.5
"""Scenery has a finer edge than the things on a board, so that it stays behind them."""
Prop = Callable[[Pen], object]
Planting = tuple[Prop, float, float, float]
"""A prop, where it stands, and its size."""


def plant(pen: Pen, *plantings: Planting) -> None:
    """Draw props, the furthest first."""
    for prop, x, y, size in sorted(plantings, key=lambda planting: planting[2]):
        with pen.at(x, y, size):
            prop(pen)


def strew(pen: Pen, prop: Prop, count: int, top: int, foot: int = HEIGHT, size: float = 1) -> None:
    """Scatter a small prop across the place. It is larger lower down, where it is nearer."""
    rng = Random(count + top)
    for _ in range(count):
        y = rng.uniform(top, foot)
        with pen.at(rng.uniform(0, WIDTH), y, size * rng.uniform(0.5, 0.8) * (0.7 + y / HEIGHT)):
            prop(pen)


def sky(pen: Pen, paint: Paint, horizon: int) -> None:
    pen.fill(box(0, 0, WIDTH, horizon), paint)


def hills(pen: Pen, paint: Paint, *heights: int) -> None:
    """Land whose top rolls through these heights, from left to right."""
    step = WIDTH / (len(heights) - 1)
    top = f"M0,{heights[0]}"
    for number, height in enumerate(heights[1:], 1):
        middle = (number - 0.5) * step
        top += f" C{middle},{heights[number - 1]} {middle},{height} {number * step},{height}"
    pen.fill(f"{top} L{WIDTH},{HEIGHT} L0,{HEIGHT} Z", paint)


def light(pen: Pen, x: int, y: int, colour: str, dusk: str) -> None:
    """A place's own light: a glow from its source, and shade in the corners."""
    pen.glow(x, y, 760, colour).line(box(-90, -110, WIDTH + 90, HEIGHT + 70, 260), dusk, 150, 60)


def cloud(pen: Pen, colour: str = WHITE) -> None:
    puffs = (oval(-44, -22, 24), oval(-6, -38, 36), oval(38, -26, 26), box(-82, -26, 80, 0, 13))
    pen.fill(joined(*puffs), (colour, colour, darker(colour, 0.06)))


def clouds(pen: Pen, spots: Iterable[tuple[int, int, float]], colour: str = WHITE) -> None:
    plant(pen, *((lambda pen: cloud(pen, colour), *spot) for spot in spots))


def foliage(pen: Pen, colour: str, across: float, down: float) -> None:
    """A leafy mass round the origin."""
    around = (round_about(1, number / 9 + 0.03) for number in range(9))
    puffs = [oval(x * across * 0.72, y * down * 0.7, min(across, down) * 0.38) for x, y in around]
    mass = joined(oval(0, 0, across * 0.8, down * 0.8), *puffs)
    pen.flat(mass, darker(colour, 0.16), EDGE)
    with pen.inside(mass):
        pen.fill(moved(mass, -across * 0.1, -down * 0.3), (lighter(colour, 0.2), colour))
        for x, y in ((-0.4, -0.3), (0.12, -0.55), (0.3, 0)):
            with pen.at(x * across, y * down, min(across, down) / 40):
                pen.line("M-9,3 Q-5,-4 0,0 Q5,-6 10,1", clear(lighter(colour, 0.6), 0.7), 2.2)


def tree(pen: Pen, colour: str = LEAF) -> None:
    pen.shadow(42, 0, 5).solid("M-6,-40 Q-5,-8 -11,1 Q0,4 11,1 Q5,-8 6,-40 Z", BARK, EDGE)
    with pen.at(0, -62):
        foliage(pen, colour, 46, 40)


def apple_tree(pen: Pen) -> None:
    tree(pen)
    for x, y in ((-27, -58), (-8, -44), (16, -70), (29, -50), (-12, -82)):
        pen.solid(oval(x, y, 5.2), RED, 1.1).fill(oval(x - 1.6, y - 1.8, 1.3), "#ffffffc0")


def bush(pen: Pen, blossom: str = "") -> None:
    with pen.shadow(46).at(0, -22):
        foliage(pen, darker(LEAF, 0.05), 44, 26)
    for x, y in ((-26, -20), (-8, -33), (12, -18), (27, -29)) if blossom else ():
        with pen.at(x, y, 0.62):
            flower(pen, blossom)


def flower(pen: Pen, colour: str = WHITE) -> None:
    pen.fill(joined(*(oval(*round_about(6, petal / 5), 4.4) for petal in range(5))), colour)
    pen.fill(oval(0, 0, 3.2), "#ffab1f")


def grass(pen: Pen, top: int) -> None:
    strew(pen, lambda pen: pen.fill(oval(0, 0, 110, 22), "#f4ff9018"), 16, top + 20)
    strew(pen, lambda pen: tuft(pen, "#2f8a3c70"), 120, top, size=1.1)
    for count, colour in ((22, WHITE), (13, "#ffe27a"), (10, lighter(PINK, 0.4))):
        strew(pen, lambda pen, colour=colour: flower(pen, colour), count, top + 20)  # type: ignore[misc]


def fence(pen: Pen, y: int, colour: str = CREAM) -> None:
    for rail in (-27, -12):
        pen.flat(box(-9, y + rail, WIDTH + 9, y + rail + 6), darker(colour, 0.08), 1)
    for x in range(8, WIDTH, 34):
        pen.solid(
            f"M{x - 6},{y} L{x - 6},{y - 34} L{x},{y - 42} L{x + 6},{y - 34} L{x + 6},{y} Z",
            colour,
            1.2,
            BARK,
        )


def rock(pen: Pen, colour: str = STONE) -> None:
    shape = rounded("M-30,-3 L-24,-24 L-2,-34 L22,-24 L31,-3 Z", 4)
    pen.shadow(40).solid(shape, colour, EDGE)


def sunflower(pen: Pen) -> None:
    pen.shadow(16).line("M0,0 Q4,-40 0,-76", darker(LEAF, 0.25), 4.5)
    for side in BOTH:
        with pen.at(1, -28 + side * 8, side=side):
            pen.solid("M0,0 Q8,-20 26,-14 Q20,4 0,0 Z", LEAF, 1.2)
    for petal in range(12):
        with pen.at(0, -80, 1, 30 * petal):
            pen.flat(oval(0, -17, 4.8, 9), GOLD, 0.9)
    pen.solid(oval(0, -80, 11.5), BARK, 1.2)


def bunting(pen: Pen, left: int, right: int, y: int, colours: tuple[str, ...]) -> None:
    pen.line(f"M{left},{y} Q{(left + right) / 2},{y + 80} {right},{y}", "#4d3428", 2)
    count = (right - left) // 36
    for number in range(1, count):
        share = number / count
        x, down = left + (right - left) * share, y + 160 * share * (1 - share)
        with pen.at(x, down, 1, 30 * (0.5 - share)):
            pen.flat("M-13,0 L13,0 L0,30 Z", colours[number % len(colours)], 1.2)
