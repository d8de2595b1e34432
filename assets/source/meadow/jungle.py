"""The Temple: old stone steps, deep among leaves."""

from assets.source.meadow import journey
from assets.source.meadow.landscape import (
    EDGE,
    HEIGHT,
    WIDTH,
    foliage,
    grass,
    hills,
    light,
    plant,
    sky,
)
from assets.source.meadow.pen import (
    BOTH,
    GOLD,
    INK,
    LEAF,
    RED,
    TEAL,
    Pen,
    arch,
    box,
    darker,
    lighter,
    oval,
)

MOSSY = "#b9bf9a"


def fern(pen: Pen) -> None:
    for turn in (-70, 70, -38, 38, 0):
        with pen.at(turn=turn):
            pen.solid("M0,0 Q-20,-44 0,-78 Q20,-44 0,0 Z", darker(LEAF, abs(turn) / 400), EDGE)
            pen.line("M0,-6 L0,-62", lighter(LEAF, 0.35), 1.6)


def idol(pen: Pen) -> None:
    pen.shadow(40).solid(box(-30, -76, 30, 0, 12), MOSSY, EDGE)
    pen.solid(box(-36, -88, 36, -68, 6), darker(MOSSY, 0.08), EDGE)
    for side in BOTH:
        pen.flat(oval(side * 13, -50, 7), TEAL, 1.2).flat(oval(side * 33, -30, 6), GOLD, 1)
    pen.line("M0,-46 L-5,-31 L4,-31 M-13,-17 Q0,-10 13,-17", darker(MOSSY, 0.5), 2.6)
    pen.fill("M-36,-82 Q-20,-96 2,-87 Q-8,-74 -18,-78 Q-28,-68 -36,-82 Z", LEAF)


def pyramid(pen: Pen) -> None:
    pen.shadow(62)
    for step, half in enumerate((54, 43, 32)):
        pen.solid(box(-half, -20 * step - 21, half, -20 * step, 3), MOSSY, EDGE)
    pen.solid(box(-19, -88, 19, -60, 3), MOSSY, EDGE).flat(arch(0, -80, -60, 8), INK, 0.8)
    pen.solid(box(-24, -95, 24, -86, 3), RED, EDGE).flat(
        box(-11, -60, 11, 0), lighter(MOSSY, 0.4), 1
    )
    pen.line(" ".join(f"M-11,{y} L11,{y}" for y in range(-52, 0, 9)), darker(MOSSY, 0.3), 1.2)


def _vine(pen: Pen) -> None:
    """It hangs down from the origin."""
    pen.line("M0,0 Q14,60 0,110 Q-10,150 4,180", darker(LEAF, 0.35), 3.5)
    for number, y in enumerate(range(30, 190, 25)):
        with pen.at(5 - number, y, side=BOTH[number % 2]):
            pen.solid("M0,0 Q10,-12 24,2 Q10,12 0,0 Z", LEAF, 1.1)


def temple(pen: Pen) -> None:
    sky(pen, ("#6fc7b0", "#f2f7c4"), 420)
    hills(pen, "#8fcf9a", 250, 200, 270, 210, 260, 220)
    plant(pen, (pyramid, 1140, 400, 2.5), (pyramid, 150, 390, 1.7))
    hills(pen, ("#5fb558", "#2a7c48"), 380, 395, 380, 398, 385)
    grass(pen, 430)
    for x in range(-20, WIDTH + 90, 130):
        with pen.at(x, x % 3 * 14 - 10):
            foliage(pen, darker(LEAF, 0.25), 100, 60)
    plant(
        pen, *((_vine, x, 30, size) for x, size in ((40, 1.3), (300, 0.9), (1020, 1), (1255, 1.2)))
    )
    plant(pen, (idol, 1165, 700, 1.9), (idol, 90, 640, 1.5), (journey.torch, 1060, 560, 1.2))
    plant(
        pen,
        (fern, 1260, HEIGHT, 2),
        (fern, 1070, 790, 1.3),
        (fern, 30, HEIGHT, 2),
        (fern, 200, 770, 1.2),
    )
    light(pen, 640, 160, "#fff8c040", "#08302860")
