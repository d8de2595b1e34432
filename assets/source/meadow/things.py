"""What lies on a Maze or Snake board: goals, food, keys, portals and the marks of hints."""

import math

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
    Drawing,
    Pen,
    arch,
    box,
    clear,
    darker,
    joined,
    letters,
    lighter,
    oval,
    round_about,
    rounded,
    star,
    thick,
    without,
)

GOOD = "#159447"
PORTALS = (PURPLE, TEAL, "#f0568f", ORANGE, BLUE)
_APPLE = (
    "M0,-21 C20,-36 42,-18 35,10 C30,32 14,40 0,35 C-14,40 -30,32 -35,10 C-42,-18 -20,-36 0,-21 Z"
)
_ARROW = rounded("M-26,-7 L0,-7 L0,-22 L27,0 L0,22 L0,7 L-26,7 Z", 3)
_DASHES = "M-42,-18 L-42,-32 Q-42,-42 -32,-42 L-18,-42"


def flag(pen: Pen, colour: str = RED, wave: float = 0) -> Pen:
    a, b = (6 * math.sin(math.tau * (wave - lag)) for lag in (0, 0.3))
    cloth = f"M-12,-35 C2,{-40 + a} 14,{-24 - a} 35,{-19 + b} C16,{-6 - a} 4,{-8 + a} -12,2 Z"
    pen.shadow(22, 35, -8).solid(cloth, colour, 2.8)
    pen.solid(box(-19, -36, -12, 35, 3.5), "#f3d9a4", 2.6, "#5d3a1e")
    return pen.solid(oval(-15.5, -38, 5.5), GOLD, 2.2)


def padlock(pen: Pen, colour: str = GOLD) -> Pen:
    pen.solid(thick("M-17,0 L-17,-16 C-17,-42 17,-42 17,-16 L17,0", 9), STONE)
    pen.solid(box(-30, -8, 30, 40, 11), colour)
    return pen.fill(joined(oval(0, 11, 7), box(-3, 11, 3, 28, 3)), darker(colour, 0.6))


def apple(pen: Pen, colour: str = RED) -> Pen:
    pen.shadow(30, 39).line("M0,-20 Q-1,-33 -6,-41", "#5d3a1e", 6).solid(_APPLE, colour, 3.4)
    pen.solid("M1,-31 Q8,-48 28,-43 Q22,-25 1,-31 Z", LEAF, 2.4)
    return pen.shine("M-25,2 Q-26,-12 -16,-16", 6)


def sparkle(pen: Pen, colour: str = WHITE) -> Pen:
    return pen.flat("M0,-42 Q6,-6 42,0 Q6,6 0,42 Q-6,6 -42,0 Q-6,-6 0,-42 Z", colour, 3)


def golden_apple(pen: Pen) -> Pen:
    apple(pen.glow(0, 0, 50, "#fff6a0"), GOLD)
    with pen.at(28, 20, 0.42):
        return sparkle(pen)


def gem(pen: Pen) -> Pen:
    pen.shadow(19, 35).flat("M0,29 L-28,-7 L-15,-24 L15,-24 L28,-7 Z", "#2fb8f0")
    pen.fill("M-28,-7 L-15,-24 L15,-24 L28,-7 Z", "#9be6ff").fill(
        "M0,29 L11,-7 L28,-7 Z", "#1e8fdc"
    )
    return pen.fill("M-11,-7 L0,-24 L11,-7 Z", WHITE).fill("M0,29 L-11,-7 L11,-7 Z", "#62d2fb")


def key(pen: Pen) -> Pen:
    teeth = thick("M-8,0 L32,0 L32,14 M18,0 L18,11", 9)
    with pen.at(turn=-20):
        pen.solid(without(joined(oval(-19, 0, 17), teeth), oval(-20, 0, 8)), GOLD)
        return pen.shine("M-31,-5 Q-28,-12 -21,-13", 3)


def door(pen: Pen) -> Pen:
    pen.shadow(40, 39).solid(arch(0, -42, 39, 37), STONE).flat(arch(0, -32, 39, 27), "#b0662f", 2)
    with pen.inside(arch(0, -32, 39, 27)):
        pen.line("M-10,-34 L-10,40 M10,-34 L10,40", "#7d421e", 2)
        pen.line("M-30,-10 L30,-10 M-30,27 L30,27", IRON, 5)
    pen.solid(oval(0, 8, 14), GOLD, 2.2)
    return pen.fill(joined(oval(0, 4, 5), "M0,4 L5,17 L-5,17 Z"), INK)


def ice(pen: Pen, glints: int = 0) -> Pen:
    sheet = box(-48, -48, 48, 48, 10)
    pen.fill(box(-50, -50, 50, 50), "#d9f4ff").fill(sheet, ("#96dcfa", "#6cc1f3"))
    marks = (
        "M-30,-8 L-8,-30 M-22,4 L-12,-6",
        "M8,30 L30,8 M-28,-18 L-20,-26",
        "M-10,18 L20,-12 M8,20 L18,10",
    )
    return pen.line(marks[glints], "#ffffffa0", 4.5)


