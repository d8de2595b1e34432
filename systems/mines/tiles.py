"""Looking up the field's tiles and mines."""

import esper

from components.common import Board
from components.grid import Cell
from components.mines import Mine, Minefield, Tile
from systems.grid import entity_at
from systems.world import the


def tile_at(board: Board, cell: Cell) -> Tile:
    return esper.component_for_entity(entity_at(board, cell), Tile)


def mined(board: Board, cell: Cell) -> bool:
    return esper.has_component(entity_at(board, cell), Mine)


def lay_mines(board: Board, mines: tuple[int, ...]) -> None:
    the(Minefield).mined = tuple(sorted(mines))
    for index in mines:
        esper.add_component(board.cells[index], Mine())
