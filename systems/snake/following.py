"""A snake's body follows its head, and its tail's cell is free as it leaves."""

import esper

from components.common import Mover, Step, Steps
from components.events import EventKind
from components.snake import Arena, Snake
from components.traits import Edible
from systems.snake.bodies import segment
from systems.snake.placing import new_segment
from systems.things import met, move
from systems.world import cell_of, emit, the


class FollowingSystem(esper.Processor):
    """Reads `Steps` and `Mover`; changes `Snake`, `SnakeSegment`, `Position` and `Board`.

    Fills the cell that the head has left: with a new segment after food, or else with the tail.
    So a move costs the same however long the snake is.
    """

    def process(self) -> None:
        for step in the(Steps).made:
            if snake := esper.try_component(step.mover, Snake):
                head = esper.component_for_entity(step.mover, Mover).lead
                changed = (cell_of(snake.tail), cell_of(snake.neck or snake.tail))
                if snake.neck or snake.grew:
                    _fill_gap(snake, head, step)
                segment(head).entered = step.direction
                snake.moves, snake.grace = snake.moves + 1, None
                emit(EventKind.SLITHER, step.origin, step.target, *changed, cell_of(snake.tail))


def _fill_gap(snake: Snake, head: int, step: Step) -> None:
    entered = segment(head).entered
    if snake.grew:
        neck = new_segment(step.mover, step.origin, entered)
        snake.length += 1
    else:
        neck = snake.tail
        move(neck, step.origin)
    if snake.neck:
        segment(snake.neck).ahead = neck
    else:  # The snake was only a head.
        snake.tail = neck
    piece = segment(neck)
    snake.tail = piece.ahead or snake.tail
    piece.entered, piece.ahead, snake.neck = entered, head, neck


class TailSystem(esper.Processor):
    """Reads `Snake`, `Mover`, `Arena` and `Edible`; changes the hits of each snake's `Step`.

    Tails that are leaving do not count as hits. The tail of a snake that is about to eat stays.
    """

    def process(self) -> None:
        snakes = esper.get_components(Snake, Mover)
        for _, (_, mover) in snakes:
            step = mover.step
            if step and step.hits and not the(Arena).fatal_tail:
                leaving = [
                    snake.tail
                    for _, (snake, its) in snakes
                    if its.step and not met(its.step, Edible)
                ]
                step.hits = tuple(entity for entity in step.hits if entity not in leaving)
