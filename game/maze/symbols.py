"""The things in a maze as ink on paper: strokes and shapes in a cell one unit across."""

import math

from game.core.paper import Point as Point
from game.core.paper import Stroke as Stroke
from game.maze.legend import ARROWS, DOOR, GEM, GOAL, ICE, KEY, MINOTAUR, PORTALS, START

INK, PAPER, FROST = "#000000", "#ffffff", "#d9ecf7"
THIN = 0.05

_NUMERALS = ("igh", "abdcef", "abdc dfe", "acd bf", "bacdfe", "baefdc", "abf", "abfea cd", "efbacd")
"""From 1, as runs through the corners of a square 8: `a` to `f` in reading order."""
_CORNERS = dict(
    zip("abcdef", ((x, y) for y in (0.34, 0.5, 0.66) for x in (0.41, 0.59)), strict=True)
) | {"g": (0.5, 0.34), "h": (0.5, 0.66), "i": (0.42, 0.41)}


def circle(x: float, y: float, radius: float, start: int = 0) -> list[Point]:
    angles = (math.radians(degrees) for degrees in range(start, 361, 15))
    return [
        (round(x + radius * math.cos(a), 3), round(y + radius * math.sin(a), 3)) for a in angles
    ]


def _arrows() -> dict[str, list[Stroke]]:
    points = [(0.24, 0.44), (0.5, 0.44), (0.5, 0.3), (0.78, 0.5)]
    points += [(x, 1 - y) for x, y in points[-2::-1]]
    found: dict[str, list[Stroke]] = {}
    for mark in sorted(ARROWS, key=">v<^".index):
        found[mark], points = [(points, 0, INK)], [(1 - y, x) for x, y in points]
    return found


def _portal(digit: str) -> list[Stroke]:
    runs = [[_CORNERS[corner] for corner in run] for run in _NUMERALS[int(digit) - 1].split()]
    return [(points, THIN, INK) for points in (circle(0.5, 0.5, 0.33), *runs)]


def _minotaur() -> list[Stroke]:
    half = [(0.5, 0.33), (0.32, 0.33), (0.2, 0.13), (0.17, 0.38), (0.29, 0.48), (0.38, 0.84)]
    head = [*half, *((1 - x, y) for x, y in half[::-1])]
    spots = ((0.41, 0.5, 0.045), (0.59, 0.5, 0.045), (0.45, 0.75, 0.025), (0.55, 0.75, 0.025))
    return [(head, 0, INK), *((circle(*spot), 0, PAPER) for spot in spots)]


PAWN: list[Stroke] = [
    (circle(0.5, 0.5, 0.28), 0, INK),
    *((circle(x, 0.46, 0.05), 0, PAPER) for x in (0.41, 0.59)),
]
"""The start of a puzzle, where the usual triangle could be taken for an arrow."""
SYMBOLS: dict[str, list[Stroke]] = {
    START: [([(0.28, 0.24), (0.78, 0.5), (0.28, 0.76)], 0, INK)],
    GEM: [([(0.5, 0.2), (0.76, 0.5), (0.5, 0.8), (0.24, 0.5)], 0, INK)],
    GOAL: [([(0.28, 0.8), (0.28, 0.18), (0.8, 0.37), (0.36, 0.55), (0.36, 0.8)], 0, INK)],
    ICE: [([(0.28, 0.52), (0.52, 0.28)], 0.025, INK), ([(0.48, 0.72), (0.72, 0.48)], 0.025, INK)],
    KEY: [
        (circle(0.31, 0.5, 0.12), 0.07, INK),
        ([(0.43, 0.5), (0.79, 0.5), (0.79, 0.64)], 0.07, INK),
        ([(0.65, 0.5), (0.65, 0.62)], 0.07, INK),
    ],
    DOOR: [
        ([(0.24, 0.8), *circle(0.5, 0.45, 0.26, 180), (0.76, 0.8), (0.24, 0.8)], THIN, INK),
        (circle(0.5, 0.47, 0.07), 0, INK),
        ([(0.5, 0.47), (0.56, 0.67), (0.44, 0.67)], 0, INK),
    ],
    MINOTAUR: _minotaur(),
    **_arrows(),
    **{digit: _portal(digit) for digit in PORTALS},
}
