"""The places of Maze's puzzles: the glacier, the junction, the keep, the labyrinth, the citadel."""

from functools import partial

from assets.source.meadow import things
from assets.source.meadow.landscape import (
    EDGE,
    HEIGHT,
    WHOLE,
    WIDTH,
    bush,
    cloud,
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
    ORANGE,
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
    star,
    thick,
    without,
)

SNOW_EDGE, CLAY, SANDSTONE = "#6f86c8", "#d9683f", "#f3d9a8"


def mountain(pen: Pen, colour: str = "#9dbbee") -> None:
    peak = "M-110,0 L-34,-78 L-20,-72 L0,-100 L110,0 Z"
    with pen.fill(peak, (colour, "#e6f2ff")).inside(peak):
        pen.fill("M-70,-48 L-40,-58 L-24,-46 L-6,-62 L14,-50 L26,-62 L60,-52 L0,-120 Z", WHITE)
        pen.fill("M0,-100 L8,-66 L-4,-44 L22,0 L110,0 Z", "#4a63c030")


def fir(pen: Pen) -> None:
    pen.shadow(34, 0, 4).solid(box(-5, -20, 5, 0, 2), BARK, EDGE)
    for foot, half in ((-14, 36), (-38, 28), (-61, 19)):
        bough = (
            f"M0,{foot - 44} Q{half / 2},{foot - 14} {half},{foot} Q0,{foot + 11} {-half},{foot}"
        )
        bough += f" Q{-half / 2},{foot - 14} 0,{foot - 44} Z"
        with pen.solid(bough, "#25917f", EDGE).inside(bough):
            pen.fill(
                joined(*(oval(x * half, foot - 22, half / 2.4, 12) for x in (-0.5, 0, 0.5))), WHITE
            )


def igloo(pen: Pen) -> None:
    dome = "M-54,0 C-56,-78 56,-78 54,0 Q0,12 -54,0 Z"
    with pen.shadow(66, 3).solid(dome, "#eef7ff", EDGE, SNOW_EDGE).inside(dome):
        courses = "M-56,-18 Q0,-6 56,-18 M-56,-40 Q0,-28 56,-40 M0,-34 L0,-60 M28,-14 L24,-35"
        pen.line(f"{courses} M-28,-14 L-24,-35 M40,3 L39,-15 M12,6 L12,-12", "#aec6ee", 1.4)
    pen.solid(arch(-16, -34, 7, 20), "#eef7ff", EDGE, SNOW_EDGE).fill(
        arch(-17, -25, 7, 12), "#34407e"
    )


def penguin(pen: Pen) -> None:
    pen.shadow(26)
    for side in BOTH:
        pen.flat(oval(side * 9, -2, 8, 3.5), ORANGE, 1).flat(
            oval(side * 20, -26, 5, 13), "#3c4468", 1
        )
    pen.solid(oval(0, -31, 20, 29), "#3c4468", EDGE)
    pen.fill(joined(oval(0, -21, 14, 17), oval(-6, -42, 8), oval(6, -42, 8)), WHITE)
    pen.fill(joined(oval(-6, -43, 2.2), oval(6, -43, 2.2)), INK).flat(
        "M-4,-39 L4,-39 L0,-34 Z", ORANGE, 0.8
    )
    pen.flat(thick("M-17,-32 Q0,-24 17,-32 M10,-28 L13,-16", 5), RED, 0.9)


