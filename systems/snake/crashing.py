"""What comes of a snake's step being refused."""

import esper

from components.common import Clock, Mover, Result, Step, Steps, Timer
from components.snake import Arena, Snake
from systems.snake.rounds import end_round, is_duel
from systems.timer import finish, now, set_timer
from systems.world import the

GRACE_TICKS = 5
"""How long a snake hangs on before a fatal move, so that a slightly late turn still saves it."""


class StandstillSystem(esper.Processor):
    """When one snake is stopped none moves, since another may be counting on its tail to leave."""

    def process(self) -> None:
        snakes = esper.get_components(Snake, Mover)
        for _, (_, stopped) in snakes:
            if stopped.step and stopped.step.refusal:
                for _, (_, mover) in snakes:
                    if mover.step and not mover.step.refusal:
                        mover.step = None


class CrashSystem(esper.Processor):
    """A crash ends a duel's round. Alone, it ends the game, after a moment's grace."""

    def process(self) -> None:
        crash = None
        for step in the(Steps).refused:
            snake = esper.try_component(step.mover, Snake)
            if snake and not _hangs_on(snake, step):
                snake.crashed, crash = True, step
        if crash and is_duel():
            end_round()
        elif crash:
            finish(Result.LOST, now(), crash.refusal, crash.origin)


def _hangs_on(snake: Snake, step: Step) -> bool:
    if is_duel() or not the(Arena).grace:
        return False
    tick = the(Clock).tick
    snake.grace = snake.grace or tick + GRACE_TICKS
    set_timer(esper.component_for_entity(step.mover, Timer), 1)
    return tick < snake.grace
