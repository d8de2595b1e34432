"""Portals: pairs of cells, each of which puts the player on the other."""

from components.looks import Layer
from components.traits import Warp
from game.core.legend import Thing
from game.core.paper import INK, THIN, Stroke, circle
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import REST, PureRule
from systems.mechanics.warping import WarpingSystem
from systems.pipeline import Pipeline

PORTALS = "123456789"
_NUMERALS = ("igh", "abdcef", "abdc dfe", "acd bf", "bacdfe", "baefdc", "abf", "abfea cd", "efbacd")
"""How to draw 1 to 9, as lines through the corners of a square 8: `a` to `f` in reading order."""
_CORNERS = dict(
    zip("abcdef", ((x, y) for y in (0.34, 0.5, 0.66) for x in (0.41, 0.59)), strict=True)
) | {"g": (0.5, 0.34), "h": (0.5, 0.66), "i": (0.42, 0.41)}


class PortalRule(PureRule):
    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        digit = self.marks[cell]
        return next(c for c, mark in self.marks.items() if mark == digit and c != cell), REST, flags


def _thing(pair: int) -> Thing:
    line = N_("A portal puts you on the other one with its number.")
    return Thing(N_("Portal"), line, f"maze/portal_{pair}", Layer.FLOOR, lambda: (Warp(pair),))


def _symbol(numeral: str) -> list[Stroke]:
    runs = [[_CORNERS[corner] for corner in run] for run in numeral.split()]
    return [(points, THIN, INK) for points in (circle(0.5, 0.5, 0.33), *runs)]


MECHANIC = Mechanic(
    name=N_("portals"),
    number=2,
    things={digit: _thing(int(digit)) for digit in PORTALS},
    systems=Pipeline(react=(WarpingSystem,)),
    rule=PortalRule,
    placing=Placing(
        lambda room: 2 * PORTALS[: min(1 + room.share // 16, 5)],
        points=lambda mark, has_moved, has_changed: 5 * has_moved,
    ),
    example="""
        +-+-+-+-+-+
        |S  |1   2|
        + + +-+-+-+
        |   |     |
        + + + + + +
        |  1|2   G|
        +-+-+-+-+-+
    """,
    is_paired=True,
    symbols=dict(zip(PORTALS, map(_symbol, _NUMERALS), strict=True)),
    on_paper=N_("A number jumps you to its twin."),
)