def glacier(pen: Pen) -> None:
    sky(pen, ("#6fb4f2", "#d9eeff", "#ffe9f2"), 380)
    far, near = partial(mountain, colour="#b9cdf4"), mountain
    plant(pen, *((far, x, 320, size) for x, size in ((250, 1.9), (620, 2.2), (980, 2))))
    plant(
        pen, *((near, x, 370, size) for x, size in ((50, 2.7), (430, 1.6), (820, 1.7), (1170, 3)))
    )
    hills(pen, ("#ffffff", "#c6dcf8"), 350, 320, 350, 335, 360, 330)
    hills(pen, ("#f8fcff", "#bcd4f6"), 560, 620, 590, 630, 550)
    strew(pen, lambda pen: pen.line("M-30,0 Q-10,-12 10,0 Q22,-6 34,0", "#b4cdf2", 3), 34, 380)
    firs = ((1075, 420, 1.15), (1235, 450, 1.5), (40, 540, 1.5), (190, 590, 1.25), (75, 790, 2.2))
    plant(pen, *((fir, *spot) for spot in firs), (fir, 1290, 830, 2.2), (igloo, 1150, 620, 1.6))
    plant(pen, (penguin, 1085, 725, 1.3), (penguin, 1150, 745, 0.85))
    light(pen, 200, 0, "#ffffff30", "#3a55b030")


def engine(pen: Pen) -> None:
    with pen.at(-30, -92, 0.42):
        cloud(pen)
    pen.solid("M-42,-76 L-22,-76 L-27,-46 L-37,-46 Z", IRON, EDGE).solid(
        oval(-4, -52, 8, 9), GOLD, EDGE
    )
    pen.solid(box(-52, -52, 24, -18, 15), TEAL, EDGE).line(
        "M-20,-51 L-20,-19 M4,-51 L4,-19", GOLD, 3
    )
    pen.solid(box(16, -72, 54, -16, 3), RED, EDGE).flat(box(25, -63, 45, -44, 4), "#fff2b0", 1.2)
    pen.solid(box(10, -79, 60, -70, 4), IRON, EDGE).solid(
        "M-52,-21 L56,-21 L56,-12 L-64,-6 Z", IRON, EDGE
    )
    for x, radius in ((-36, 10), (-10, 10), (32, 17)):
        pen.solid(oval(x, -radius, radius), RED, EDGE).flat(oval(x, -radius, radius / 3), GOLD, 1)


def signal(pen: Pen) -> None:
    pen.shadow(14).solid(box(-2.5, -70, 2.5, 0), WHITE, EDGE, IRON).solid(
        box(-11, -104, 11, -58, 10), IRON, EDGE
    )
    for y, colour in ((-92, "#ff5a5a"), (-70, "#5cf08a")):
        pen.glow(0, y, 22, clear(colour, 0.6)).fill(oval(0, y, 6.5), colour)


def signpost(pen: Pen) -> None:
    pen.shadow(22).solid(box(-3.5, -96, 3.5, 0, 2), WOOD, EDGE)
    for y, side, colour in ((-84, 1, GOLD), (-62, -1, TEAL), (-40, 1, RED)):
        with pen.at(0, y, 1, -5, side):
            pen.solid("M-20,-8 L24,-8 L35,0 L24,8 L-20,8 Z", colour, EDGE).line(
                "M-10,0 L18,0", CREAM, 2.4
            )


def station(pen: Pen) -> None:
    pen.solid(box(-60, -46, 60, 0), "#f6dcb0", EDGE).solid(
        "M-68,-44 L-54,-68 L54,-68 L68,-44 Z", "#c9504a", EDGE
    )
    pen.solid("M-18,0 L-18,-78 L0,-98 L18,-78 L18,0 Z", "#f6dcb0", EDGE).flat(
        oval(0, -68, 11), WHITE, EDGE
    )
    pen.line("M0,-75 L0,-68 L5,-65", INK, 1.8).flat(arch(0, -34, 0, 10), TEAL, 1.2)
    for side in BOTH:
        pen.flat(arch(side * 39, -35, -12, 8), "#ffe98a", 1.2)


def track(pen: Pen, x: int, y: int, turn: float) -> None:
    with pen.at(x, y, 1, turn):
        pen.fill(box(-1100, -30, 1100, 30), "#b99478")
        for along in range(-1100, 1100, 30):
            pen.flat(box(along, -24, along + 12, 24, 2), "#94623c", 0.8)
        for side in BOTH:
            pen.flat(box(-1100, side * 14 - 2.5, 1100, side * 14 + 2.5), "#dfe2ee", 1.2)


