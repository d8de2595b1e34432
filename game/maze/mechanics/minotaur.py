"""The Minotaur, which takes two steps toward the player after each turn."""

from collections.abc import Mapping

from components.common import Mover, Timer
from components.events import EventKind
from components.grid import DIRECTIONS
from components.looks import Layer
from components.traits import Chaser, Deadly
from game.core.legend import Thing
from game.core.paper import INK, PAPER, Stroke, circle
from game.core.words import N_
from game.maze.mechanic import Mechanic, Placing
from systems.maze.rulebook import PureRule, Rulebook
from systems.mechanics.chasing import ChasingSystem
from systems.pipeline import Pipeline

MINOTAUR = "M"
_UP, _RIGHT, _DOWN, _LEFT = map(int, DIRECTIONS)  # Plain numbers are quicker.


class MinotaurRule(PureRule):
    def __init__(self, book: Rulebook, marks: Mapping[int, str]) -> None:
        super().__init__(book, {})  # The cell that it starts on is plain floor.
        (self.chaser,) = marks
        self._width, self._walls, self._rule_at = book.width, book.walls, book.rule_at

    def chase(self, cell: int, player: int, flags: int) -> int:
        width, rule_at, crates = self._width, self._rule_at, self.book.movable
        across = player % width - cell % width
        for _step in (1, 2):
            walls = self._walls[cell]
            if across and not walls & (_RIGHT if across > 0 else _LEFT):
                near = cell + 1 if across > 0 else cell - 1
                is_shut = near in rule_at and rule_at[near].stops_chaser(near, flags)
                if not (is_shut or (crates and crates.covers(near, flags))):
                    cell, across = near, across + cell - near
                    continue
            down = player - cell - across
            if not down or walls & (_DOWN if down > 0 else _UP):
                break
            near = cell + width if down > 0 else cell - width
            if near in rule_at and rule_at[near].stops_chaser(near, flags):
                break
            if crates and crates.covers(near, flags):
                break
            cell = near
        return cell


def _symbol() -> list[Stroke]:
    half = [(0.5, 0.33), (0.32, 0.33), (0.2, 0.13), (0.17, 0.38), (0.29, 0.48), (0.38, 0.84)]
    head = [*half, *((1 - x, y) for x, y in half[::-1])]
    spots = ((0.41, 0.5, 0.045), (0.59, 0.5, 0.045), (0.45, 0.75, 0.025), (0.55, 0.75, 0.025))
    return [(head, 0, INK), *((circle(*spot), 0, PAPER) for spot in spots)]


MECHANIC = Mechanic(
    name=N_("minotaur"),
    number=4,
    if_lost=N_("The Minotaur has caught you."),
    things={
        MINOTAUR: Thing(
            N_("Minotaur"),
            N_(
                "The Minotaur takes two steps toward you a turn: across if it can, or else up or "
                "down."
            ),
            "maze/minotaur",
            Layer.ACTOR,
            lambda: (Chaser(), Deadly("minotaur"), Timer(), Mover(event=EventKind.STOMP)),
        )
    },
    systems=Pipeline(intend=(ChasingSystem,)),
    rule=MinotaurRule,
    placing=Placing(lambda room: MINOTAUR),
    tip=N_("Find a wall that the Minotaur could get stuck behind, and lead it there."),
    example="""
        +-+-+-+-+-+
        |      G  |
        + + +-+ + +
        |S  |    M|
        + + +-+ + +
        |         |
        +-+-+-+-+-+
    """,
    remarks={EventKind.BALK: N_("One more step that way, and the Minotaur would catch you.")},
    is_single=True,
    not_in_fog=N_("fog cannot go with a Minotaur, since outwitting it takes the whole map"),
    symbols={MINOTAUR: _symbol()},
    not_on_paper=N_("a maze with a Minotaur cannot be printed, since it has to move"),
)
