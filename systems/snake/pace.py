"""The time between a snake's moves."""

import esper

from components.common import TICKS_PER_SECOND, Steps, Timer
from components.snake import PACE, Arena, Snake
from systems.timer import set_timer
from systems.world import setting, the

SCORE_TO_DOUBLE = 40
"""The score at which a board that speeds up reaches its limit of twice the starting speed."""


class PaceSystem(esper.Processor):
    """Reads `Steps`, `Snake` and `Rules`; changes `Arena` and the `Timer` of each moving snake.

    All snakes keep the pace of the one with the highest score.
    """

    def process(self) -> None:
        timers, score = [], 0
        for step in the(Steps).made:
            if snake := esper.try_component(step.mover, Snake):
                timers.append(esper.component_for_entity(step.mover, Timer))
                score = max(score, snake.score)
        if timers:
            ticks = _ticks_to_next_move(score)
            for timer in timers:
                set_timer(timer, ticks)


def _ticks_to_next_move(score: int) -> int:
    arena = the(Arena)
    speed = max(1, arena.speed * min(setting(PACE), 100) // 100)
    arena.slowest = min(arena.slowest, speed)
    if arena.speed_up:
        gain = speed * min(score, SCORE_TO_DOUBLE) // SCORE_TO_DOUBLE
        speed = min(speed + gain, TICKS_PER_SECOND)
    ticks, arena.carry = divmod(TICKS_PER_SECOND + arena.carry, speed)
    return ticks
