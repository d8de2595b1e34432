"""The four snakes. Each is told by its pattern as well as its colour."""

import math

from assets.source.meadow.pen import (
    BLUE,
    BOTH,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    WHITE,
    Pen,
    Shape,
    box,
    darker,
    joined,
    lighter,
    mix,
    oval,
    polygon,
    rounded,
    thick,
)

HALF = 32
"""Half of the body's thickness, inside its edge."""
EDGE = 4
SHADOW = "#1c143040"
SNAKES = {
    "": (BLUE, "#dff1ff", rounded("M-15,0 L0,-11 L15,0 L0,11 Z", 2)),
    "_2": (PURPLE, "#fff08a", joined(oval(-14, -9, 8), oval(14, 9, 8))),
    "_3": (ORANGE, "#7d3410", thick("M-7,-17 L7,0 L-7,17", 10)),
    "_4": (PINK, "#ffffff", thick("M-18,0 L18,0", 11)),
}
"""By the ending of its pictures' names: a snake's colour, and its spots' colour and shape."""


def _half_width(x: float) -> float:
    """How far the ribbon reaches from its middle line: a tail, plain body, and then a meal."""
    tail = 0.16 + 0.84 * math.sin(min(1, max(0, x - 16) / 205) * math.pi / 2)
    meal = 9 * math.sin(math.pi * (x - 400) / 100) ** 2 * (400 < x < 500)
    return HALF * tail + meal


def _body(pen: Pen, colour: str, start: int, end: int, shadow: str = "#00000000") -> Pen:
    def outline(share: float) -> Shape:
        top = [(x, -share * _half_width(x)) for x in range(start, end + 1, 2)]
        return polygon([*top, *((x, -y) for x, y in reversed(top))])

    pen.line(outline(1), shadow, 14, 2.5)
    pen.flat(outline(1), colour, EDGE).fill(outline(1), darker(colour, 0.13))
    return pen.fill(outline(0.72), colour).fill(outline(0.42), lighter(colour, 0.14))


def ribbon(colour: str, spot_colour: str, spot: Shape) -> Pen:
    pen = Pen(600, 100, 1.6)
    with pen.at(-300):
        with pen.inside(box(0, -50, 500, 50)):
            _body(pen, colour, 16, 520, SHADOW)
        with pen.at(550):
            return pen.fill(spot, spot_colour)


def stretch(colour: str, spot_colour: str, spot: Shape) -> Pen:
    """The plain `body`, for a pack that builds on this one and has a `tail` of its own."""
    pen = Pen(100, 2 * (HALF + EDGE))
    with pen.at(-340):
        _body(pen, colour, 280, 400)
    return pen.fill(spot, spot_colour)


def tail(colour: str) -> Pen:
    shape = f"M6,-{HALF} Q-36,-30 -66,0 Q-36,30 6,{HALF}"
    pen = Pen(150, zoom=1.28)
    with pen.inside(box(-75, -75, 3, 75)):
        return pen.flat(shape, colour, EDGE)


def head(pen: Pen, colour: str, mood: str = "") -> Pen:
    """Facing right. The moods are `left`, `right`, `open` and `crashed`."""
    edge, nose = darker(colour, 0.56), 40 if mood == "crashed" else 54
    if mood in ("", "crashed"):
        with pen.at(nose - 8, turn=40 * (mood == "crashed")):
            pen.line("M0,0 L14,0 L20,-5 M14,0 L20,5", darker(RED, 0.1), 4.6)
    if mood == "open":
        jaw = oval(28, 0, 36, 40)
        pen.flat(jaw, darker(colour, 0.13), EDGE).fill(oval(30, 0, 28, 32), "#7a1636")
        pen.fill(oval(38, 0, 16, 13), "#ff7d96")
        nose = 28
    skull = f"M-40,-26 C-30,-48 6,-48 {nose - 14},-28 C{nose + 4},-16 {nose + 4},16 {nose - 14},28 "
    skull += "C6,48 -30,48 -40,26 Q-47,0 -40,-26 Z"
    for side in BOTH if mood == "open" else ():
        pen.fill(f"M20,{side * 25} L40,{side * 19} L22,{side * 11} Z", WHITE)
    pen.flat(skull, colour, EDGE).fill(skull, darker(colour, 0.1))
    with pen.inside(skull):
        pen.fill(oval(nose - 52, 0, 48, 33), mix(colour, lighter(colour), 0.5))
    gaze = {"left": -6, "right": 6}.get(mood, 0)
    for side in BOTH:
        pen.fill(oval(nose - 12, side * 10, 3.2, 2.4), edge)
        with pen.at(-10 if mood == "open" else -4, side * 23):
            pen.line(oval(0, 0, 18), edge, 7).fill(oval(0, 0, 18), WHITE)
            if mood == "crashed":
                pen.line("M-7,-7 L7,7 M7,-7 L-7,7", INK, 5)
            else:
                x, y = 6 - abs(gaze) / 2, gaze or -side
                pen.fill(oval(x, y, 10), INK).fill(oval(x - 2, y - 4, 3.6), WHITE)
    return pen


def portrait(colour: str, spot_colour: str) -> Pen:
    """Sitting up in its coils, to stand for a player."""
    pen = Pen(zoom=2.56).shadow(42, 39)
    pen.solid(thick("M26,34 Q46,34 43,16", 8), colour, 2.6)
    for half, top in ((37, 22), (29, 8)):
        pen.solid(box(-half, top, half, top + 19, 9.5), colour, 2.6)
        for x in (-half * 0.55, 0, half * 0.55):
            pen.fill(oval(x, top + 9, 4.5, 3), spot_colour)
    pen.solid(box(-9, -14, 11, 14, 9), colour, 2.6).solid(oval(0, -19, 26, 18), colour, 2.6)
    pen.line("M3,-10 L4,-2 L0,3 M4,-2 L9,2", RED, 2.8).line("M-12,-14 Q0,-5 13,-14", INK, 2.4)
    for side in BOTH:
        pen.fill(oval(side * 12, -33, 11), WHITE).line(
            oval(side * 12, -33, 11), darker(colour, 0.56), 2.6
        )
        pen.fill(oval(side * 11, -32, 5.6), INK).fill(oval(side * 11 - 2, -34.5, 2), WHITE)
    return pen


def pictures() -> dict[str, Pen]:
    art = {}
    for ending, (colour, spot_colour, spot) in SNAKES.items():
        art[f"snake/ribbon{ending}"] = ribbon(colour, spot_colour, spot)
        art[f"snake/body{ending}"] = stretch(colour, spot_colour, spot)
        art[f"snake/tail{ending}"] = tail(colour)
        art[f"snake/head{ending}_portrait"] = portrait(colour, spot_colour)
        names = {"": f"head{ending}", "crashed": f"head_crashed{ending}"}
        for mood in ("", "left", "right", "open", "crashed"):
            name = names.get(mood, f"head{ending}_{mood}")
            art[f"snake/{name}"] = head(Pen(138, zoom=1.6), colour, mood)
    return art
