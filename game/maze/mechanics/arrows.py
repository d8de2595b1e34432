"""Arrows: cells that can be crossed in only one direction."""

from random import Random

from components.events import EventKind
from components.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Direction
from components.looks import Layer
from components.traits import OneWay
from game.core.legend import Thing
from game.core.paper import INK, Stroke
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from game.maze.mechanics.ice import ICE
from systems.chance import below
from systems.maze.rulebook import PureRule
from systems.mechanics.one_way import OneWaySystem
from systems.pipeline import Pipeline

ARROWS = {">": RIGHT, "<": LEFT, "^": UP, "v": DOWN}


class ArrowRule(PureRule):
    def may_leave(self, cell: int, way: int, flags: int) -> bool:
        return way == ARROWS[self.marks[cell]]

    def may_enter(self, cell: int, way: int, flags: int) -> bool:
        return way != OPPOSITE[ARROWS[self.marks[cell]]]


def _thing(way: Direction) -> Thing:
    line = N_("You can leave an arrow only the way it points, and cannot enter it head-on.")
    return Thing(
        N_("Arrow"), line, f"maze/arrow_{way.name.lower()}", Layer.FLOOR, lambda: (OneWay(way),)
    )


def _repaint(mark: str, roll: float, rng: Random) -> str | None:
    is_tried = 0.2 <= roll < 0.4 and mark in ("", ICE, *ARROWS)
    return ("", *ARROWS)[below(rng, 5)] if is_tried else None


def _symbols() -> dict[str, list[Stroke]]:
    points = [(0.24, 0.44), (0.5, 0.44), (0.5, 0.3), (0.78, 0.5)]
    points += [(x, 1 - y) for x, y in points[-2::-1]]
    found: dict[str, list[Stroke]] = {}
    for mark in ">v<^":
        found[mark], points = [(points, 0, INK)], [(1 - y, x) for x, y in points]
    return found


MECHANIC = Mechanic(
    name=N_("arrows"),
    number=1,
    things={mark: _thing(way) for mark, way in ARROWS.items()},
    systems=Pipeline(veto=(OneWaySystem,)),
    rule=ArrowRule,
    placing=Placing(
        lambda room: "".join([*ARROWS][int(4 * roll)] for roll in room.rolls), _repaint
    ),
    example="""
        +-+-+-+-+-+
        |S >     v|
        + +-+-+-+ +
        |^   <    |
        + +-+-+ +-+
        |G <      |
        +-+-+-+-+-+
    """,
    remarks={EventKind.AGAINST: N_("You cannot go against an arrow, or step off its side.")},
    symbols=_symbols(),
    on_paper=N_("Leave an arrow only the way it points, and never enter it head-on."),
)
