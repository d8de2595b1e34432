"""Setting the snakes and the food out, at the start and for each new round."""

from itertools import pairwise

import esper

from components.common import Mover
from components.grid import Cell, Direction
from components.journal import StartingThings
from components.snake import BODY, Snake, SnakeSegment
from components.traits import Edible, Keyring, Solid
from components.twists import Resting, Twists
from systems.grid import direction_between
from systems.snake.twists.serving import serve, set_up_twist
from systems.things import bring_back, create, remove, remove_all
from systems.world import GAME


def set_out() -> None:
    again = bool(esper.get_component(SnakeSegment))
    if again:
        _clear_away()
    for entity, snake in sorted(esper.get_component(Snake)):
        place_snake(entity, snake)
    if twists := esper.try_component(GAME, Twists):
        for twist in twists.chosen:
            set_up_twist(twist, again)
    serve()


def _clear_away() -> None:
    """Clear up for a new round. Three or more snakes rotate starts, which may not be alike."""
    for entity, _ in (*esper.get_component(SnakeSegment), *esper.get_component(Edible)):
        remove(entity)
    if starting := esper.try_component(GAME, StartingThings):
        remove_all()
        for entity, copy in starting.copies.items():
            bring_back(entity, copy)
    snakes = sorted(esper.get_component(Snake))
    starts = [(snake.start_cells, snake.facing) for _, snake in snakes]
    for (entity, snake), start in zip(snakes, [*starts[1:], starts[0]], strict=True):
        if len(snakes) > 2:
            snake.start_cells, snake.facing = start
        for kind in (Keyring, Resting):
            if esper.has_component(entity, kind):
                esper.remove_component(entity, kind)


def place_snake(entity: int, snake: Snake) -> None:
    segments: list[int] = []
    ways = [direction_between(behind, cell) for cell, behind in pairwise(snake.start_cells)]
    for cell, way in zip(snake.start_cells, [*ways, (ways or [snake.facing])[-1]], strict=True):
        segments.append(new_segment(entity, cell, way, segments[-1] if segments else None))
    snake.tail, snake.neck = segments[-1], next(iter(segments[1:]), None)
    snake.length, snake.turns, snake.grew, snake.crashed = len(segments), [], False, False
    esper.add_component(entity, Mover(lead=segments[0], heading=snake.facing, event=None))


def new_segment(snake: int, cell: Cell, entered: Direction, ahead: int | None = None) -> int:
    return create(cell, SnakeSegment(snake, entered, ahead), Solid(BODY))
