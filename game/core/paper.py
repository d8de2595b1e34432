"""A board as ink on paper."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.core.jobs import Job
from game.core.options import Setup
from game.core.words import N_

Point = tuple[float, float]
Stroke = tuple[list[Point], float, str]
"""Points, a width and a colour. With no width, a filled shape."""

INK, PAPER, THIN = "#000000", "#ffffff", 0.05
RISING = N_("rising")


def circle(x: float, y: float, radius: float, start: int = 0) -> list[Point]:
    """Points round a circle, clockwise from `start` degrees."""
    angles = (math.radians(degrees) for degrees in range(start, 361, 15))
    return [
        (round(x + radius * math.cos(a), 3), round(y + radius * math.sin(a), 3)) for a in angles
    ]


class Sheet(Struct, frozen=True):
    """In cells from its top left."""

    width: int
    height: int
    margin: float
    """The room that it needs on every side."""
    strokes: Sequence[Stroke]
    answer: Sequence[Stroke]
    """All of it again, with its solution."""
    grade: str
    rules: str
    moves: str = ""
    """The solution in words or signs, for under the answer."""


class Printing(Struct, frozen=True):
    sheet: Callable[[Any], Job[Sheet]]
    """Given a layout. Raises `GridcadeError` for one that does not work on paper."""
    series: Callable[[Mapping[str, Any], int, tuple[float, float]], Job[list[tuple[Setup, Any]]]]
    """Setups and layouts, given options with a seed, a count, and each one's room in mm."""
    kinds: Mapping[str, Mapping[str, Any]]
    """What the window offers: a name and the options for each."""
    difficulties: tuple[str, ...]
