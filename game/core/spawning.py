"""Creating the entities for a board's cells."""

from collections.abc import Callable

import esper

from components.common import Board, Position
from game.core.jobs import Job
from systems.world import the


def spawn_cells(components: Callable[[int], tuple[object, ...]]) -> Job[None]:
    """Make an entity for each cell: its `Position`, and the components for its index."""
    board = the(Board)
    for y in range(board.height):
        for x in range(board.width):
            entity = esper.create_entity(Position(x, y), *components(len(board.cells)))
            board.cells.append(entity)
        yield y / board.height
