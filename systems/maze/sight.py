"""Revealing the cells of a foggy maze that the player can see."""

import esper

from components.common import Board
from components.events import EventKind
from components.grid import Cell, Direction, degrees_apart
from components.maze import Fog, Seen
from systems.grid import entity_at, leads_to, ways_out
from systems.maze.player import player
from systems.world import GAME, cell_of, emit, the

WIDEST_BEND = 60
"""Sight follows a corridor while it keeps within this many degrees of the way that it began."""


class SightSystem(esper.Processor):
    """Reads the player's `Position`, `Board` and `Wall`; changes `Fog` and adds `Seen`."""

    def process(self) -> None:
        if fog := esper.try_component(GAME, Fog):
            look_around(fog)


def look_around(fog: Fog) -> None:
    """Mark as `Seen` the cells along each corridor that leads straight on from the player."""
    board, here = the(Board), cell_of(player())
    if here == fog.looked_from:
        return
    fog.looked_from, in_sight = here, {here: None}
    for direction in board.grid.steps(here):
        in_sight |= _line_of_sight(board, here, direction)
    if new := [cell for cell in in_sight if not is_seen(board, cell)]:
        for cell in new:
            esper.add_component(entity_at(board, cell), Seen())
        emit(EventKind.SEE, *new)


def _line_of_sight(board: Board, cell: Cell, direction: Direction) -> dict[Cell, None]:
    """The cells in sight one way, nearest first. Through links the line may come back on itself."""
    if not (first := leads_to(board, cell, direction)):
        return {}
    grid, line = board.grid, {cell: None, first: None}
    looking, queue = grid.bearing(cell, direction), [first]
    for here in queue:
        for way, ahead in ways_out(board, here).items():
            if ahead not in line and degrees_apart(grid.bearing(here, way), looking) <= WIDEST_BEND:
                line[ahead] = None
                queue.append(ahead)
    return line


def is_seen(board: Board, cell: Cell) -> bool:
    return not esper.has_component(GAME, Fog) or esper.has_component(entity_at(board, cell), Seen)
