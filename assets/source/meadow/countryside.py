"""The green places: the home screen's hills, the minefield, the garden and the orchard."""

from functools import partial

from assets.source.meadow import things
from assets.source.meadow.landscape import (
    EDGE,
    WIDTH,
    apple_tree,
    bush,
    clouds,
    fence,
    foliage,
    grass,
    hills,
    light,
    plant,
    rock,
    sky,
    sunflower,
    tree,
)
from assets.source.meadow.pen import (
    BARK,
    BOTH,
    CREAM,
    GOLD,
    INK,
    LEAF,
    PINK,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    Pen,
    arch,
    box,
    darker,
    joined,
    letters,
    oval,
    rounded,
    thick,
)

WATER, MARBLE = "#63c8f2", "#e9e4f0"


def windmill(pen: Pen) -> None:
    pen.shadow(30).solid("M-13,-62 L13,-62 L21,0 L-21,0 Z", CREAM, EDGE, BARK)
    pen.solid("M-17,-60 Q0,-92 17,-60 Z", RED, EDGE).flat(arch(0, -19, 0, 6), BARK, 1)
    for sail in range(4):
        with pen.at(0, -64, 1, 28 + 90 * sail):
            pen.line(box(0, -44, 12, -9), BARK, 2.4).fill(box(0, -44, 12, -9), WHITE)
            pen.line("M0,0 L0,-45", BARK, 2.6)


def molehill(pen: Pen) -> None:
    pen.shadow(48).solid(arch(0, -58, -10, 19), "#6d6284", EDGE)
    pen.solid("M-20,-46 Q0,-76 20,-46 Z", GOLD, EDGE).flat(oval(0, -54, 4), WHITE, 1)
    pen.line("M-12,-38 L-6,-38 M6,-38 L12,-38", INK, 2.2).solid(oval(0, -31, 6, 4.6), PINK, 1)
    pen.solid("M-44,0 Q-34,-24 -14,-19 Q0,-25 14,-19 Q34,-24 44,0 Q0,9 -44,0 Z", "#a5713f", EDGE)
    for side in BOTH:
        pen.flat(oval(side * 17, -21, 7, 4.5), "#f9b9c8", 1)


def warning_sign(pen: Pen) -> None:
    pen.shadow(20).solid(box(-3.5, -60, 3.5, 0, 2), WOOD, EDGE)
    with pen.at(0, -66, 1, -6):
        pen.solid(rounded("M0,-27 L27,17 L-27,17 Z", 5), GOLD, EDGE)
        with pen.at(0, 1):
            pen.fill(letters("!", 34), INK)


def pond(pen: Pen) -> None:
    water = joined(oval(0, 0, 80, 30), oval(34, 16, 58, 25))
    pen.line(water, "#e9dba4", 12).flat(water, WATER, 1).shine("M-44,-8 L-20,-8 M30,24 L58,24", 2)
    pen.flat(oval(-20, 10, 13, 6), LEAF, 0.9).solid(oval(-20, 6, 5, 4), PINK, 0.9)
    with pen.at(30, -2):
        pen.solid(
            joined("M-16,-12 L12,-8 Q18,6 0,6 Q-14,6 -16,-12 Z", oval(9, -15, 7)), "#ffe45c", 1
        )
        pen.flat("M15,-17 L23,-14 L15,-12 Z", "#f98a2e", 0.7).fill(oval(11, -17, 1.2), INK)


def fountain(pen: Pen) -> None:
    pen.shadow(62, 2).solid(joined(oval(0, -8, 52, 14), oval(0, -20, 54, 16)), MARBLE, EDGE)
    pen.flat(oval(0, -22, 46, 11), WATER, 1).solid(box(-6, -58, 6, -20, 4), MARBLE, EDGE)
    pen.solid("M-27,-60 Q0,-36 27,-60 Z", MARBLE, EDGE).flat(oval(0, -60, 27, 6), WATER, 1.2)
    for side in BOTH:
        jets = f"M0,-62 C0,-108 {side * 36},-100 {side * 39},-26"
        jets += f" M0,-62 C0,-92 {side * 16},-88 {side * 17},-62"
        pen.line(jets, "#58b8ea", 5).line(jets, "#dff6ff", 2.6)


