"""The types that describe a board for printing, as lines and filled shapes."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from components.grid import Point
from game.core.jobs import Job
from game.core.options import Setup
from game.core.words import N_

Stroke = tuple[list[Point], float, str]
"""A line to draw: its points, width and colour. A width of 0 makes it a filled shape."""

INK, PAPER, THIN = "#000000", "#ffffff", 0.05
RISING, MIXED = N_("rising"), N_("mixed")
YOUNGEST, OLDEST = 3, 99


def circle(x: float, y: float, radius: float, start: int = 0) -> list[Point]:
    """Points round a circle, clockwise from `start` degrees."""
    angles = (math.radians(degrees) for degrees in range(start, 361, 15))
    return [
        (round(x + radius * math.cos(a), 3), round(y + radius * math.sin(a), 3)) for a in angles
    ]


def oval(x: float, y: float, across: float, down: float, turn: float = 0) -> list[Point]:
    """Points round an oval that is turned clockwise by some degrees."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    flat = ((a * across, b * down) for a, b in circle(0, 0, 1))
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in flat]


class Sheet(Struct, frozen=True):
    """One board, ready to print. Positions are in cells from the top left of its drawing."""

    width: float
    height: float
    strokes: Sequence[Stroke]
    answer: Sequence[Stroke]
    """The whole drawing again, with the solution added."""
    grade: str
    rules: str
    moves: str = ""
    """The solution in words or symbols, to print under the answer."""


SizeMm = tuple[float, float]
"""The width and the height that a board may take up, in millimetres."""


class Order(Struct, frozen=True):
    """The boards that a booklet is to have."""

    options: Mapping[str, Any]
    """Board options, with a seed. The difficulty may be `RISING`, and a shape `MIXED`."""
    count: int
    ages: tuple[int, int] | None = None
    """The ages that the first board and the last are for."""
    names: Sequence[str] = ()
    """If given, there is one board for each, in the shape of that name."""


class Printing(Struct, frozen=True):
    sheet: Callable[[Any, Any, SizeMm], Job[Sheet]]
    """Draws a setup's layout. Raises `GridcadeError` for one that does not work on paper."""
    series: Callable[[Order, SizeMm], Job[list[tuple[Setup, Any]]]]
    """Makes a booklet's setups and layouts."""
    kinds: Mapping[str, Mapping[str, Any]]
    """The kinds of booklet that the window offers: a name and the options for each."""
    difficulties: tuple[str, ...]