def junction(pen: Pen) -> None:
    sky(pen, ("#8f8fe0", "#fbb9b0", "#ffe6a8"), 290)
    clouds(pen, ((560, 110, 0.8), (900, 70, 0.6), (70, 120, 0.7)), "#ffe9e0")
    hills(pen, "#c79cb8", 210, 170, 230, 185, 215)
    hills(pen, ("#cfc56e", "#93a84c"), 275, 262, 280, 268)
    strew(pen, lambda pen: rock(pen, "#cdbd9c"), 18, 320, size=0.3)
    with pen.inside(box(0, 290, WIDTH, HEIGHT)):
        track(pen, 100, 600, -32)
        track(pen, 1130, 600, 38)
    track(pen, 640, 305, 0)
    track(pen, 640, 735, 0)
    plant(pen, (station, 1150, 272, 1.6), (signal, 1235, 560, 1.6), (signpost, 70, 570, 1.4))
    plant(
        pen,
        (engine, 1140, 748, 1.85),
        (signal, 215, 690, 1.3),
        (bush, 20, 820, 1.4),
        (bush, 1075, 440, 0.8),
    )
    light(pen, 300, 240, "#ffd9a030", "#40205040")


def torch(pen: Pen) -> None:
    pen.glow(0, -62, 130, "#ffb84d80").solid("M-7,-44 L7,-44 L3,0 L-3,0 Z", BARK, EDGE)
    pen.flat(
        "M0,-92 C6,-74 18,-70 15,-56 Q0,-36 -15,-56 Q-16,-66 -8,-74 Q-4,-72 0,-92 Z", ORANGE, 1
    )
    pen.fill("M0,-72 Q13,-52 0,-48 Q-13,-52 0,-72 Z", "#fff08a").solid(
        box(-12, -50, 12, -40, 3), IRON, EDGE
    )


def banner(pen: Pen, colour: str = RED) -> None:
    pen.solid("M-26,-100 L26,-100 L26,0 L0,-16 L-26,0 Z", colour, EDGE).solid(
        box(-33, -104, 33, -98, 3), GOLD, 1
    )
    with pen.at(0, -60, 0.52, 110):
        things.key(pen)


def tower(pen: Pen) -> None:
    battlements = joined(
        box(-34, -84, 34, -66), *(box(x - 8, -98, x + 8, -80) for x in (-26, 0, 26))
    )
    pen.shadow(42).solid(box(-27, -70, 27, 0), STONE, EDGE).solid(battlements, STONE, EDGE)
    pen.flat(arch(0, -30, 0, 12), BARK, 1.2).flat(arch(0, -58, -42, 4), "#ffe98a", 1.2)


def barrel(pen: Pen) -> None:
    staves = "M-22,-58 Q-34,-28 -22,0 Q0,8 22,0 Q34,-28 22,-58 Z"
    with pen.shadow(36, 2).solid(staves, WOOD, EDGE).inside(staves):
        pen.line("M-9,-58 Q-13,-28 -9,6 M9,-58 Q13,-28 9,6", BARK, 1.2)
        pen.line("M-30,-45 Q0,-35 30,-45 M-30,-15 Q0,-5 30,-15", IRON, 4.5)
    pen.flat(oval(0, -58, 22, 7), lighter(WOOD), EDGE)


def chest(pen: Pen) -> None:
    pen.shadow(50).glow(0, -40, 70, "#ffe06650").solid(box(-38, -56, 38, -20, 16), "#b0662f", EDGE)
    pen.solid(box(-38, -32, 38, 0, 3), "#b0662f", EDGE)
    for side in BOTH:
        pen.solid(box(side * 24 - 4, -56, side * 24 + 4, 0, 2), GOLD, 1)
    pen.solid(box(-8, -40, 8, -20, 4), GOLD, 1).fill(oval(0, -30, 2.6, 4), INK)


