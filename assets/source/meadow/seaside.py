"""The Islands: open sea, with a few things afloat at its edges."""

from random import Random

from assets.source.meadow.landscape import HEIGHT, WHOLE, WIDTH, light, plant
from assets.source.meadow.pen import BARK, BLUE, GOLD, INK, LEAF, RED, WHITE, WOOD, Pen, box, oval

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
