"""Reading and changing a snake's chain of segments."""

import esper

from components.common import Mover, Step
from components.grid import Cell, steps_apart
from components.snake import Snake, SnakeSegment
from systems.things import players_steps, remove
from systems.world import cell_of


def segment(entity: int) -> SnakeSegment:
    return esper.component_for_entity(entity, SnakeSegment)


def segments(snake: Snake) -> list[int]:
    """The entities of a snake's segments, tail first."""
    found = [snake.tail]
    while ahead := segment(found[-1]).ahead:
        found.append(ahead)
    return found


def heads() -> list[Cell]:
    """The cell of the head of each snake that is on the board."""
    return [cell_of(mover.lead) for _, (_, mover) in esper.get_components(Snake, Mover)]


def moves_made() -> list[tuple[Step, Snake]]:
    """Each snake that has moved in this tick, with its step."""
    return [(step, esper.component_for_entity(step.mover, Snake)) for step in players_steps()]


def meals() -> list[tuple[Step, Snake]]:
    return [(step, snake) for step, snake in moves_made() if snake.grew]


def shorten(snake: Snake, count: int) -> list[Cell]:
    """Take segments off a snake's tail. Returns the cells whose look has changed."""
    cells = []
    for _ in range(count):
        tail = snake.tail
        cells.append(cell_of(tail))
        snake.tail = segment(tail).ahead or tail
        snake.neck = None if snake.neck == tail else snake.neck
        snake.length -= 1
        remove(tail)
    return [*cells, cell_of(snake.tail)]


def shorten_at_most(snake: Snake, count: int, least: int) -> list[Cell]:
    """As `shorten`, but leave at least some segments."""
    return shorten(snake, min(count, max(0, snake.length - least)))


def distance_to_a_head(cell: Cell) -> int:
    """The steps from a cell to the nearest snake's head, if nothing were in the way."""
    return min(steps_apart(cell, head) for head in heads())


def the_snake() -> tuple[int, Snake]:
    """The entity and the component of a snake that plays alone."""
    return esper.get_component(Snake)[0]