def _masonry(pen: Pen, top: int, foot: int, width: int, height: int, colour: str) -> None:
    pen.fill(box(0, top, WIDTH, foot), darker(colour, 0.18))
    for row, y in enumerate(range(top, foot, height)):
        for column, x in enumerate(range(-width + row % 2 * width // 2, WIDTH, width)):
            shade = darker(colour, (column * 7 + row * 3) % 5 * 0.018)
            pen.fill(
                box(x + 2, y + 2, x + width - 2, y + height - 2, 7), (lighter(shade, 0.05), shade)
            )


def keep(pen: Pen) -> None:
    _masonry(pen, 0, 440, 96, 44, "#7f82a8")
    _masonry(pen, 440, HEIGHT, 180, 60, "#a59ca8")
    pen.fill(box(0, 440, WIDTH, 500), ("#20183860", "#20183800"))
    for x in (420, 860):
        pen.solid(arch(x, 70, 270, 58), STONE, 2).fill(arch(x, 86, 256, 42), ("#24307a", "#7b8fe0"))
        pen.line(f"M{x},88 L{x},256 M{x - 42},180 L{x + 42},180", IRON, 5)
    with pen.at(1160, 378, 1.6):
        things.door(pen)
    blue = partial(banner, colour=BLUE)
    plant(pen, (banner, 640, 250, 1.7), (blue, 1160, 270, 1.7), (blue, 130, 230, 1.6))
    plant(
        pen,
        (chest, 1150, 700, 1.7),
        (barrel, 50, 650, 1.6),
        (barrel, 150, 730, 1.7),
        (barrel, 1265, 580, 1.4),
    )
    light(pen, 640, 500, "#ffd9a018", "#140c3090")
    plant(pen, *((torch, x, y, 1.15) for x, y in ((1062, 380), (1255, 380), (40, 400), (290, 330))))


def column(pen: Pen) -> None:
    pen.shadow(20).solid("M-10,-84 L10,-84 L7,0 L-7,0 Z", "#d2402f", 1).solid(
        box(-11, -4, 11, 1, 2), IRON, 1
    )
    pen.solid(box(-15, -94, 15, -83, 5.5), "#413655", 1).solid(
        box(-16, -100, 16, -94), SANDSTONE, 1
    )


def amphora(pen: Pen) -> None:
    jar = "M-10,-72 Q-7,-60 -14,-56 C-36,-44 -22,-14 -10,0"
    jar += " L10,0 C22,-14 36,-44 14,-56 Q7,-60 10,-72 Z"
    pen.shadow(26).flat(thick("M-9,-66 Q-32,-70 -22,-48 M9,-66 Q32,-70 22,-48", 3.4), CLAY, 1)
    with pen.solid(jar, "#e88a4a", EDGE).inside(jar):
        pen.fill(box(-30, -44, 30, -28), "#413655")
        pen.line("M-26,-32 L-18,-40 L-10,-32 L0,-40 L10,-32 L18,-40 L26,-32", SANDSTONE, 2)
    pen.solid(box(-14, -76, 14, -70, 3), "#e88a4a", 1.2)


def horns(pen: Pen) -> None:
    """A golden bull's head, on a plinth."""
    pen.shadow(40).solid(box(-26, -30, 26, 0, 2), SANDSTONE, EDGE).solid(
        box(-31, -36, 31, -28, 2), SANDSTONE, EDGE
    )
    for side in BOTH:
        with pen.at(side=side):
            pen.solid("M12,-78 Q36,-78 30,-106 Q52,-70 14,-66 Z", CREAM, EDGE, BARK)
    pen.solid("M-19,-78 Q0,-88 19,-78 Q20,-56 12,-40 Q0,-32 -12,-40 Q-20,-56 -19,-78 Z", GOLD, EDGE)
    pen.line("M-13,-67 L-5,-62 M13,-67 L5,-62 M-5,-45 L-5,-44 M5,-45 L5,-44", "#7a2a1c", 3)


def cypress(pen: Pen) -> None:
    pen.shadow(16).solid(
        "M0,-104 C14,-70 20,-20 6,0 L-6,0 C-20,-20 -14,-70 0,-104 Z", "#3c7a4c", 1.1
    )


def labyrinth(pen: Pen) -> None:
    sky(pen, ("#e8607a", "#ffa565", "#ffe39a"), 290)
    pen.glow(1150, 250, 240, "#fff3b0c0").fill(oval(1150, 262, 62), "#fff6c8")
    pen.fill(box(0, 280, WIDTH, 380), ("#4aa9cf", "#2a76b5"))
    for step in range(5):
        pen.line(
            f"M{1100 + step * 9},{290 + step * 12} L{1200 - step * 9},{290 + step * 12}",
            "#ffefb8c0",
            3,
        )
    plant(pen, *((cypress, x, 375, size) for x, size in ((320, 1.5), (360, 1.1), (930, 1.6))))
    _masonry(pen, 400, HEIGHT, 160, 80, "#eec38a")
    for top in (0, 356):
        pen.flat(box(-9, top - 4, WIDTH + 9, top + 50), SANDSTONE, 2).fill(
            box(0, top + 5, WIDTH, top + 43), "#b5402f"
        )
        for x in range(0, WIDTH, 40):
            with pen.at(x, top + 24):
                pen.line("M0,11 L0,-11 L28,-11 L28,3 L12,3 L12,-2 M0,11 L40,11", SANDSTONE, 3.6)
    plant(pen, *((column, x, 460, 4.1) for x in (45, 1262)))
    plant(
        pen,
        (horns, 1150, 690, 2),
        (amphora, 60, 700, 1.9),
        (amphora, 175, 760, 1.4),
        (amphora, 1262, 790, 1.4),
    )
    light(pen, 1150, 260, "#ffc87830", "#60183048")


def spire(pen: Pen, colour: str = "#e9e2ff") -> None:
    pen.solid(box(-14, -62, 14, 30), colour, 0.9, "#3d3388")
    pen.solid("M-14,-62 C-30,-80 -4,-88 0,-104 C4,-88 30,-80 14,-62 Z", GOLD, 0.9).line(
        "M0,-104 L0,-112", GOLD, 1.6
    )
    pen.solid(box(-18, -64, 18, -58, 2), colour, 0.9, "#3d3388")
    for y in (-50, -22):
        pen.glow(0, y + 8, 18, "#ffd24a70").flat(arch(0, y, y + 16, 4.6), "#ffe27a", 0.8)


def spires(pen: Pen) -> None:
    plant(pen, *((spire, x, -18, size) for x, size in ((-28, 0.55), (28, 0.55), (0, 0.85))))


def citadel(pen: Pen) -> None:
    pen.fill(WHOLE, ("#1c1a5e", "#5240a8", "#c678c0", "#ffc9b0"))
    strew(pen, lambda pen: pen.fill(star(8, 2.4, 4), "#fff6d0"), 90, 0, 420)
    pen.glow(1180, 110, 190, "#fff0c060").fill(
        without(oval(1180, 110, 50), oval(1158, 96, 44)), "#fff3c4"
    )
    far = partial(spire, colour="#9f8cdc")
    plant(
        pen,
        *(
            (far, x, 560, size)
            for x, size in ((330, 1.8), (520, 2.3), (640, 3), (760, 2.3), (950, 1.8))
        ),
    )
    clouds(pen, ((x, 610, 1.9) for x in range(40, WIDTH + 200, 210)), "#d9a5dc")
    pen.fill(box(0, 590, WIDTH, HEIGHT), "#d9a5dc")
    plant(
        pen,
        (spire, 1090, 690, 2.7),
        (spire, 1215, 700, 4.1),
        (spire, 55, 730, 2.8),
        (spire, 180, 750, 2.2),
    )
    clouds(pen, ((x, 740 + x % 3 * 14, 1.8) for x in range(-20, WIDTH + 200, 190)), "#f6cfe6")
    clouds(pen, ((x, 830, 2) for x in range(60, WIDTH + 200, 230)), "#fff0f0")
