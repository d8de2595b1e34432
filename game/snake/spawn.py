"""A Snake board's entities."""

import esper

from components.commands import Orders
from components.common import Board, Chance, Mover, Position, Timer
from components.grid import RIGHT
from components.snake import Snake, SnakeSegment
from game.core.jobs import Job
from game.core.spawning import spawn_cells
from game.snake.layout import START_LENGTH, SnakeLayout
from systems.snake.food import serve_food
from systems.world import GAME, the


def spawn(layout: SnakeLayout) -> Job[None]:
    yield from spawn_cells(lambda index: ())
    esper.add_component(GAME, Chance(layout.seed))
    snake = esper.create_entity(Orders(), Timer())
    segments: list[int] = []
    x, y = layout.head
    for behind in range(START_LENGTH):
        segment = SnakeSegment(snake, RIGHT, ahead=segments[-1] if segments else None)
        segments.append(esper.create_entity(Position(x - behind, y), segment))
        the(Board).occupants[x - behind, y] = segments[-1]
    esper.add_component(snake, Mover(lead=segments[0], heading=RIGHT))
    esper.add_component(snake, Snake(tail=segments[-1], length=START_LENGTH, speed=layout.speed))
    serve_food()
