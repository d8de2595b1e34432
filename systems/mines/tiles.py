"""Looking up the field's tiles and mines."""

import esper

from components.common import Board, Position
from components.grid import Cell
from components.mines import Mine, Tile
from systems.grid import entity_at


def tile_at(board: Board, cell: Cell) -> Tile:
    return esper.component_for_entity(entity_at(board, cell), Tile)


def mined(board: Board, cell: Cell) -> bool:
    return esper.has_component(entity_at(board, cell), Mine)


def lay_mines(board: Board, mines: tuple[int, ...]) -> None:
    for index in mines:
        esper.add_component(board.cells[index], Mine())


def mine_indexes(board: Board) -> tuple[int, ...]:
    """Where the mines are, in reading order."""
    places = esper.get_components(Mine, Position)
    return tuple(sorted(place.y * board.width + place.x for _, (_, place) in places))
