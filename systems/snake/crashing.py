"""What comes of a snake's step being refused."""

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
"""Where the board changes, there is more to be surprised by."""


class StandstillSystem(esper.Processor):
    """When a crash ends the play none moves, since another may be counting on a tail to leave."""

    def process(self) -> None:
        snakes = esper.get_components(Snake, Mover)
        stopped = [entity for entity, (_, mover) in snakes if mover.step and mover.step.refusal]
        if stopped and not _play_goes_on_without(stopped):
            for _, (_, mover) in snakes:
                if mover.step and not mover.step.refusal:
                    mover.step = None


class CrashSystem(esper.Processor):
    """A crash puts a snake out. Alone, it has a moment's grace first."""

    def process(self) -> None:
        crashes = {}
        for step in the(Steps).refused:
            snake = esper.try_component(step.mover, Snake)
            if snake and not _hangs_on(snake, step):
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
    """A race lasts while its first snake does, and a round while two do."""
    snakes = [entity for entity, _ in esper.get_components(Snake, Mover)]
    return min(snakes) not in crashed if the(Arena).race else len(snakes) - len(crashed) > 1


def _take_off(entity: int) -> None:
    chain = segments(esper.component_for_entity(entity, Snake))
    emit(EventKind.OUT, *map(cell_of, reversed(chain)))
    for piece in chain:
        remove(piece)
    esper.remove_component(entity, Mover)
    esper.component_for_entity(entity, Timer).left = None
    steps = the(Steps)  # The hunter may have caught it just after a step.
    steps.made = [step for step in steps.made if step.mover != entity]


def _hangs_on(snake: Snake, step: Step) -> bool:
    if is_duel() or not the(Arena).grace or step.origin == step.target:
        return False
    tick = the(Clock).tick
    grace = TWISTED_GRACE_TICKS if esper.has_component(GAME, Twists) else GRACE_TICKS
    snake.grace = snake.grace or tick + grace
    set_timer(esper.component_for_entity(step.mover, Timer), 1)
    return tick < snake.grace