def portal(pen: Pen, number: int, radius: float) -> Pen:
    """Pairs are told by their number as well as their colour."""
    colour = PORTALS[(number - 1) % len(PORTALS)]
    with pen.at(size=radius / 40):
        pen.solid(oval(0, 0, 39), lighter(colour, 0.15), 2.6)
        pen.fill(oval(0, 0, 31), darker(colour, 0.62)).glow(0, 0, 31, darker(colour, 0.15))
        for arm in range(4):
            with pen.at(turn=90 * arm):
                pen.line("M0,-28 Q20,-26 22,-6", clear(lighter(colour, 0.6), 0.8), 3)
        return pen.fill(letters(str(number), 36), WHITE)


def twin(pen: Pen, number: int) -> Pen:
    colour = PORTALS[number - 1]
    pen.flat(thick(oval(0, 0, 42), 5), colour, 1.8)
    for dot in range(number):
        pen.flat(oval(*round_about(40, 0.5 + 0.075 * (dot - (number - 1) / 2)), 7), colour, 2)
    return pen


def toadstool(pen: Pen) -> Pen:
    cap = "M-41,6 C-42,-50 42,-50 41,6 Q0,20 -41,6 Z"
    pen.shadow(28, 40).solid(box(-15, 0, 15, 40, 11), CREAM, 3, "#5f4560").solid(cap, PURPLE)
    for x, y, radius in ((-22, -8, 7), (0, -23, 8), (22, -6, 6)):
        pen.fill(oval(x, y, radius), "#d8ff7a")
    return pen.line("M-9,21 L-3,25 M9,21 L3,25 M-5,33 Q0,29 5,33", INK, 2.6)


def crate(pen: Pen) -> Pen:
    pen.shadow(44, 39).flat(box(-36, -20, 36, 30, 4), darker(WOOD, 0.4))
    for x, y in ((-15, -17), (15, -19)):
        with pen.at(x, y, 0.55):
            apple(pen)
    for top in (-10, 16):
        pen.solid(box(-40, top, 40, top + 23, 4), "#e3a85f", 2.6)
        for side in BOTH:
            pen.fill(oval(side * 31, top + 11, 2.4), BARK)
    return pen


def cargo(pen: Pen, colour: str = "#eab064") -> Pen:
    """A shut crate, for Maze."""
    pen.shadow(40, 33).solid(box(-33, -27, 33, 35, 5), darker(colour, 0.3), 2.8)
    pen.flat(box(-33, -35, 33, 25, 5), colour, 2.8).fill(
        box(-23, -25, 23, 15), darker(colour, 0.22)
    )
    pen.flat(thick("M-21,-23 L21,13 M21,-23 L-21,13", 8), lighter(colour, 0.15), 1.2)
    return pen.line(box(-24, -26, 24, 16), darker(colour, 0.45), 2)


def _plate(pen: Pen) -> Pen:
    """It is wider than whatever stands on it."""
    pen.flat(box(-42, -40, 42, 42, 16), darker(RED, 0.25), 2.4).fill(box(-42, -40, 42, 35, 16), RED)
    pen.fill(box(-33, -31, 33, 27, 10), lighter(RED, 0.62))
    return pen.line(oval(0, -2, 19), RED, 5).fill(oval(0, -2, 8), RED)


def _gate(pen: Pen, is_shut: bool) -> Pen:
    """Bars in the plates' colour. They sink into their sockets."""
    pen.line(box(-40, -39, 40, 41, 9), clear(RED, 0.55), 3)
    for x in (-27, -9, 9, 27):
        pen.flat(oval(x, 31, 7.5, 5), "#5a4a66", 1.4)
        if is_shut:
            pen.solid(f"M{x - 5},31 L{x - 5},-27 L{x},-40 L{x + 5},-27 L{x + 5},31 Z", RED, 2.4)
    for y in (-19, 11) if is_shut else ():
        pen.solid(box(-38, y - 4, 38, y + 5, 3), IRON, 2.2)
    return pen


def boulder(pen: Pen) -> Pen:
    rock = rounded("M-41,34 L-36,0 L-12,-38 L12,-36 L34,-2 L41,34 Z", 4)
    pen.shadow(46, 38).solid(rock, "#949bb4").fill("M-30,0 L-10,-34 L10,-32 L0,-8 Z", "#ffffff50")
    return pen.line("M33,4 L17,9 L12,22", "#4f5570", 3)


def dashed(pen: Pen, colour: str) -> Pen:
    for quarter in range(4):
        with pen.at(turn=90 * quarter):
            pen.line(_DASHES, WHITE, 10).line(_DASHES, colour, 6)
    return pen


