"""Setting the snakes and the food out, at the start and for each new round."""

import esper

from components.common import Board, Mover, Position
from components.snake import Snake, SnakeSegment
from systems.snake.food import serve_food
from systems.world import the


def set_out() -> None:
    occupants = the(Board).occupants
    while occupants:
        esper.delete_entity(occupants.popitem()[1], immediate=True)
    for entity, snake in sorted(esper.get_component(Snake)):
        segments: list[int] = []
        for cell in snake.nest:
            segment = SnakeSegment(entity, snake.facing, ahead=segments[-1] if segments else None)
            segments.append(esper.create_entity(Position(*cell), segment))
            occupants[cell] = segments[-1]
        snake.tail, snake.neck = segments[-1], next(iter(segments[1:]), None)
        snake.length, snake.turns, snake.grew, snake.crashed = len(segments), [], False, False
        esper.add_component(entity, Mover(lead=segments[0], heading=snake.facing))
    serve_food()
