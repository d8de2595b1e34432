"""Putting food on the board."""

import esper

from components.common import Board, Chance
from components.events import EventKind
from components.grid import Cell
from components.looks import Look
from components.snake import Arena
from components.traits import Edible, Solid
from systems.chance import below, next_random
from systems.grid import walls_at
from systems.things import create, trait_at
from systems.world import emit, the

APPLE = Look("snake/food")
GUESSES = 64
"""Random cells to try before listing the free ones, which takes a pass over the board."""


def serve_food() -> bool:
    """Top the food up, on free cells chosen with equal chance. False if the board has no food."""
    board = the(Board)
    while len(esper.get_component(Edible)) < the(Arena).apples and (cell := _free_cell(board)):
        create(cell, Edible(), APPLE)
        emit(EventKind.SERVE, cell)
    return bool(esper.get_component(Edible))


def _free_cell(board: Board) -> Cell | None:
    rng = next_random(the(Chance))
    for _ in range(GUESSES):
        if _is_free(board, cell := (below(rng, board.width), below(rng, board.height))):
            return cell
    cells = ((x, y) for y in range(board.height) for x in range(board.width))
    free = [cell for cell in cells if _is_free(board, cell)]
    return free[below(rng, len(free))] if free else None


def _is_free(board: Board, cell: Cell) -> bool:
    solid = trait_at(board, cell, Solid) is not None
    return not (cell in board.occupants or walls_at(board, cell) or solid)
