"""Putting food on the board."""

import esper

from components.common import Board, Chance, Position
from components.grid import Cell
from components.snake import Food
from systems.chance import below, next_random
from systems.grid import walls_at
from systems.world import emit, the

GUESSES = 64
"""Random cells to try before listing the free ones, which takes a pass over the board."""


def serve_food() -> bool:
    """Put food on a free cell, each as likely as any other. False if none is left."""
    board = the(Board)
    cell = _free_cell(board)
    if cell is None:
        return False
    board.occupants[cell] = esper.create_entity(Position(*cell), Food())
    emit("serve", cell)
    return True


def _free_cell(board: Board) -> Cell | None:
    rng = next_random(the(Chance))
    for _ in range(GUESSES):
        if _is_free(board, cell := (below(rng, board.width), below(rng, board.height))):
            return cell
    cells = ((x, y) for y in range(board.height) for x in range(board.width))
    free = [cell for cell in cells if _is_free(board, cell)]
    return free[below(rng, len(free))] if free else None


def _is_free(board: Board, cell: Cell) -> bool:
    return cell not in board.occupants and not walls_at(board, cell)
