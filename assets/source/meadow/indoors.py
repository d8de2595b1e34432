"""Snake's later places: the burrow, the larder and the arena."""

from functools import partial
from random import Random

from assets.source.meadow import things
from assets.source.meadow.landscape import (
    EDGE,
    HEIGHT,
    WHOLE,
    WIDTH,
    bunting,
    clouds,
    hills,
    light,
    plant,
    rock,
    sky,
    strew,
)
from assets.source.meadow.pen import (
    BARK,
    BLUE,
    BOTH,
    CREAM,
    GOLD,
    INK,
    IRON,
    LEAF,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Pen,
    arch,
    box,
    clear,
    darker,
    joined,
    lighter,
    oval,
    rounded,
    star,
    thick,
)

TEAMS = (RED, GOLD, BLUE, LEAF, PURPLE)


def carrot(pen: Pen) -> None:
    """It hangs down from the origin."""
    pen.flat(thick("M0,0 Q-4,-20 -14,-28 M0,0 L0,-34 M0,0 Q4,-20 14,-28", 6), LEAF, 1.2)
    pen.solid("M-15,4 Q0,-8 15,4 Q12,44 0,78 Q-12,44 -15,4 Z", ORANGE, EDGE)
    pen.line("M-12,20 L-3,21 M10,34 L2,35 M-7,50 L-1,50", darker(ORANGE, 0.3), 1.8)


def mushrooms(pen: Pen, colour: str = "#54e6d8", glow: float = 0.42) -> None:
    pen.glow(0, -44, 110, clear(colour, glow))
    for x, size, turn in ((-28, 0.55, -16), (0, 1, 0), (30, 0.65, 14)):
        with pen.at(x, 0, size, turn):
            pen.solid("M-6,-52 L6,-52 L9,0 L-9,0 Z", CREAM, EDGE, "#4d3a52")
            pen.solid("M-34,-48 C-32,-96 32,-96 34,-48 Q0,-38 -34,-48 Z", colour, EDGE)
            pen.fill(joined(oval(-16, -60, 5), oval(3, -73, 6), oval(19, -57, 4)), "#ffffffc0")


def crystals(pen: Pen) -> None:
    pen.glow(0, -30, 90, "#c58cff70")
    for x, size, turn in ((-16, 0.7, -28), (18, 0.8, 24), (0, 1, 0)):
        with pen.at(x, 0, size, turn):
            pen.flat("M-8,0 L-13,-52 L0,-72 L13,-52 L8,0 Z", "#b47cf5", EDGE)
            pen.fill("M-8,0 L-13,-52 L0,-72 L0,0 Z", "#dcbcff")


def worm(pen: Pen) -> None:
    pen.solid(thick("M-46,0 C-30,-34 -14,18 4,-8 Q14,-22 26,-30", 14), PINK, EDGE)
    pen.fill(joined(oval(23, -33, 1.8), oval(29, -29, 1.8)), INK)


def bone(pen: Pen) -> None:
    ends = (oval(x * 28, y * 6, 8) for x in BOTH for y in BOTH)
    with pen.at(turn=-22):
        pen.solid(joined(box(-28, -5, 28, 5), *ends), "#f0e0c4", EDGE, "#4d3428")


def burrow(pen: Pen) -> None:
    sky(pen, ("#8fd3f7", "#e4f7ff"), 90)
    hills(pen, "#58b548", 44, 34, 48, 36, 46, 38)
    hills(pen, "#2f7f3c", 66, 72, 62, 74, 64, 70)
    layers = (("#96603a", 76), ("#7f4e33", 230), ("#673d30", 420), ("#4e2f30", 620))
    for number, (colour, top) in enumerate(layers):
        hills(pen, colour, *(top + 6 * (number * 3 + 1) * ((n + number) % 2) for n in range(6)))
    strew(pen, lambda pen: pen.fill(oval(0, 0, 9, 6), "#2a140c30"), 150, 100)
    strew(pen, lambda pen: rock(pen, "#8d7468"), 22, 170, size=0.45)
    for x in (20, 330, 690, 1010, 1270):
        with pen.at(x, 76, 1, 0, 1 if x % 4 else -1):
            roots = "M0,0 C-20,70 30,110 6,190 M-3,60 Q-44,84 -52,140 M12,118 Q48,140 50,176"
            pen.flat(thick(roots, 7), "#d9b283", EDGE)
    plant(pen, *((carrot, x, 74, 1.3) for x in (500, 580, 850, 1100, 1185)))
    for x, y in ((1160, 570), (110, 740)):
        pen.line(arch(x, y - 210, y, 125), "#3a2226", 10).fill(
            arch(x, y - 210, y, 125), ("#1e1420", "#35203a")
        )
    pink = partial(mushrooms, colour="#ff8fc4")
    plant(pen, (worm, 1150, 290, 1.3), (bone, 90, 460, 1.1), (crystals, 1210, 780, 1.6))
    light(pen, 640, 0, "#ffe9b020", "#14081870")
    plant(pen, (mushrooms, 1160, 570, 1.7), (pink, 115, 740, 1.6), (crystals, 1085, 750, 0.9))


