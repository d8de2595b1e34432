"""Plates and gates: the gates are open while something stands on every plate."""

from collections.abc import Mapping

from components.events import EventKind
from components.looks import Layer
from components.traits import Gate, Plate, Solid
from game.core.legend import Thing
from game.core.paper import INK, THIN, circle
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import Rulebook, WatchingRule
from systems.mechanics.gates import GATE as SHUT_GATE
from systems.mechanics.gates import GateSystem
from systems.pipeline import Pipeline

PLATE, GATE = "P", "H"
HELP = N_("Gates are open while every plate has you, a crate or the Minotaur on it.")


class GateRule(WatchingRule):
    """One flag is set while the gates are open."""

    def __init__(self, book: Rulebook, marks: Mapping[int, str]) -> None:
        super().__init__(book, marks)
        self._plates = [cell for cell, mark in marks.items() if mark == PLATE]
        self._open = 1 << book.spare_flags(1)
        book.changing.update(marks)

    def at_rest(self, player: int, chaser: int, flags: int) -> int:
        crates = self.book.movable
        for plate in self._plates:
            if plate not in (player, chaser) and not (crates and crates.covers(plate, flags)):
                return flags & ~self._open
        return flags | self._open

    def takes_crate(self, cell: int, flags: int) -> bool:
        return self.marks[cell] == PLATE or flags & self._open != 0

    def may_enter(self, cell: int, way: int, flags: int) -> bool:
        return self.takes_crate(cell, flags)

    def stops_chaser(self, cell: int, flags: int) -> bool:
        return not self.takes_crate(cell, flags)


MECHANIC = Mechanic(
    name=N_("gates"),
    number=6,
    things={
        GATE: Thing(N_("Gate"), HELP, "maze/gate", Layer.FLOOR, lambda: (Gate(), Solid(SHUT_GATE))),
        PLATE: Thing(N_("Plate"), HELP, "maze/plate", Layer.FLOOR, lambda: (Plate(),)),
    },
    systems=Pipeline(react=(GateSystem,)),
    rule=GateRule,
    placing=Placing(lambda room: PLATE + GATE * (1 + (room.mechanics < 3)), walls_alone=0.4),
    tip=N_("What will hold the plate down, at the moment when you go through the gate?"),
    example="""
        game: maze
        +-+-+-+-+-+
        |S C   P| |
        + + + +-+ +
        |      H  |
        + + + +-+ +
        |     |G  |
        +-+-+-+-+-+
    """,
    remarks={EventKind.BARRED: N_("The gate is shut until something stands on every plate.")},
    needs_game_line=True,
    if_incomplete=N_("plates need a gate, and gates need a plate"),
    symbols={
        PLATE: [(circle(0.5, 0.5, 0.3), THIN, INK), (circle(0.5, 0.5, 0.16), 0, INK)],
        GATE: [
            *(([(x, 0.18), (x, 0.82)], THIN, INK) for x in (0.26, 0.42, 0.58, 0.74)),
            *(([(0.18, y), (0.82, y)], THIN, INK) for y in (0.32, 0.68)),
        ],
    },
    not_on_paper=N_("a maze with gates cannot be printed, since they have to move"),
)
