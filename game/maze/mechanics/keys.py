"""Keys and doors: any key opens any door, once."""

from collections.abc import Mapping

from components.events import EventKind
from components.looks import Layer
from components.traits import Key, Lock
from game.core.legend import Thing
from game.core.paper import INK, THIN, circle
from game.core.report import Figure
from game.core.words import N_, _
from game.maze.mechanic import Mechanic, Placing, Room
from systems.maze.player import player
from systems.maze.rulebook import REST, PureRule, Rulebook
from systems.mechanics.locks import KeySystem, LockSystem, keys_of
from systems.pipeline import Pipeline

KEY, DOOR = "K", "D"
HELP = N_("Any key opens any door, once.")


class KeyRule(PureRule):
    """Each key and door has a flag, which is set once it has been taken or opened."""

    def __init__(self, book: Rulebook, marks: Mapping[int, str]) -> None:
        super().__init__(book, marks)
        keys = book.flags_for(cell for cell, mark in marks.items() if mark == KEY)
        self._doors = book.flags_for(cell for cell, mark in marks.items() if mark == DOOR)
        self._all_keys, self._all_doors = sum(keys.values()), sum(self._doors.values())

    def may_enter(self, cell: int, way: int, flags: int) -> bool:
        if not self.stops_chaser(cell, flags):
            return True
        return (flags & self._all_keys).bit_count() > (flags & self._all_doors).bit_count()

    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        return cell, REST, flags | self.book.flags[cell]

    def takes_crate(self, cell: int, flags: int) -> bool:
        return bool(flags & self.book.flags[cell])

    def stops_chaser(self, cell: int, flags: int) -> bool:
        return cell in self._doors and not flags & self._doors[cell]


def _scatter(room: Room) -> str:
    keys = 1 + (room.share >= 24) + (room.share >= 48)
    return KEY * keys + DOOR * (keys + 1)


MECHANIC = Mechanic(
    name=N_("keys"),
    number=3,
    things={
        KEY: Thing(N_("Key"), HELP, "maze/key", Layer.ITEM, lambda: (Key(),)),
        DOOR: Thing(N_("Door"), HELP, "maze/door", Layer.ITEM, lambda: (Lock(),)),
    },
    systems=Pipeline(veto=(LockSystem,), react=(KeySystem,)),
    rule=KeyRule,
    placing=Placing(
        _scatter,
        points=lambda mark, has_moved, has_changed: 20 if mark == DOOR and has_changed else None,
        walls_alone=0.44,  # A door means something only where walls leave no way round it.
    ),
    example="""
        +-+-+-+-+-+
        |S    |   |
        + +-+ +-+ +
        |   |  D  |
        + + + +-+ +
        |K  | |  G|
        +-+-+-+-+-+
    """,
    remarks={EventKind.LOCKED: N_("The door needs a key.")},
    figure=lambda: Figure(_("Keys held"), str(keys_of(player()))),
    symbols={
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
    },
)