def jar(pen: Pen, colour: str = RED) -> None:
    pen.solid(box(-24, -56, 24, 0, 11), colour, EDGE).flat(box(-15, -36, 15, -14, 5), CREAM, 0.8)
    pen.fill(oval(0, -25, 6), colour).shine("M-19,-44 L-19,-14", 2.6)
    pen.solid(
        "M-20,-66 L20,-66 L28,-50 L16,-53 L8,-47 L0,-53 L-8,-47 L-16,-53 L-28,-50 Z",
        WHITE,
        1.2,
        BARK,
    )
    pen.line("M-21,-59 L21,-59", RED, 2.2)


def cheese(pen: Pen) -> None:
    pen.flat("M-44,-30 L18,-58 Q42,-50 44,-30 Z", "#ffe27a", EDGE).solid(
        box(-44, -31, 44, 0, 3), GOLD, EDGE
    )
    for x, y, radius in ((-24, -16, 7), (4, -10, 5), (25, -19, 6)):
        pen.fill(oval(x, y, radius), darker(GOLD, 0.18))


def loaf(pen: Pen) -> None:
    pen.solid("M-44,0 C-54,-52 54,-52 44,0 Z", "#dc9a4e", EDGE)
    pen.line("M-24,-30 L-16,-18 M-4,-34 L4,-20 M16,-32 L24,-19", "#fbe3b0", 4.5)


def bottle(pen: Pen) -> None:
    pen.solid(box(-5, -88, 5, -74, 2), WOOD, 1).solid(
        joined(box(-16, -52, 16, 0, 9), box(-6, -78, 6, -40)), "#3f9a62", EDGE
    )
    pen.flat(box(-16, -36, 16, -14), CREAM, 0.6)


def sausages(pen: Pen) -> None:
    pen.line("M0,0 L0,110", BARK, 2)
    for number in range(3):
        with pen.at(0, 34 + 36 * number, 1, 7 - 14 * (number % 2)):
            pen.solid(box(-9, -17, 9, 17, 9), "#c4553f", EDGE)


def sack(pen: Pen) -> None:
    pen.shadow(48).solid("M-26,-70 L26,-70 Q50,-10 36,0 L-36,0 Q-50,-10 -26,-70 Z", "#e3c48f", EDGE)
    pen.flat("M-26,-74 Q0,-100 26,-74 Z", WHITE, 1).solid(
        box(-32, -76, 32, -62, 7), "#e3c48f", EDGE
    )
    pen.line("M0,-12 L0,-48 M-9,-42 L0,-34 L9,-42 M-9,-30 L0,-22 L9,-30", BARK, 2.6)


def larder(pen: Pen) -> None:
    pen.fill(WHOLE, "#8fcfc4")
    for x in range(0, WIDTH, 64):
        pen.fill(box(x, 0, x + 61, 660), ("#b5e6d8", "#9ad6ca"))
    for row, y in enumerate(range(660, HEIGHT, 48)):
        for column, x in enumerate(range(0, WIDTH, 80)):
            pen.fill(box(x, y, x + 80, y + 48), "#d9705a" if (row + column) % 2 else "#fbeed6")
    pen.solid(box(-9, 640, WIDTH + 9, 664), CREAM, EDGE, BARK)
    jams = [partial(jar, colour=colour) for colour in (RED, ORANGE, PURPLE, LEAF)]
    goods = (jams[0], cheese, jams[2], bottle, loaf, jams[1], jams[3])
    for row, y in enumerate((190, 375, 560)):
        pen.fill(box(0, y + 16, WIDTH, y + 50), ("#14403a50", "#14403a00"))
        for number, x in enumerate(range(55, WIDTH, 117)):
            if row == 0 or not 260 < x < 1040:
                plant(pen, (goods[(number + 3 * row) % len(goods)], x, y, 1.25))
        pen.solid(box(-9, y, WIDTH + 9, y + 18), WOOD, EDGE)
    plant(
        pen,
        *((sausages, x, 208, 0.9) for x in (330, 980)),
        (sack, 80, 770, 1.7),
        (sack, 1225, 775, 1.5),
    )
    with pen.at(1095, 735, 1.2):
        things.crate(pen)
    light(pen, 640, 0, "#fff0b838", "#20304050")


