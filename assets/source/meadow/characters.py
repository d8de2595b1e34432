"""The fox who walks the mazes, the Minotaur, and the mouse that Snake chases."""

from collections.abc import Callable

from assets.source.meadow.pen import (
    BOTH,
    CREAM,
    GOLD,
    INK,
    PINK,
    RED,
    TEAL,
    WHITE,
    Drawing,
    Frames,
    Pen,
    box,
    darker,
    joined,
    oval,
    star,
    thick,
)

FUR, SOCKS = "#fb8b35", "#6b3a2c"
HIDE, FURY, MUZZLE, HORN = "#80506e", "#c9404b", "#eeb39b", "#fff0cc"
_HEAD = (
    "M0,-31 C17,-31 27,-22 29,-11 L36,-2 C30,11 14,16 0,16 "
    "C-14,16 -30,11 -36,-2 L-29,-11 C-27,-22 -17,-31 0,-31 Z"
)
_TAIL = "M6,32 C22,40 43,32 41,6 C32,14 18,10 6,22 Z"
_LEAN = {"walk": 5, "slide": -13, "bump": -7}


def fox(pen: Pen, facing: str = "south", doing: str = "", beat: int = 0) -> Pen:
    """`beat` is the frame of its movement. Standing, it blinks on beat 1."""
    is_sideways = facing == "east"
    stride = (1 - 2 * beat) * (doing in ("walk", "win"))
    pen.shadow(25, 37)
    if doing == "slide" and is_sideways:
        pen.line("M-48,8 L-36,8 M-46,-14 L-38,-14 M-48,32 L-30,32", WHITE, 4)
    lean = _LEAN.get(doing, 0) if is_sideways else 3 * stride
    with pen.at(beat * 2 * (doing == "near"), 28, 0.9, lean), pen.at(0, -28):
        if facing != "north":
            _tail(pen, -1 if is_sideways else 1)
        for side in BOTH:
            apart = 15 if doing == "slide" else 9
            x = side * apart * (stride or 1) * 1.2 if is_sideways else side * apart
            pen.flat(oval(x, 37 - 4 * (side == stride), 7.5, 5), SOCKS, 2.4)
            hand = (27, 12) if doing in ("win", "slide", "bump") else (18, 26)
            pen.flat(thick(f"M{side * 10},19 L{side * hand[0]},{hand[1]}", 9), FUR, 2.4)
        pen.solid(oval(0, 23, 15, 14), FUR, 2.8)
        if facing == "north":
            with pen.at(-12, 6, 0.9):
                _tail(pen, 1)
        else:
            pen.fill(oval(4 * is_sideways, 27, 8, 8), CREAM)
        pen.solid(box(-17, 9, 17, 22, 6), TEAL, 2.4)
        _head(pen, facing, doing, beat)
    return pen


def _tail(pen: Pen, side: int) -> None:
    with pen.at(side=side):
        pen.solid(_TAIL, FUR, 2.8)
        with pen.inside(_TAIL):
            pen.fill("M28,4 L29,17 L34,16 L35,23 L46,20 L46,0 Z", CREAM)


def _head(pen: Pen, facing: str, doing: str, beat: int) -> None:
    turned = 8 * (facing == "east")
    for side in BOTH:
        with pen.at(side * 16 - turned / 4, -22, 1, 28 * (doing in ("near", "lose")), side):
            pen.solid("M-10,-4 Q-2,-20 10,-24 Q17,-10 12,8 Z", FUR, 2.8)
            pen.fill(
                "M-2,-5 Q2,-14 8,-17 Q11,-9 9,0 Z", darker(FUR) if facing == "north" else SOCKS
            )
    pen.solid(_HEAD, FUR, 2.8)
    if facing == "north":
        return
    with pen.at(turned):
        with pen.at(-turned), pen.inside(_HEAD):
            pen.fill(joined(*(oval(turned + side * 20, 10, 23, 14) for side in BOTH)), CREAM)
        for side in BOTH:
            pen.fill(oval(side * 20, 3, 4.5, 3), "#ff8f8f90")
            with pen.at(side * 12.5, -9, side=side):
                _eye(pen, "blink" if beat and not doing else doing)
        pen.fill(oval(0, 1.5, 4.6, 3.4), INK)
        if doing in ("win", "slide"):
            pen.fill("M-6,7 L6,7 Q5,15 0,15 Q-5,15 -6,7 Z", "#a5283d")
        elif doing in ("near", "lose", "bump"):
            pen.fill(oval(0, 10, 3.6, 3), "#a5283d")
        else:
            pen.line("M-6,7 Q-3,10.5 0,7 Q3,10.5 6,7", INK, 1.8)
    if doing == "near":
        pen.flat("M35,-30 Q44,-16 36,-14 Q28,-16 35,-30 Z", "#8fdcff", 1.8)


def _eye(pen: Pen, doing: str) -> None:
    shut = {
        "blink": "M-5,1 Q0,4 5,1",
        "win": "M-5,2 Q0,-6 5,2",
        "bump": "M5,-4 L-4,0 L5,4",
        "lose": "M-4,-4 L4,4 M4,-4 L-4,4",
    }
    if doing in shut:
        pen.line(shut[doing], INK, 3)
    elif doing == "near":
        pen.line(oval(0, 0, 7, 8), INK, 3).fill(oval(0, 0, 7, 8), WHITE).fill(oval(0, 0, 2.8), INK)
    else:
        pen.fill(oval(0, 0, 4.8, 6.4), INK).fill(oval(-0.8, -2.4, 2), WHITE)


