"""The finale: trap the Minotaur in the snake's coils three times. It is quicker each time."""

from collections.abc import Collection
from itertools import product

import esper

from components.common import Result
from components.events import EventKind
from components.grid import Cell
from components.run import RunState
from components.snake import Snake
from components.twists import Hunting
from systems.snake.arcade import SHORTEST, twist_multiplier
from systems.snake.bodies import moves_made, segments, shorten_at_most
from systems.snake.run.deeds import count_trap
from systems.snake.run.stages import pause_and_ignore_keys
from systems.snake.twists.hunter import release_hunter, send_hunters_away
from systems.things import cells_with
from systems.timer import finish, now
from systems.world import cell_of, emit, playing, the

MOVES_A_STEP = (5, 4, 3)
"""The Minotaur's pace, before each trap."""
TRAPS = len(MOVES_A_STEP)
TRAPPED = "trapped"
TRAP_POINTS = 200


def enclosed(body: Collection[Cell]) -> set[Cell]:
    """The cells that a body cuts off from the board's edge. It may close corner to corner."""
    (left, right), (top, foot) = (
        (min(each) - 1, max(each) + 1) for each in zip(*body, strict=True)
    )
    inside = set(product(range(left, right + 1), range(top, foot + 1))).difference(body)
    outside = [(left, top)]
    inside.remove(outside[0])
    for x, y in outside:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in inside:
                inside.remove(near)
                outside.append(near)
    return inside


class FinaleSystem(esper.Processor):
    """Reads `Steps` and the snake's cells; changes `RunState`, `Hunting`, `Snake` and `Status`."""

    def process(self) -> None:
        run = the(RunState)
        if not playing():
            return
        for _step, snake in moves_made():
            coils = enclosed(list(map(cell_of, segments(snake))))
            for cell in coils.intersection(cells_with(Hunting)):
                _trap(run, snake, cell)
        if not playing():
            return
        if not esper.get_component(Hunting):
            release_hunter()
        for _, hunting in esper.get_component(Hunting):
            hunting.moves_a_step = MOVES_A_STEP[run.traps]


def _trap(run: RunState, snake: Snake, cell: Cell) -> None:
    run.traps += 1
    snake.score += TRAP_POINTS * twist_multiplier()
    count_trap()
    if run.traps == TRAPS:
        emit(EventKind.TRAP, cell)
        finish(Result.WON, now(), TRAPPED, cell)
        return
    emit(EventKind.TRAP, cell, *shorten_at_most(snake, snake.length, SHORTEST))
    send_hunters_away()
    pause_and_ignore_keys()