def topiary(pen: Pen) -> None:
    pen.shadow(24).line("M0,-20 L0,-80", BARK, 4)
    for y, size in ((-50, 22), (-88, 15)):
        with pen.at(0, y):
            foliage(pen, LEAF, size, size)
    pen.solid("M-14,-20 L14,-20 L10,0 L-10,0 Z", "#e07b4a", EDGE)
    pen.solid(box(-17, -25, 17, -18, 2), "#e07b4a", EDGE)


def tulips(pen: Pen) -> None:
    pen.flat(oval(0, -2, 56, 13), "#8a5a3c", EDGE)
    for number, x in enumerate(range(-42, 43, 14)):
        with pen.at(x, -6 + 7 * (number % 2)):
            pen.line("M0,0 L0,-20 M0,0 Q2,-10 7,-13", darker(LEAF, 0.1), 2.6)
            cup = "M-6,-32 L-3,-28 L0,-33 L3,-28 L6,-32 Q8,-17 0,-17 Q-8,-17 -6,-32 Z"
            pen.solid(cup, (RED, GOLD, PINK, PURPLE)[number % 4], 1)


def glasshouse(pen: Pen) -> None:
    panes = joined(box(-60, -44, 60, 0), arch(0, -92, 0, 30))
    pen.line(panes, "#56789a", 7).fill(panes, ("#d8f6ff", "#8fd6c8"))
    with pen.inside(panes):
        bars = " ".join(f"M{x},-100 L{x},0" for x in range(-45, 60, 15))
        pen.line(f"{bars} M-60,-44 L60,-44 M-60,-20 L60,-20 M-30,-66 L30,-66", WHITE, 2)
    pen.line(panes, WHITE, 4).solid(oval(0, -97, 4), GOLD, 1)


def basket(pen: Pen) -> None:
    pen.shadow(40).flat(thick("M-28,-30 C-30,-84 30,-84 28,-30", 4), WOOD, 1.2)
    for x, y in ((-17, -35), (17, -35), (0, -41)):
        with pen.at(x, y, 0.34):
            things.apple(pen)
    pen.solid("M-34,-30 L34,-30 L26,0 L-26,0 Z", "#e3a85f", EDGE)
    pen.line("M-30,-20 L30,-20 M-28,-10 L28,-10 M-12,-29 L-10,-1 M12,-29 L10,-1", BARK, 1.2)


def ladder(pen: Pen) -> None:
    rungs = " ".join(f"M{-9 + n * 3},{-10 - n * 14} L{9 + n * 3},{-10 - n * 14}" for n in range(5))
    pen.flat(thick(f"M-11,0 L6,-80 M7,0 L24,-80 {rungs}", 3.4), "#f0c27e", 1.1)


def barn(pen: Pen) -> None:
    front = "M-44,0 L-44,-44 L-28,-70 L0,-84 L28,-70 L44,-44 L44,0 Z"
    pen.solid(front, "#d9483f", EDGE).flat(
        thick("M-49,-40 L-29,-72 L0,-87 L29,-72 L49,-40", 6), CREAM, 1
    )
    pen.line("M-18,0 L-18,-34 L18,-34 L18,0 M-18,-34 L18,0 M18,-34 L-18,0", CREAM, 3)
    pen.line(oval(0, -56, 7), CREAM, 5).fill(oval(0, -56, 7), "#6b2a2a")


def home(pen: Pen) -> None:
    sky(pen, ("#4fb0f5", "#a5dcfb", "#fdf6d8"), 520)
    pen.glow(1130, 110, 260, "#fffbd0c0").fill(oval(1130, 110, 52), "#fff6b8")
    clouds(pen, ((150, 130, 1.25), (1030, 180, 0.9), (350, 215, 0.6), (1250, 270, 0.7)))
    hills(pen, "#a5d9c0", 370, 310, 400, 350, 320, 380)
    hills(pen, ("#a9df7e", "#7cc95e"), 430, 470, 420, 460, 400)
    plant(pen, (windmill, 1195, 425, 1.25), *((tree, x, 455, 0.5) for x in (150, 200, 1100)))
    hills(pen, ("#86d05a", "#47a346"), 500, 545, 510, 540, 490)
    grass(pen, 560)
    roses = partial(bush, blossom=PINK)
    plant(pen, (apple_tree, 40, 600, 2.5), (tree, 1275, 660, 2.3), (sunflower, 1195, 780, 1.5))
    plant(pen, (roses, 60, 810, 1.9), (molehill, 1090, 770, 0.9), (rock, 190, 775, 0.8))