def caught(pen: Pen) -> Pen:
    """Small and to one side, so that the Minotaur shows behind it."""
    with pen.at(22, 19, 0.62, 14):
        fox(pen, "south", "lose")
    for x, y in ((4, -6), (22, -16), (42, -4)):
        with pen.at(x, y):
            pen.flat(star(6.5, 3.2), GOLD, 1.4)
    return pen


def ghost(pen: Pen) -> Pen:
    with pen.faint(0.42):
        return fox(pen)


def minotaur(pen: Pen, doing: str = "", beat: int = 0) -> Pen:
    """It glares when it is `near`, snorts at a `bump`, and laughs at a `win`."""
    with pen.at(0, -3, 0.94):
        return _minotaur(pen, doing, beat)


def _minotaur(pen: Pen, doing: str, beat: int) -> Pen:
    hide = FURY if doing in ("near", "bump") else HIDE
    pen.shadow(34, 41)
    for side in BOTH:
        lifted = 5 * (doing in ("walk", "near") and side == 1 - 2 * beat)
        pen.flat(box(side * 13 - 8, 30 - lifted, side * 13 + 8, 43 - lifted, 4), "#453049", 2.4)
    pen.solid(box(-28, 0, 28, 35, 16), darker(hide, 0.1), 2.8)
    for side in BOTH:
        pen.solid(oval(side * 33, 8 if doing in ("win", "bump") else 22, 9, 10), hide, 2.6)
    with pen.at(0, 2 * beat * (doing in ("win", "bump"))):
        for side in BOTH:
            with pen.at(side=side):
                pen.solid("M16,-29 Q36,-25 34,-46 Q52,-22 20,-14 Z", HORN, 2.6, "#6d4a2c")
                pen.flat(oval(30, -9, 9, 5.5), hide, 2.4)
        pen.solid(box(-26, -33, 26, 20, 20), hide, 2.8)
        pen.fill("M-12,-33 Q0,-42 12,-33 L7,-23 L2,-28 L-3,-21 L-7,-28 Z", "#35233d")
        for side in BOTH:
            with pen.at(side * 12, -10, side=side):
                _glare(pen, doing if doing or not beat else "bump")
        pen.solid(box(-20, 0, 20, 24, 12), MUZZLE, 2.4, darker(hide, 0.56))
        for side in BOTH:
            pen.fill(oval(side * 8.5, 8, *((4.4, 5) if doing == "bump" else (3, 3.8))), "#6a2f3f")
        if doing in ("near", "win"):
            pen.flat(box(-12, 16, 12, 23, 3), WHITE, 1.6)
        else:
            pen.solid(thick("M-7,11 C-13,30 13,30 7,11", 3.4), GOLD, 1.4)
    for side in BOTH if doing == "bump" else ():
        with pen.at(side * (25 + 6 * beat), 22 + 5 * beat, 0.9 + 0.25 * beat, side=side):
            pen.flat(joined(oval(0, 0, 7), oval(7, 5, 6), oval(-1, 7, 5)), WHITE, 1.4)
    return pen


def mouse(pen: Pen) -> Pen:
    fur = "#b9b2cf"
    pen.shadow(32, 37).line("M20,28 C46,34 48,10 40,4", "#d9738f", 5)
    pen.solid(oval(0, 12, 29, 26), fur)
    for side in BOTH:
        pen.solid(oval(side * 24, -20, 17), fur).fill(oval(side * 24, -20, 10), PINK)
    pen.fill(oval(0, 8, 26, 20), fur).fill(oval(0, 22, 15, 11), CREAM)
    for side in BOTH:
        with pen.at(side * 11, 6, side=side):
            _eye(pen, "")
            pen.line("M6,14 L22,11 M6,18 L21,21", "#4d4468", 1.8)
    return pen.fill(oval(0, 17, 5, 4), RED).flat(box(-3, 23, 3, 29, 1), WHITE, 1)


def _glare(pen: Pen, doing: str) -> None:
    if doing in ("bump", "win"):
        pen.line("M7,-3 L-5,2 L6,5", INK, 3.2)
        return
    pen.fill("M-7,0 L8,-6 Q10,7 0,7 Q-7,7 -7,0 Z", "#ffe866" if doing == "near" else WHITE)
    pen.fill(oval(-0.5, 2, 3.2, 3.6), INK).line("M-8,-1 L10,-8", INK, 4)


def pictures() -> dict[str, Drawing]:
    def moving(figure: Callable[..., Pen], ms: tuple[int, int], *how: str) -> Frames:
        return [(figure(Pen(zoom=2.24), *how, beat), ms[beat]) for beat in (0, 1)]

    art: dict[str, Drawing] = {
        "maze/player": fox(Pen(zoom=2.56)),
        "maze/player_caught": caught(Pen()),
        "maze/ghost": ghost(Pen()),
        "snake/mouse": mouse(Pen()),
    }
    for facing in ("north", "east", "south"):
        art[f"maze/player_{facing}"] = moving(fox, (2600, 130), facing, "")
        art[f"maze/player_walk_{facing}"] = moving(fox, (110, 110), facing, "walk")
        for doing in ("slide", "bump"):
            art[f"maze/player_{doing}_{facing}"] = fox(Pen(), facing, doing)
    art["maze/player_near"] = moving(fox, (70, 70), "south", "near")
    art["maze/player_win"] = moving(fox, (220, 220), "south", "win")
    for name in ("maze/minotaur", "snake/hunter"):
        art[name] = minotaur(Pen(zoom=2.56))
        for doing, ms in (("walk", 110), ("near", 260), ("bump", 150), ("win", 160)):
            art[f"{name}_{doing}"] = moving(minotaur, (ms, ms), doing)
    return art
