"""Finding cells and their neighbours on a `Board`."""

import esper

from components.common import Board, Wall
from components.grid import OPPOSITE, STEP, Cell, Direction

_BY_STEP = {step: direction for direction, step in STEP.items()}


def inside(board: Board, cell: Cell) -> bool:
    return 0 <= cell[0] < board.width and 0 <= cell[1] < board.height


def entity_at(board: Board, cell: Cell) -> int:
    return board.cells[cell[1] * board.width + cell[0]]


def beside(cell: Cell, direction: Direction) -> Cell:
    """The next cell that way, which may lie off the board."""
    dx, dy = STEP[direction]
    return cell[0] + dx, cell[1] + dy


def next_cell(board: Board, cell: Cell, direction: Direction) -> Cell:
    """Where a step leads, which may be off the board."""
    return board.links.get((cell, direction)) or beside(cell, direction)


def around(width: int, height: int, cell: Cell) -> list[Cell]:
    """The up to eight cells that touch this one."""
    x, y = cell
    return [
        (near_x, near_y)
        for near_y in range(max(y - 1, 0), min(y + 2, height))
        for near_x in range(max(x - 1, 0), min(x + 2, width))
        if near_x != x or near_y != y
    ]


def walls_at(board: Board, cell: Cell) -> int:
    wall = esper.try_component(entity_at(board, cell), Wall)
    return wall.sides if wall else 0


def walled(board: Board, origin: Cell, target: Cell, direction: Direction) -> bool:
    """Whether either of two neighbouring cells has a wall on the side between them."""
    return bool(
        walls_at(board, origin) & direction or walls_at(board, target) & OPPOSITE[direction]
    )


def direction_between(cell: Cell, neighbour: Cell) -> Direction:
    return _BY_STEP[neighbour[0] - cell[0], neighbour[1] - cell[1]]
