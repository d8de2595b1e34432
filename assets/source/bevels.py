"""What the classic pack draws differently: bevelled tiles, square numerals and LED counters."""

from assets.source import shapes
from assets.source.sketch import Sketch
from assets.source.themes import CLASSIC

GREY, SHADOW, LIGHT = "#c0c0c0", "#808080", "#ffffff"
LIT, UNLIT = "#ff1a1a", "#3a0000"

# Each digit's lit bars: top, upper right, lower right, bottom, lower left, upper left, middle.
SEGMENTS = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")
NUMERALS = """
    ..##.. .####. #####. ##..## ###### .####. ###### .####.
    .###.. ##..## ....## ##..## ##.... ##.... ....## ##..##
    ..##.. ....## ....## ##..## #####. #####. ....## ##..##
    ..##.. ..###. .####. ###### ....## ##..## ...##. .####.
    ..##.. .##... ....## ....## ....## ##..## ...##. ##..##
    ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..##
    ###### ###### #####. ....## .####. .####. ..##.. .####.
"""


def pictures() -> dict[str, Sketch]:
    art = {
        "cover": _raised(GREY),
        "hover": _raised("#d2d2d2"),
        "pressed": _sunken(GREY),
        "open": _sunken(GREY),
        "exploded": shapes.mine(_sunken(CLASSIC.bad), "#000000", LIGHT),
        "mine": shapes.mine(Sketch(), "#000000", LIGHT),
        "hint_clue": shapes.ring(0.46, 0.09, "#b000b0"),
        "wrong_flag": shapes.cross(
            shapes.mine(Sketch(), "#000000", LIGHT), 0.32, 0.09, CLASSIC.bad
        ),
        "cursor": shapes.frame("#00007b", 0.09, 0),
    }
    for mood in ("", "surprised", "won", "lost", "pressed"):
        button = _sunken(GREY) if mood == "pressed" else _raised(GREY, 1 / 16)
        face = shapes.face(button.disc(0.5, 0.5, 0.425, "#000000"), mood, CLASSIC.face, "#000000")
        art[f"face_{mood}".rstrip("_")] = face
    rows = [line.split() for line in NUMERALS.strip().splitlines()]
    for digit, colour in enumerate(CLASSIC.clues, 1):
        art[str(digit)] = _blocks([row[digit - 1] for row in rows], colour)
    art |= {f"digit_{digit}": _led(lit) for digit, lit in enumerate(SEGMENTS)}
    return {f"mines/{name}": sketch for name, sketch in art.items()}


def _raised(colour: str, edge: float = 1 / 8) -> Sketch:
    sketch = Sketch(SHADOW).shape([(0, 0), (1, 0), (0, 1)], LIGHT)
    return sketch.box(edge, edge, 1 - edge, 1 - edge, colour)


def _sunken(colour: str) -> Sketch:
    return Sketch(SHADOW).box(1 / 24, 1 / 24, 1, 1, colour)


def _blocks(rows: list[str], colour: str) -> Sketch:
    sketch, size = Sketch(), 1 / 12
    for y, row in enumerate(rows):
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            left, top = (x + 3.25) * size, (y + 2.75) * size
            sketch.box(left, top, left + size, top + size, colour)
    return sketch


def _led(lit: str) -> Sketch:
    left, right, top, middle, bottom = 0.11, 0.45, 0.12, 0.5, 0.88
    bars = {
        "a": (left, top, right, top),
        "b": (right, top, right, middle),
        "c": (right, middle, right, bottom),
        "d": (left, bottom, right, bottom),
        "e": (left, middle, left, bottom),
        "f": (left, top, left, middle),
        "g": (left, middle, right, middle),
    }
    sketch, half, gap = Sketch("#000000", aspect=0.56), 0.055, 0.012
    for name, (x1, y1, x2, y2) in bars.items():
        dx, dy = (1, 0) if y1 == y2 else (0, 1)
        x1, y1, x2, y2 = x1 + dx * gap, y1 + dy * gap, x2 - dx * gap, y2 - dy * gap
        one_side = [(x1 + half, y1 + half), (x2 + (dy - dx) * half, y2 + (dx - dy) * half)]
        other_side = [(x2 - half, y2 - half), (x1 + (dx - dy) * half, y1 + (dy - dx) * half)]
        sketch.shape([(x1, y1), *one_side, (x2, y2), *other_side], LIT if name in lit else UNLIT)
    return sketch
