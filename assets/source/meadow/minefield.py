"""Minesweeper's pictures: squares of turf, the sand beneath, and what is buried there."""

from assets.source.meadow import things
from assets.source.meadow.boards import CELL, tuft
from assets.source.meadow.pen import (
    BOTH,
    GOLD,
    INK,
    ORANGE,
    RED,
    WHITE,
    Pen,
    box,
    clear,
    darker,
    letters,
    lighter,
    oval,
    rounded,
    star,
    thick,
)

TURF, SAND = "#8fd355", "#f8e7c0"
CLUES = ("#1763d6", "#1c7a2e", "#cf2536", "#7233bf", "#94490c", "#06747c", INK, "#62607a")
_TICK, _CROSS = "M-13,1 L-4,10 L13,-10", "M-24,-24 L24,24 M24,-24 L-24,24"


def turf(colour: str = TURF, blade: tuple[int, int] | None = None) -> Pen:
    pen = Pen().fill(CELL, "#55a542").fill(box(-48, -47, 48, 49, 13), darker(colour, 0.17))
    pen.fill(box(-48, -48, 48, 38, 13), (lighter(colour, 0.2), colour))
    pen.line("M-36,-42 L36,-42", clear(lighter(colour, 0.7), 0.6), 3)
    if blade:
        with pen.at(*blade, 0.9):
            tuft(pen, darker(colour, 0.09))
    return pen


def _flat(colour: str, lines: float = 0.11) -> Pen:
    return Pen().fill(CELL, darker(colour, lines)).fill(box(-47, -47, 47, 47, 5), colour)


def mine(pen: Pen, colour: str = "#474463") -> Pen:
    pen.solid(rounded(star(31, 19, 8), 2.5), darker(colour, 0.1), 2.4).solid(
        oval(0, 0, 24), colour, 2.4
    )
    for side in BOTH:
        with pen.at(side * 9, -2, side=side):
            pen.fill("M-6,-1 L6,-6 Q8,6 0,6 Q-6,6 -6,-1 Z", WHITE).fill(oval(-1, 2, 2.4), INK)
    return pen.shine("M-15,-12 Q-11,-18 -4,-19", 3.4)


def _outline(colour: str, pen: Pen | None = None) -> Pen:
    square = box(-44, -44, 44, 44, 12)
    return (pen or Pen()).line(square, WHITE, 11).line(square, colour, 6.5)


def face(mood: str) -> Pen:
    """A sunflower."""
    pen = Pen()
    with pen.at(size=0.9 if mood == "pressed" else 1):
        for petal in range(10):
            with pen.at(turn=36 * petal):
                pen.flat(oval(0, -34, 9.5, 12), "#c9c0b0" if mood == "lost" else ORANGE, 2.2)
        pen.solid(oval(0, 0, 31), "#ffdb4d", 2.4)
        for side in BOTH:
            with pen.at(side * 11.5, -6):
                if mood == "lost":
                    pen.line("M-5,-5 L5,5 M5,-5 L-5,5", INK, 3.6)
                elif mood == "won":
                    pen.fill("M-12,-6 L12,-6 Q11,9 0,9 Q-11,9 -12,-6 Z", INK).shine(
                        "M-5,0 L-2,-2", 2
                    )
                else:
                    pen.fill(oval(0, 0, 4.4, 6), INK).fill(oval(-1, -2, 1.7), WHITE)
        if mood == "surprised":
            return pen.fill(oval(0, 14, 6, 7), INK)
        return pen.line("M-10,18 Q0,8 10,18" if mood == "lost" else "M-12,9 Q0,23 12,9", INK, 4)


def pictures() -> dict[str, Pen]:
    art = {
        "cover": turf(),
        "cover_v2": turf(lighter(TURF, 0.07)),
        "cover_v3": turf(blade=(18, 20)),
        "cover_v4": turf(darker(TURF, 0.025)),
        "cover_v5": turf(lighter(TURF, 0.04), (-18, -8)),
        "cover_flat": _flat(TURF, 0.36),
        "hover": Pen().fill(box(-48, -48, 48, 44, 13), "#ffffff60"),
        "pressed": _flat(darker(SAND, 0.08)),
        "open": _flat(SAND),
        "flag": Pen(),
        "wrong_flag": Pen(),
        "mine": mine(Pen().shadow(28, 32)),
        "exploded": mine(things.crash(Pen().fill(box(-48, -48, 48, 48, 5), "#ff9d7a"))),
        "question": Pen().flat(letters("?", 70), WHITE),
        "cursor": _outline(INK),
        "start": Pen().solid(rounded(star(37, 18), 3), GOLD, 4),
        "hint_clue": Pen().flat(thick(oval(0, 0, 41), 11), "#ff8a1e", 3.2),
        "hint_safe": things.badge(Pen(), things.GOOD, _TICK),
        "hint_mine": _outline(RED, Pen().fill(box(-44, -44, 44, 44, 12), "#ffe1d6")),
        "hint_slip": Pen().flat(thick(_CROSS, 10), RED, 2.4),
        "hint_known": Pen(),
        "hint_supposed": things.badge(Pen(), RED, "").fill(letters("?", 50), WHITE),
        "hint_if_safe": Pen().flat(thick(_TICK, 9), WHITE, 2.6),
        "hint_if_mine": Pen(),
        "counter": Pen(zoom=0.08),
        "face": face(""),
    }
    with art["flag"].at(3, -3, 0.9):
        things.flag(art["flag"])
    with (pen := art["wrong_flag"]).at(3, 0, 0.85), pen.faint(0.6):
        things.flag(pen)
    pen.flat(thick(_CROSS, 8), INK, 1)
    with (pen := art["hint_mine"]).at(size=0.9):
        mine(pen)
    with (pen := art["hint_known"]).at(0, -4), pen.faint(0.7):
        mine(pen)
    with (pen := art["hint_if_mine"]).at(0, -4, 0.85):
        mine(pen, RED)
    art |= {f"face_{mood}": face(mood) for mood in ("surprised", "won", "lost", "pressed")}
    for clue, colour in enumerate(CLUES, 1):
        art[str(clue)] = Pen().fill(letters(str(clue), 78), colour)
    for digit in range(10):
        art[f"digit_{digit}"] = Pen(56, 100).fill(letters(str(digit), 86), INK)
    return {f"mines/{name}": pen for name, pen in art.items()}
