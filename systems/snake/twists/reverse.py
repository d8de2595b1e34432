"""After each apple head and tail change places, and the snake holds still a moment."""

import esper

from components.common import Board, Mover, Timer
from components.events import EventKind
from components.grid import DIRECTIONS, OPPOSITE
from components.snake import Snake
from components.twists import Resting, Twist, Twists
from systems.grid import leads_to
from systems.snake.bodies import meals, segment, segments
from systems.snake.twists.fairness import has_a_way_on, is_safe_to_enter
from systems.world import cell_of, emit, the

REST_TICKS = 36


class ReverseSystem(esper.Processor):
    """Reads `Steps`; changes `Snake`, `SnakeSegment`, `Mover` and `Timer`, and adds `Resting`."""

    def process(self) -> None:
        if Twist.REVERSE in the(Twists).chosen:
            for step, snake in meals():
                reverse(step.mover, snake)


def reverse(entity: int, snake: Snake) -> bool:
    """Swap a snake's head and tail.

    Returns False, changing nothing, if the new head would have no way on.
    """
    if snake.length < 2:
        return False
    chain = segments(snake)
    tail, out = cell_of(chain[0]), OPPOSITE[segment(chain[1]).entered]
    ways = (way for way in (out, *DIRECTIONS) if way != OPPOSITE[out])
    if way := next((way for way in ways if has_a_way_on(tail, way, snake.length)), None):
        _turn_round(snake, chain)
        esper.add_component(entity, Mover(chain[0], way, event=None))
        esper.add_component(entity, Resting())
        esper.component_for_entity(entity, Timer).left = REST_TICKS
        emit(EventKind.REVERSE, *map(cell_of, chain))
    return bool(way)


def _turn_round(snake: Snake, chain: list[int]) -> None:
    entered = [OPPOSITE[segment(entity).entered] for entity in (*chain[1:], chain[-1])]
    for entity, way, ahead in zip(chain, entered, [None, *chain], strict=False):
        segment(entity).entered, segment(entity).ahead = way, ahead
    snake.tail, snake.neck, snake.turns = chain[-1], chain[1], []


class RestingSystem(esper.Processor):
    """Reads `Resting`, `Mover` and `Board`; changes `Timer` and `Snake`, and removes `Resting`.

    Ends a rest in step with the snakes that have gone on moving.
    """

    def process(self) -> None:
        for entity, (_, snake, mover, timer) in esper.get_components(Resting, Snake, Mover, Timer):
            if timer.left != 0:
                continue
            timer.left = min(_waits_of_the_moving(), default=0)
            if timer.left == 0:
                esper.remove_component(entity, Resting)
                ahead = [leads_to(the(Board), cell_of(mover.lead), way) for way in snake.turns]
                if ahead and not is_safe_to_enter(ahead[0]):
                    # That key was meant for the other end.
                    snake.turns.clear()


def _waits_of_the_moving() -> list[int]:
    return [
        timer.left or 0
        for entity, (_, _, timer) in esper.get_components(Snake, Mover, Timer)
        if not esper.has_component(entity, Resting)
    ]
