"""Which way a snake goes next, and how soon."""

import esper

from components.commands import Move, Orders
from components.common import TICKS_PER_SECOND, Mover, Seats, Steps, Timer
from components.grid import OPPOSITE, Direction
from components.snake import PACE, Arena, Snake, SnakeSegment
from components.twists import Twists
from systems.timer import release_clock, set_timer, start_clock
from systems.world import GAME, playing, setting, the

MAX_TURNS = 2
COUNT_IN_TICKS = 2 * TICKS_PER_SECOND


class SteeringSystem(esper.Processor):
    """Reads `Move` in `Orders`, and `Seats`; changes `Snake`, `Mover`, `Timer` and `Clock`."""

    def process(self) -> None:
        snakes = esper.get_components(Snake, Orders, Mover, Timer)
        for _, (snake, orders) in esper.get_components(Snake, Orders):
            if snake.crashed:
                orders.entries.clear()
        for _, (snake, orders, mover, timer) in snakes:
            mover.heading = mover.forced or mover.heading
            for entry in orders.entries:
                if isinstance(entry.command, Move) and playing() and the(Timer).left is None:
                    _queue(snake, mover, entry.command.direction)
                    if timer.left is None and _sets_going(mover, entry.command.direction):
                        _start(entry.ms)
            orders.entries.clear()
        for _, (snake, _, mover, timer) in snakes:
            if snake.grace is not None and snake.turns and playing():
                timer.left = 0
            snake.counting_in &= timer.left != 0
            if timer.left == 0 and snake.turns and not mover.forced:
                _turn(snake, mover, snake.turns.pop(0))


def _sets_going(mover: Mover, direction: Direction) -> bool:
    """Whether a key starts play. With twists a backward key does not: a wall may be just ahead."""
    return mover.heading != OPPOSITE[direction] or not esper.has_component(GAME, Twists)


def _start(ms: int) -> None:
    """Set every snake going. With three or more snakes and two or more humans, count down."""
    start_clock(ms)
    release_clock(ms)
    snakes = esper.get_components(Snake, Mover, Timer)
    counts_in = len(snakes) > 2 and len(snakes) - len(the(Seats).computers) > 1
    for _, (snake, _, timer) in snakes:
        snake.counting_in, timer.left = counts_in, COUNT_IN_TICKS * counts_in


def _queue(snake: Snake, mover: Mover, direction: Direction) -> None:
    """Queue a turn, judged against the last one queued so that two quick turns make a U-turn."""
    if snake.counting_in:
        snake.turns.clear()
    last = snake.turns[-1] if snake.turns else mover.heading
    reverses = last == OPPOSITE[direction] and snake.length > 1
    if len(snake.turns) < MAX_TURNS and last != direction and not reverses:
        snake.turns.append(direction)


def _turn(snake: Snake, mover: Mover, direction: Direction) -> None:
    # When the first half of a U-turn was blocked, the second would lead into the snake's neck.
    entered = esper.component_for_entity(mover.lead, SnakeSegment).entered
    if direction != OPPOSITE[entered] or snake.length == 1:
        mover.heading = direction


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
    speed = min(speed + arena.quicker * speed // arena.speed, TICKS_PER_SECOND)
    if arena.speed_up:
        gain = speed * min(score, SCORE_TO_DOUBLE) // SCORE_TO_DOUBLE
        speed = min(speed + gain, TICKS_PER_SECOND)
    ticks, arena.carry = divmod(TICKS_PER_SECOND + arena.carry, speed)
    return ticks
