"""Queues each player's turns, and takes one for each move."""

import esper

from components.commands import Move, Orders
from components.common import Mover, Timer
from components.grid import OPPOSITE, Direction
from components.snake import Snake, SnakeSegment
from systems.timer import release_clock, start_clock
from systems.world import playing, the

MAX_TURNS = 2


class SteeringSystem(esper.Processor):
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
                    if timer.left is None:  # The first key of a round sets every snake going.
                        start_clock(entry.ms)
                        release_clock(entry.ms)
                        for _, (_, _, _, each) in snakes:
                            each.left = 0
            orders.entries.clear()
        for _, (snake, _, mover, timer) in snakes:
            if snake.grace is not None and snake.turns and playing():
                timer.left = 0
            if timer.left == 0 and snake.turns and not mover.forced:
                _turn(snake, mover, snake.turns.pop(0))


def _queue(snake: Snake, mover: Mover, direction: Direction) -> None:
    """Judge a turn against the last one queued, so that two quick turns make a U-turn."""
    last = snake.turns[-1] if snake.turns else mover.heading
    reverses = last == OPPOSITE[direction] and snake.length > 1
    if len(snake.turns) < MAX_TURNS and last != direction and not reverses:
        snake.turns.append(direction)


def _turn(snake: Snake, mover: Mover, direction: Direction) -> None:
    # When the first half of a U-turn was blocked, the second would lead into the snake's neck.
    entered = esper.component_for_entity(mover.lead, SnakeSegment).entered
    if direction != OPPOSITE[entered] or snake.length == 1:
        mover.heading = direction
