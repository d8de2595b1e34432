"""Setting the snakes and the food out, at the start and for each new round."""

import esper

from components.common import Mover
from components.grid import Cell, Direction
from components.snake import BODY, Snake, SnakeSegment
from components.traits import Edible, Solid
from systems.snake.food import serve_food
from systems.things import create, remove


def set_out() -> None:
    if last_rounds := esper.get_component(SnakeSegment):
        for entity, _ in (*last_rounds, *esper.get_component(Edible)):
            remove(entity)
    for entity, snake in sorted(esper.get_component(Snake)):
        segments: list[int] = []
        for cell in snake.nest:
            ahead = segments[-1] if segments else None
            segments.append(new_segment(entity, cell, snake.facing, ahead))
        snake.tail, snake.neck = segments[-1], next(iter(segments[1:]), None)
        snake.length, snake.turns, snake.grew, snake.crashed = len(segments), [], False, False
        esper.add_component(entity, Mover(lead=segments[0], heading=snake.facing, event=None))
    serve_food()


def new_segment(snake: int, cell: Cell, entered: Direction, ahead: int | None = None) -> int:
    return create(cell, SnakeSegment(snake, entered, ahead), Solid(BODY))
