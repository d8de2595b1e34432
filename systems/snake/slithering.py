"""Snake's rules: moving, eating, growing and crashing."""

import esper

from components.common import (
    TICKS_PER_SECOND,
    Board,
    Clock,
    Contact,
    Mover,
    Position,
    Result,
    Rules,
    Step,
    Timer,
)
from components.snake import Food, Snake, SnakeSegment
from systems.snake.food import serve_food
from systems.timer import finish, now, set_timer
from systems.world import cell_of, emit, place, the

GRACE_TICKS = 5
"""How long a snake hangs on before a fatal move, so that a slightly late turn still saves it."""


class SlitheringSystem(esper.Processor):
    def process(self) -> None:
        for entity, (snake, mover, timer) in esper.get_components(Snake, Mover, Timer):
            step, mover.step = mover.step, None
            if not step:
                continue
            if cause := _hazard(snake, step):
                _crash(snake, timer, step, cause)
                continue
            snake.grace = None
            snake.moves += 1
            speed = max(1, snake.speed * min(the(Rules).values.get("pace", 100), 100) // 100)
            snake.slowest = min(snake.slowest, speed)
            ticks, snake.carry = divmod(TICKS_PER_SECOND + snake.carry, speed)
            set_timer(timer, ticks)
            _advance(entity, snake, mover, step)


def _hazard(snake: Snake, step: Step) -> str:
    """What would end the game on this step, if anything. The tail gets out of the way."""
    if step.contact in (Contact.EDGE, Contact.WALL):
        return "wall"
    if step.contact is Contact.OCCUPANT:
        occupant = the(Board).occupants[step.target]
        if occupant != snake.tail and esper.has_component(occupant, SnakeSegment):
            return "body"
    return ""


def _crash(snake: Snake, timer: Timer, step: Step, cause: str) -> None:
    tick = the(Clock).tick
    if snake.grace is None:
        snake.grace = tick + GRACE_TICKS
    if tick < snake.grace:
        set_timer(timer, 1)
    else:
        finish(Result.LOST, now(), cause, step.origin, step.target)


def _advance(entity: int, snake: Snake, mover: Mover, step: Step) -> None:
    """Put a new head on: a fresh segment after food, and otherwise the old tail."""
    board = the(Board)
    occupant = board.occupants.get(step.target)
    food = occupant if occupant and esper.has_component(occupant, Food) else None
    tail_was = cell_of(snake.tail)
    snake.grew = food is not None
    if food:
        head = esper.create_entity(Position(*step.target), SnakeSegment(entity, step.direction))
        snake.length += 1
        snake.score += 1
    else:
        head = snake.tail
        del board.occupants[tail_was]
        place(head, step.target)
    esper.component_for_entity(mover.lead, SnakeSegment).ahead = head
    segment = esper.component_for_entity(head, SnakeSegment)
    if segment.ahead:
        snake.tail = segment.ahead
    segment.entered, segment.ahead = step.direction, None
    board.occupants[step.target] = mover.lead = head
    emit("slither", step.origin, step.target, tail_was, cell_of(snake.tail))
    if food:
        emit("eat", step.target)
        esper.delete_entity(food, immediate=True)
        if not serve_food():
            finish(Result.WON, now(), "full", step.target)
