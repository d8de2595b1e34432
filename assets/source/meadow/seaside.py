"""The Islands, which are open sea with a few things afloat at its edges; and the Harbour."""

from random import Random

from assets.source.meadow import journey, things
from assets.source.meadow.landscape import (
    EDGE,
    HEIGHT,
    WHOLE,
    WIDTH,
    clouds,
    hills,
    light,
    plant,
    sky,
)
from assets.source.meadow.pen import (
    BARK,
    BLUE,
    GOLD,
    INK,
    IRON,
    LEAF,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Pen,
    box,
    darker,
    oval,
    thick,
)

SEA, SAND = "#45b7ea", "#f5d795"


def _wake(pen: Pen, across: float) -> None:
    pen.fill(oval(0, 2, across, across * 0.2), "#ffffff70")


def wave(pen: Pen) -> None:
    pen.line("M-24,0 Q-18,8 -8,0 Q0,8 8,0 Q16,8 24,0", "#ffffff68", 3)


def boat(pen: Pen) -> None:
    _wake(pen, 58)
    pen.line("M0,-20 L0,-96", BARK, 4).flat("M0,-96 L16,-90 L0,-84 Z", GOLD, 1.2)
    pen.solid("M5,-82 Q40,-56 42,-28 L5,-28 Z", WHITE, 1.6).solid(
        "M-5,-76 L-36,-28 L-5,-28 Z", RED, 1.6
    )
    pen.solid("M-46,-22 L48,-22 Q42,0 28,2 L-30,2 Q-42,-2 -46,-22 Z", WOOD, 1.6)


def whale(pen: Pen) -> None:
    _wake(pen, 66)
    pen.line("M-18,-50 L-18,-66 Q-22,-82 -36,-72 M-18,-66 Q-14,-82 0,-72", "#e4f7ff", 4)
    body = "M-54,0 C-58,-56 14,-56 26,-14 Q38,-10 42,-28 L30,-40"
    body += " Q42,-44 46,-36 Q54,-44 64,-38 L52,-26 Q52,0 30,2 Z"
    pen.solid(body, BLUE, 1.6).fill(oval(-30, -20, 3, 4), INK).line(
        "M-50,-10 Q-40,-4 -30,-9", INK, 2
    )


def palm(pen: Pen) -> None:
    pen.solid("M-7,0 Q-4,-40 4,-70 L12,-68 Q6,-36 8,0 Z", WOOD, 1.6)
    for turn in (-170, -125, -80, -35, 5):
        with pen.at(8, -70, turn=turn):
            pen.solid("M0,0 Q22,-18 46,6 Q22,0 0,6 Z", LEAF, 1.5)
    pen.solid(oval(3, -64, 5), BARK, 1.2).solid(oval(13, -63, 5), BARK, 1.2)


def lighthouse(pen: Pen) -> None:
    tower = "M-19,0 L-12,-70 L12,-70 L19,0 Z"
    with pen.solid(tower, WHITE, 1.6).inside(tower):
        pen.fill(box(-20, -20, 20, -6), RED).fill(box(-20, -52, 20, -36), RED)
    pen.flat(box(-9, -86, 9, -70, 2), GOLD, 1.4).flat(box(-16, -73, 16, -68, 2), INK, 0.5)
    pen.solid("M-14,-85 L0,-100 L14,-85 Z", RED, 1.5)


def _islet(pen: Pen) -> None:
    _wake(pen, 72)
    pen.solid("M-56,0 Q-40,-24 0,-24 Q42,-24 58,0 Q0,14 -56,0 Z", SAND, 1.4)


