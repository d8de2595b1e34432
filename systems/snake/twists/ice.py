"""Laying patches of ice. The shared `SlidingSystem` does the rest."""

from itertools import product

import esper

from components.common import Board
from components.events import EventKind
from components.grid import Cell
from components.looks import Floor
from components.traits import Slippery
from systems.grid import entity_at
from systems.snake.twists.fairness import is_obstacle, near_heads, random_cells
from systems.things import trait_at
from systems.world import emit, the

SHAPES = ((3, 2), (2, 3), (2, 2))
CELLS_A_PATCH = 48
MOST_PATCHES = 40


def lay_ice() -> None:
    """Lay patches of ice, each with plain floor all round it so that none leads into a wall."""
    board, near = the(Board), near_heads()
    for number in range(min(MOST_PATCHES, max(2, board.width * board.height // CELLS_A_PATCH))):
        for shape in (SHAPES[number % 2], SHAPES[2]):
            places = (corner for corner in random_cells(bool) if _has_room(corner, shape))
            if patch := next((p for c in places if near.isdisjoint(p := _cells(c, shape))), None):
                for cell, component in product(patch, (Slippery(), Floor("snake/ice"))):
                    esper.add_component(entity_at(board, cell), component)
                emit(EventKind.TWIST, *patch)
                break


def _cells(corner: Cell, shape: tuple[int, int], margin: int = 0) -> list[Cell]:
    across, down = (range(corner[n] - margin, corner[n] + shape[n] + margin) for n in (0, 1))
    return list(product(across, down))


def _has_room(corner: Cell, shape: tuple[int, int]) -> bool:
    cells = _cells(corner, shape, margin=1)
    return not any(is_obstacle(cell) or trait_at(the(Board), cell, Slippery) for cell in cells)
