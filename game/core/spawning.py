"""Creating the entities for a board's cells."""

from collections.abc import Callable

import esper

from components.common import Board, Position
from game.core.jobs import Job
from systems.world import the


def spawn_cells(components: Callable[[int], tuple[object, ...]]) -> Job[None]:
    """Make an entity for each cell: its `Position`, and the components for its index."""
    board = the(Board)
    for y, length in enumerate(board.grid.row_lengths):
        for x in range(length):
            entity = esper.create_entity(Position(x, y), *components(len(board.cells)))
            board.cells.append(entity)
        yield len(board.cells) / board.grid.slots
