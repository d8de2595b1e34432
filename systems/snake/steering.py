"""Queues the player's turns, and takes one for each move."""

import esper

from components.commands import Move, Orders
from components.common import Clock, Mover, Timer
from components.grid import OPPOSITE, Direction
from components.snake import Snake, SnakeSegment
from systems.timer import start_clock
from systems.world import playing, the

MAX_TURNS = 2


class SteeringSystem(esper.Processor):
    def process(self) -> None:
        for _, (snake, orders, mover, timer) in esper.get_components(Snake, Orders, Mover, Timer):
            for entry in orders.entries:
                if isinstance(entry.command, Move) and playing():
                    _queue(snake, mover, entry.command.direction)
                    if the(Clock).started is None:
                        start_clock(entry.ms)
                        timer.left = 0
            orders.entries.clear()
            if snake.grace is not None and snake.turns and playing():
                timer.left = 0
            if timer.left == 0 and snake.turns:
                _turn(mover, snake.turns.pop(0))


def _queue(snake: Snake, mover: Mover, direction: Direction) -> None:
    """Judge a turn against the last one queued, so that two quick turns make a U-turn."""
    last = snake.turns[-1] if snake.turns else mover.heading
    if len(snake.turns) < MAX_TURNS and last not in (direction, OPPOSITE[direction]):
        snake.turns.append(direction)


def _turn(mover: Mover, direction: Direction) -> None:
    # When the first half of a U-turn was blocked, the second would lead into the snake's neck.
    if direction != OPPOSITE[esper.component_for_entity(mover.lead, SnakeSegment).entered]:
        mover.heading = direction
