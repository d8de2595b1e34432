"""Keeping count of what is done in a run, for its feats."""

from itertools import product

import esper

from components.common import Board, Events
from components.events import EventKind
from components.grid import STEP
from components.run import Deed, Deeds, RunState
from components.snake import Snake
from components.twists import Arcade
from systems.snake.bodies import moves_made, segment
from systems.world import the

QUICK_MOVES_AN_APPLE, QUICK_TRAP_MOVES, LIGHT_LENGTH = 10, 60, 12


def note(deed: Deed, figure: int) -> None:
    best = the(Deeds).best
    best[deed] = max(figure, best.get(deed, 0))


def _count(deed: Deed, more: int, goes_on: bool = True) -> None:
    streaks = the(Deeds).streaks
    streaks[deed] = streaks.get(deed, 0) + more if goes_on else 0
    note(deed, streaks[deed])


def count_stage(snake: Snake) -> None:
    """Count a finished stage toward the feats, as the snake enters a burrow."""
    run, stage_events = the(RunState), the(Deeds).stage_events
    _count(Deed.CLEAN_STAGES, run.stage > 0 and EventKind.SHED not in stage_events)
    _count(Deed.PLAIN_STAGES, EventKind.GOLDEN not in stage_events)
    _count(
        Deed.QUICK_STAGES,
        stage_events.get(EventKind.SLITHER, 0) <= QUICK_MOVES_AN_APPLE * run.eaten,
    )
    _count(Deed.LIGHT_STAGES, run.stage > 0 and snake.length <= LIGHT_LENGTH)
    _count(Deed.RISKY_STAGES, run.stage > 0 and not run.skins)
    stage_events.clear()


def count_trap() -> None:
    stage_events = the(Deeds).stage_events
    _count(Deed.QUICK_TRAPS, stage_events.get(EventKind.SLITHER, 0) <= QUICK_TRAP_MOVES)
    stage_events.clear()


class DeedsSystem(esper.Processor):
    """Reads `Events`, `Steps`, `Snake` and `Arcade`; changes `Deeds`."""

    def process(self) -> None:
        deeds, board, kinds = the(Deeds), the(Board), [event.kind for event in the(Events).items]
        for kind, counts in product(kinds, (deeds.events, deeds.stage_events)):
            counts[kind] = counts.get(kind, 0) + 1
        for step, snake in moves_made():
            apples, (x, y) = kinds.count(EventKind.EAT), step.target
            (dx, dy), (was_x, was_y) = (
                STEP[step.direction],
                STEP[segment(snake.neck or snake.tail).entered],
            )
            _count(Deed.IN_ONE_COMBO, apples, the(Arcade).combo > 0)
            _count(Deed.WITHOUT_A_RIGHT_TURN, apples, (dx, dy) != (-was_y, was_x))
            _count(Deed.ALONG_THE_EDGE, 1, x in (0, board.width - 1) or y in (0, board.height - 1))
            note(Deed.LENGTH, snake.length)
            if apples:
                note(Deed.POINTS_AT_ONCE, snake.score - deeds.score)
            deeds.score = snake.score