def brazier(pen: Pen) -> None:
    pen.shadow(30).glow(0, -84, 90, "#ffb84d70").solid(box(-12, -56, 12, 0), "#efe2cf", EDGE)
    pen.solid(box(-19, -8, 19, 0, 2), "#efe2cf", EDGE)
    pen.flat("M0,-118 C8,-98 24,-92 19,-70 L-19,-70 Q-24,-86 -11,-98 Q-5,-94 0,-118 Z", ORANGE, 1)
    pen.fill("M0,-96 Q16,-70 0,-68 Q-16,-70 0,-96 Z", "#fff08a").solid(
        "M-28,-72 L28,-72 Q22,-50 0,-52 Q-22,-50 -28,-72 Z", GOLD, EDGE
    )


def shield(pen: Pen, colour: str = RED) -> None:
    pen.shadow(34).flat(thick("M-30,0 L26,-92", 3), WOOD, 1).flat(
        "M22,-92 L36,-110 L31,-86 Z", STONE, 1
    )
    with pen.at(0, -30):
        pen.solid(oval(0, 0, 29), GOLD, EDGE).solid(oval(0, 0, 23), colour, 0.8).fill(
            rounded(star(14, 6), 1), CREAM
        )


def _crowd(pen: Pen, y: int) -> None:
    rng = Random(y)
    for x in range(y % 30, WIDTH, 31):
        with pen.at(x, y + rng.uniform(0, 8)):
            shirt = lighter(rng.choice(TEAMS), 0.15)
            skin = rng.choice(("#ffd9b0", "#e8b080", "#b57a50", "#8a5a3c"))
            if rng.random() < 0.3:
                pen.line("M-8,-14 L-15,-36 M8,-14 L15,-36", skin, 4.5)
            pen.flat(arch(0, -20, 8, 12), shirt, 0.9).flat(oval(0, -27, 8.5), skin, 0.9)
            pen.fill(joined(oval(-3, -28, 1.1), oval(3, -28, 1.1), oval(0, -23, 2, 1.6)), INK)
    pen.solid(box(-9, y - 2, WIDTH + 9, y + 18), "#ecd5b0", 1.2)


def arena(pen: Pen) -> None:
    sky(pen, ("#58b0f2", "#d9f1ff"), 200)
    clouds(pen, ((700, 60, 0.6), (1120, 50, 0.5)))
    pen.fill(box(0, 96, WIDTH, 420), "#b08f74")
    for y in (120, 176, 232):
        _crowd(pen, y)
    pen.fill(box(0, 250, WIDTH, 420), ("#f0d9b0", "#d9b78c"))
    for number, x in enumerate(range(40, WIDTH + 80, 160)):
        gate = arch(x, 295, 420, 42)
        with pen.line(gate, "#bd966c", 16).fill(gate, ("#3a2838", "#6b4a48")).inside(gate):
            pen.line(" ".join(f"M{x + n},290 L{x + n},400" for n in (-24, -8, 8, 24)), IRON, 4)
        with pen.at(x + 80, 252):
            pen.solid("M-19,0 L19,0 L19,84 L0,70 L-19,84 Z", (RED, TEAL)[number % 2], EDGE)
            pen.fill(oval(0, 32, 9), GOLD)
    pen.fill(box(0, 420, WIDTH, HEIGHT), ("#c9975c", "#e8bc78", "#e8bc78", "#dba864"))
    strew(pen, lambda pen: pen.line("M-26,0 Q0,-9 26,0", "#c4924f", 3), 50, 460)
    for left in range(-40, WIDTH, 440):
        bunting(pen, left, left + 440, 10, TEAMS)
    blue = partial(shield, colour=BLUE)
    plant(
        pen,
        (brazier, 1190, 620, 1.6),
        (brazier, 70, 650, 1.6),
        (shield, 1120, 760, 1.4),
        (blue, 170, 770, 1.3),
    )
    light(pen, 640, 300, "#fff0c020", "#50202040")