def sea(pen: Pen) -> None:
    pen.fill(WHOLE, ("#6fd3f2", SEA, "#2f96dc"))
    rng = Random(4)
    for row, y in enumerate(range(30, HEIGHT, 74)):
        for x in range(row % 2 * 80, WIDTH + 80, 160):
            with pen.at(x + rng.uniform(-36, 36), y + rng.uniform(-16, 16), rng.uniform(0.7, 1.1)):
                wave(pen)
    plant(pen, (_islet, 1185, 250, 1.3), (lighthouse, 1185, 236, 1.4), (boat, 1160, 690, 1.3))
    plant(pen, (_islet, 105, 730, 1.4), (palm, 90, 716, 1.4), (whale, 130, 520, 1.1))
    light(pen, 200, 0, "#fff4e030", "#10305030")


def crates(pen: Pen) -> None:
    for x, y, colour in ((-22, -20, "#eab064"), (22, -20, "#d9905a"), (2, -55, "#f0c27e")):
        with pen.at(x, y, 0.6):
            things.cargo(pen, colour)


def crane(pen: Pen) -> None:
    pen.shadow(34).line("M-52,-98 L-52,-62", INK, 1.6)
    pen.flat(thick("M18,0 L18,-84 M18,-40 L-14,-90 M38,-80 L-52,-98", 7), TEAL, 1.3)
    pen.solid(box(-2, -14, 38, 0, 3), IRON, EDGE).solid(oval(18, -84, 6), GOLD, 1.2)
    with pen.at(-52, -48, 0.42, 6):
        things.cargo(pen)


def anchor(pen: Pen) -> None:
    arms = "M0,-62 L0,-4 M-16,-50 L16,-50 M-28,-26 Q-24,-2 0,-3 Q24,-2 28,-26"
    pen.shadow(30).flat(thick(arms, 7), IRON, 1.3).line(oval(0, -70, 7), IRON, 4.5)


def gull(pen: Pen) -> None:
    """On a mooring post."""
    pen.solid(box(-11, -38, 11, 0, 4), BARK, EDGE).line(
        "M-12,-20 L12,-17 M-12,-14 L12,-11", SAND, 4
    )
    pen.line("M-3,-38 L-3,-48 M4,-38 L4,-48", GOLD, 2)
    pen.solid("M24,-62 Q14,-44 -4,-46 Q-18,-50 -15,-68 Q-8,-80 -1,-66 Z", WHITE, 1.2, "#56688a")
    pen.flat("M-15,-70 L-25,-66 L-15,-64 Z", GOLD, 0.8).fill(oval(-9, -69, 1.5), INK)
    pen.fill("M-2,-60 L22,-61 Q10,-48 -2,-60 Z", "#aab6cf")


def harbour(pen: Pen) -> None:
    sky(pen, ("#74c2f5", "#ffeccb"), 220)
    clouds(pen, ((520, 80, 0.7), (900, 110, 0.6), (90, 100, 0.6)))
    hills(pen, "#9ccf9a", 170, 200, 215, 200, 150)
    pen.fill(box(0, 205, WIDTH, 420), ("#7ad6f2", "#2f96dc"))
    plant(pen, *((wave, x, 250 + x * 7 % 130, 0.9) for x in range(30, WIDTH, 110)))
    plant(pen, (lighthouse, 1215, 212, 1.2), (boat, 1090, 300, 1.2), (boat, 150, 330, 1.3))
    pen.fill(box(0, 410, WIDTH, HEIGHT), darker(WOOD, 0.4))
    for row, y in enumerate(range(410, HEIGHT, 44)):
        for x in range(-row * 110 % 330 - 330, WIDTH, 330):
            plank = darker("#dba874", (x // 110 + row) % 4 * 0.03)
            pen.fill(box(x + 2, y + 2, x + 328, y + 42, 4), plank)
            pen.fill(oval(x + 14, y + 22, 3), BARK).fill(oval(x + 316, y + 22, 3), BARK)
    plant(pen, (gull, 1075, 440, 1.4), (crane, 1205, 560, 2.3), (gull, 40, 440, 1.3))
    plant(pen, (crates, 1160, 760, 1.9), (anchor, 70, 660, 1.6), (journey.barrel, 170, 760, 1.5))
    light(pen, 300, 0, "#fff0d038", "#20305040")
