"""The types that describe a board for printing, as lines and filled shapes."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.core.jobs import Job
from game.core.options import Setup
from game.core.words import N_

Point = tuple[float, float]
Stroke = tuple[list[Point], float, str]
"""A line to draw: its points, width and colour. A width of 0 makes it a filled shape."""

INK, PAPER, THIN = "#000000", "#ffffff", 0.05
RISING = N_("rising")


def circle(x: float, y: float, radius: float, start: int = 0) -> list[Point]:
    """Points round a circle, clockwise from `start` degrees."""
    angles = (math.radians(degrees) for degrees in range(start, 361, 15))
    return [
        (round(x + radius * math.cos(a), 3), round(y + radius * math.sin(a), 3)) for a in angles
    ]


class Sheet(Struct, frozen=True):
    """One board, ready to print. Positions are in cells from its top left."""

    width: int
    height: int
    margin: float
    """The space, in cells, that the drawing needs on every side."""
    strokes: Sequence[Stroke]
    answer: Sequence[Stroke]
    """The whole drawing again, with the solution added."""
    grade: str
    rules: str
    moves: str = ""
    """The solution in words or symbols, to print under the answer."""


class Printing(Struct, frozen=True):
    sheet: Callable[[Any], Job[Sheet]]
    """Draws a layout. Raises `GridcadeError` for one that does not work on paper."""
    series: Callable[[Mapping[str, Any], int, tuple[float, float]], Job[list[tuple[Setup, Any]]]]
    """Makes setups and layouts, given options with a seed, a count, and each one's space in mm."""
    kinds: Mapping[str, Mapping[str, Any]]
    """The kinds of booklet that the window offers: a name and the options for each."""
    difficulties: tuple[str, ...]