def hoofprint(pen: Pen) -> Pen:
    dashed(pen, RED)
    for side in BOTH:
        toe = f"M-20,{side * 5} L-20,{side * 19} Q8,{side * 28} 25,{side * 6} Z"
        pen.flat(toe, darker(RED, 0.1), 2)
    return pen


def badge(pen: Pen, colour: str, mark: str) -> Pen:
    """A hint: a white mark on a disc."""
    pen.line(oval(0, 0, 27), WHITE, 12).solid(oval(0, 0, 27), colour, 2.4)
    return pen.line(mark, WHITE, 7.5)


def crash(pen: Pen) -> Pen:
    return pen.flat(star(45, 24, 8), RED, 2.6).fill(star(29, 15, 8), "#ffe866")


def reverse(pen: Pen) -> Pen:
    for side, colour in ((1, BLUE), (-1, GOLD)):
        with pen.at(side * 8, -side * 20, 1, 0, side):
            pen.solid(_ARROW, colour)
    return pen


def _goal(wave: float) -> Pen:
    pen = Pen(zoom=2.24)
    with pen.at(1, 3, 0.86):
        return flag(pen, wave=wave)


def _plain(colour: str) -> Pen:
    return Pen(zoom=0.64).fill(box(-50, -50, 50, 50), colour)


def _maze() -> dict[str, Pen]:
    art = {
        "gem": gem(Pen()),
        "key": key(Pen()),
        "door": Pen(),
        "crate": cargo(Pen()),
        "plate": _plate(Pen()),
        "gate": _gate(Pen(), is_shut=True),
        "gate_open": _gate(Pen(), is_shut=False),
        "start": Pen().fill(oval(0, 0, 22), "#f08a3c").fill(oval(0, 0, 12), "#ffe3b8"),
        "trail": _plain("#f08a3c"),
        "trail_dim": _plain("#8d6a4a48"),
        "shortest": _plain("#35c46f70"),
        "lines": Pen().line(box(-50, -50, 50, 50), "#3a2a501c", 3),
        "hint": Pen().flat(thick("M-8,-17 L9,0 L-8,17", 11), "#ffb21c", 2.6),
        "hint_move": badge(Pen(), GOOD, "M-4,-12 L8,0 L-4,12"),
        "hint_back": badge(Pen(), GOOD, "M-4,-14 L-12,-6 L-4,2 M-10,-6 L3,-6 C17,-6 17,13 0,13"),
    }
    with art["door"].at(0, 0, 0.88):
        door(art["door"])
    art["goal_locked"] = locked = Pen()
    with locked.at(1, 3, 0.86):
        flag(locked, STONE)
    with locked.at(12, 16, 0.52):
        padlock(locked)
    art["wait"] = wait = Pen().solid(oval(26, -26, 20), CREAM, 2.4, BARK)
    wait.flat("M18,-37 L34,-37 L18,-15 L34,-15 Z", GOLD, 1.6)
    for number, way in enumerate(("right", "down", "left", "up")):
        art[f"arrow_{way}"] = pen = Pen().solid(box(-36, -36, 36, 36, 13), "#5c5f96", 2.4)
        with pen.at(0, -2, 0.92, 90 * number):
            pen.fill(_ARROW, "#ffe066")
    return art | {f"portal_{number}": portal(Pen(), number, 37) for number in range(1, 10)}


def _snake() -> dict[str, Pen]:
    art = {
        "food": apple(Pen()),
        "golden": golden_apple(Pen()),
        "toadstool": toadstool(Pen()),
        "crate": crate(Pen()),
        "block": boulder(Pen()),
        "block_coming": dashed(Pen(), IRON),
        "hoofprint": hoofprint(Pen()),
        "crash": crash(Pen()),
        "reverse": reverse(Pen()),
        "key": key(Pen()),
        "gate": Pen().solid(oval(0, 0, 11, 46), PURPLE).fill(oval(0, 0, 5, 36), PINK),
        "door": Pen(),
        "pair": twin(Pen(), 1),
        "toadstool_coming": Pen(),
    }
    with art["door"].at(size=1.1):
        door(art["door"])
    with art["pair"].at(0, -2, 0.7):
        apple(art["pair"])
    with (pen := art["toadstool_coming"]).at(size=0.6), pen.faint(0.55):
        toadstool(pen)
    for number in (1, 2, 3):
        art[f"portal_{number}"] = portal(Pen(), number, 48)
        art[f"twin_{number}"] = twin(Pen(), number)
    return art


def pictures() -> dict[str, Drawing]:
    art: dict[str, Drawing] = {}
    for game, its in (("maze", _maze()), ("snake", _snake())):
        its |= {"ice": ice(Pen()), "ice_v2": ice(Pen(), 1), "ice_v3": ice(Pen(), 2)}
        art |= {f"{game}/{name}": pen for name, pen in its.items()}
    art["maze/goal"] = [(_goal(beat / 8), 100) for beat in range(8)]
    return art