def minefield(pen: Pen) -> None:
    sky(pen, ("#6cc0f7", "#e4f7ff"), 260)
    clouds(pen, ((560, 70, 0.7), (900, 120, 0.9), (1210, 100, 0.6), (80, 140, 0.7)))
    hills(pen, "#b9e3a0", 190, 150, 210, 170, 160)
    hills(pen, ("#74c25e", "#3a9450"), 235, 255, 225, 245, 220)
    grass(pen, 270)
    plant(pen, (windmill, 1160, 270, 1.6), (tree, 40, 290, 1.3), (bush, 1275, 300, 1))
    plant(pen, (pond, 95, 680, 1.6), (molehill, 1130, 520, 1.35), (warning_sign, 1235, 480, 1.3))
    plant(pen, (warning_sign, 50, 560, 1.1), (rock, 235, 775, 0.9), (bush, 1020, 810, 1.2))
    plant(
        pen,
        *((sunflower, *spot) for spot in ((1245, 760, 1.7), (1160, 800, 1.5), (1290, 830, 1.4))),
    )
    light(pen, 1100, 0, "#fffbc030", "#103a3038")


def garden(pen: Pen) -> None:
    sky(pen, ("#7ccaf8", "#fdf0e4"), 280)
    clouds(pen, ((620, 90, 0.8), (930, 70, 0.55), (1240, 90, 0.7)))
    plant(pen, *((partial(tree, colour="#f9b3cf"), x, 262, 1.7) for x in (60, 400, 880)))
    plant(pen, (glasshouse, 1140, 250, 1.75))
    hills(pen, ("#92d862", "#55b04c"), 260, 260)
    for x in range(-400, WIDTH + 400, 200):  # The mower's stripes.
        far = 640 + (x - 640) * 0.55
        pen.fill(f"M{far},260 L{far + 55},260 L{x + 100},800 L{x},800 Z", "#ffffff16")
    for x in range(0, WIDTH + 60, 74):
        with pen.at(x, 256):
            foliage(pen, darker(LEAF, 0.08), 50, 28)
    grass(pen, 330)
    roses = partial(bush, blossom=RED)
    plant(pen, (fountain, 1150, 560, 1.9), (topiary, 1245, 410, 1.2), (topiary, 1060, 400, 1.2))
    plant(pen, (topiary, 50, 620, 1.6), (tulips, 130, 725, 1.8), (roses, 190, 600, 1.1))
    plant(pen, (tulips, 1130, 715, 1.8), (roses, 1270, 810, 1.7), (roses, 10, 820, 1.5))
    light(pen, 200, 0, "#fff4e030", "#10403030")


def orchard(pen: Pen) -> None:
    sky(pen, ("#8fd0f5", "#fff0c4"), 240)
    clouds(pen, ((700, 80, 0.7), (980, 110, 0.5)))
    hills(pen, "#c3dd84", 150, 185, 140, 175, 135)
    plant(pen, (barn, 1160, 205, 1.35), *((apple_tree, x, 200, 0.62) for x in range(30, 1060, 92)))
    hills(pen, ("#82c850", "#449d45"), 215, 215)
    fence(pen, 235)
    grass(pen, 260)
    trees = [(1105, 440, 1.75), (1265, 500, 1.9), (1175, 700, 2.2), (1320, 830, 2.0)]
    trees += [(20, 420, 1.7), (160, 620, 1.8), (15, 740, 2.1)]
    plant(pen, *((apple_tree, *spot) for spot in trees))
    plant(pen, (ladder, 1105, 712, 1.7), (basket, 175, 765, 1.15), (basket, 1075, 790, 0.9))
    for x, y in ((1210, 745), (95, 775), (1150, 485), (225, 660)):
        with pen.at(x, y, 0.26, x):
            things.apple(pen)
    light(pen, 1200, 0, "#ffe9a040", "#1a402038")
