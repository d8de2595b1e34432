"""Ending one round of a duel, and setting out the next."""

import esper

from components.commands import Orders
from components.common import Result, Rules, Timer
from components.events import EventKind
from components.snake import Snake
from systems.snake.placing import set_out
from systems.timer import finish, hold_clock, now, set_timer
from systems.world import emit, the

ROUNDS_TO_WIN = 3
REST_TICKS = 90
RESTS_ARE_NOT_TIMED = 2
"""The version of the rules from which the clock stands still between rounds."""


class RoundSystem(esper.Processor):
    """Reads the game's `Timer`; changes it and `Snake`, and replaces the things on the `Board`.

    Sets the next round out once the last one has been left on show for a moment.
    """

    def process(self) -> None:
        if (rest := the(Timer)).left == 0:
            rest.left = None
            set_out()
            emit(EventKind.ROUND)


def is_duel() -> bool:
    return len(esper.get_component(Snake)) > 1


def end_round() -> None:
    """End a round. If exactly one snake has not crashed it wins; otherwise the round is drawn."""
    snakes = esper.get_components(Snake, Orders, Timer)
    survivors = [(snake, orders) for _, (snake, orders, _) in snakes if not snake.crashed]
    for _, (_, _, timer) in snakes:
        timer.left = None
    if len(survivors) == 1:
        ((snake, orders),) = survivors
        snake.rounds += 1
        if snake.rounds == ROUNDS_TO_WIN:
            finish(Result.LOST if orders.player else Result.WON, now(), "duel")
            return
    set_timer(the(Timer), REST_TICKS)
    if the(Rules).version >= RESTS_ARE_NOT_TIMED:
        hold_clock(now())
    emit(EventKind.BUMP)
