"""Crashes: what happens when a snake's step is refused."""

from collections.abc import Collection

import esper

from components.common import Clock, Mover, Result, Step, Steps, Timer
from components.events import EventKind
from components.snake import Arena, Snake
from components.twists import Twists
from systems.snake.bodies import segments
from systems.snake.rounds import end_round, is_duel
from systems.things import remove
from systems.timer import finish, now, set_timer
from systems.world import GAME, cell_of, emit, the

GRACE_TICKS = 5
"""How long a snake hangs on before a fatal move, so that a slightly late turn still saves it."""
TWISTED_GRACE_TICKS = 10
"""The longer grace in a game with twists, where a changing board holds more surprises."""


class StandstillSystem(esper.Processor):
    """Reads `Snake`, `Mover` and `Arena`; changes `Mover`, cancelling steps not yet refused.

    When a crash ends play no snake moves, since one may be counting on a tail to leave its cell.
    """

    def process(self) -> None:
        snakes = esper.get_components(Snake, Mover)
        stopped = [entity for entity, (_, mover) in snakes if mover.step and mover.step.refusal]
        if stopped and not _play_goes_on_without(stopped):
            for _, (_, mover) in snakes:
                if mover.step and not mover.step.refusal:
                    mover.step = None


class CrashSystem(esper.Processor):
    """Reads `Steps` and `Arena`; changes `Snake`, `Timer` and `Status`; removes `Mover`.

    A crash puts a snake out, and removes its segments if play goes on. A snake that is playing
    alone has a moment's grace first.
    """

    def process(self) -> None:
        crashes = {}
        for step in the(Steps).refused:
            snake = esper.try_component(step.mover, Snake)
            if snake and not use_grace(snake, step):
                snake.crashed, crashes[step.mover] = True, step
        if not crashes:
            return
        if _play_goes_on_without(crashes):
            for entity in crashes:
                _take_off(entity)
        elif is_duel() and not the(Arena).race:
            end_round()
        else:
            crash = crashes[min(crashes)]
            finish(Result.LOST, now(), crash.refusal, crash.origin)


def _play_goes_on_without(crashed: Collection[int]) -> bool:
    """Whether play outlasts these crashes: a race needs its first snake, and a round two snakes."""
    snakes = [entity for entity, _ in esper.get_components(Snake, Mover)]
    return min(snakes) not in crashed if the(Arena).race else len(snakes) - len(crashed) > 1


def _take_off(entity: int) -> None:
    chain = segments(esper.component_for_entity(entity, Snake))
    emit(EventKind.OUT, *map(cell_of, reversed(chain)))
    for piece in chain:
        remove(piece)
    esper.remove_component(entity, Mover)
    esper.component_for_entity(entity, Timer).left = None
    steps = the(Steps)  # The hunter may have caught the snake just after a step.
    steps.made = [step for step in steps.made if step.mover != entity]


def use_grace(snake: Snake, step: Step) -> bool:
    """Whether a snake whose step was refused still has time to turn."""
    if is_duel() or not the(Arena).grace or step.origin == step.target:
        return False
    tick = the(Clock).tick
    grace = TWISTED_GRACE_TICKS if esper.has_component(GAME, Twists) else GRACE_TICKS
    snake.grace = snake.grace or tick + grace
    set_timer(esper.component_for_entity(step.mover, Timer), 1)
    return tick < snake.grace
