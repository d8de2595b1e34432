"""Crates: the player pushes one a cell at a time, or right across ice."""

from collections.abc import Mapping

from components.events import EventKind
from components.looks import Layer
from components.traits import Pushable
from game.core.legend import Thing
from game.core.paper import INK, THIN
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import MovableRule, Rulebook
from systems.mechanics.pushing import PushingSystem, StuckCrateSystem
from systems.pipeline import Pipeline

CRATE = "C"


class CrateRule(MovableRule):
    """Every cell has a flag, which is set while a crate is on it."""

    def __init__(self, book: Rulebook, marks: Mapping[int, str]) -> None:
        super().__init__(book, {})  # The cell that one starts on is plain floor.
        self._first = book.spare_flags(len(book.walls))
        self.first_flags = sum(1 << self._first + cell for cell in marks)

    def covers(self, cell: int, flags: int) -> bool:
        return flags >> self._first + cell & 1 == 1

    def pushed(self, cell: int, way: int, chaser: int, flags: int) -> int | None:
        book, at = self.book, cell
        while not book.walls[at] & way:
            floor = book.rule_at.get(ahead := at + book.strides[way])
            is_taken = ahead == chaser or self.covers(ahead, flags)
            if is_taken or (floor and not floor.takes_crate(ahead, flags)):
                break
            at = ahead
            if not (floor and floor.carries_crates):
                break
        return None if at == cell else flags ^ (1 << cell | 1 << at) << self._first


_SQUARE = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8), (0.2, 0.2)]

MECHANIC = Mechanic(
    name=N_("crates"),
    number=5,
    things={
        CRATE: Thing(
            N_("Crate"),
            N_("You can push one crate at a time, and never pull it. On ice it slides."),
            "maze/crate",
            Layer.ITEM,
            lambda: (Pushable(),),
        )
    },
    systems=Pipeline(veto=(StuckCrateSystem,), react=(PushingSystem,)),
    rule=CrateRule,
    placing=Placing(
        lambda room: CRATE * (2 + (room.mechanics == 1 and room.cells <= 25)), walls_alone=0.3
    ),
    tip=N_("Decide where a crate must end up, and then which side you must push it from."),
    example="""
        game: maze
        +-+-+-+-+-+
        |S C    | |
        + +-+ + + +
        |   |C    |
        + + + +-+ +
        |     |G  |
        +-+-+-+-+-+
    """,
    remarks={
        EventKind.STUCK: N_("A crate needs bare floor, ice, a plate or an open gate behind it.")
    },
    needs_game_line=True,
    symbols={CRATE: [(_SQUARE, THIN, INK), (_SQUARE[:3:2], THIN, INK), (_SQUARE[1::2], THIN, INK)]},
    not_on_paper=N_("a maze with crates cannot be printed, since they have to move"),
)
