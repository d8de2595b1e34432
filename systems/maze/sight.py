"""Seeing through fog."""

import esper

from components.common import Board
from components.grid import DIRECTIONS, Cell
from components.maze import Fog, Seen, Walker
from systems.grid import beside, entity_at, walls_at
from systems.world import GAME, cell_of, emit, the


class SightSystem(esper.Processor):
    def process(self) -> None:
        if fog := esper.try_component(GAME, Fog):
            look_around(fog)


def look_around(fog: Fog) -> None:
    """See along each straight corridor from the player's cell, and remember it."""
    board, here = the(Board), cell_of(esper.get_component(Walker)[0][0])
    if here == fog.looked_from:
        return
    fog.looked_from, in_sight = here, [here]
    for direction in DIRECTIONS:
        cell = here
        while not walls_at(board, cell) & direction:
            in_sight.append(cell := beside(cell, direction))
    if new := [cell for cell in in_sight if not is_seen(board, cell)]:
        for cell in new:
            esper.add_component(entity_at(board, cell), Seen())
        emit("see", *new)


def is_seen(board: Board, cell: Cell) -> bool:
    return not esper.has_component(GAME, Fog) or esper.has_component(entity_at(board, cell), Seen)
