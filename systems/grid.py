"""The board's geometry: where a step leads. All movement, sight and route planning use this."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import esper

from components.common import Board, Wall
from components.grid import DIRECTIONS, OPPOSITE, STEP, Cell, Direction

_BY_STEP = {step: direction for direction, step in STEP.items()}


@dataclass(frozen=True)
class BoardGraph:
    """A board's walls and links as plain values, for code that has no world."""

    width: int
    height: int
    walls: bytes
    """Each cell's `Wall` sides, in reading order."""
    links: Mapping[tuple[Cell, Direction], Cell] = field(default_factory=dict)


Ground = Board | BoardGraph


def inside(board: Ground, cell: Cell) -> bool:
    return 0 <= cell[0] < board.width and 0 <= cell[1] < board.height


def entity_at(board: Board, cell: Cell) -> int:
    return board.cells[cell[1] * board.width + cell[0]]


def beside(cell: Cell, direction: Direction) -> Cell:
    """The adjacent cell in a direction, which may lie off the board."""
    dx, dy = STEP[direction]
    return cell[0] + dx, cell[1] + dy


def next_cell(board: Ground, cell: Cell, direction: Direction) -> Cell:
    """Where a step is aimed, which may be off the board or behind a wall."""
    return board.links.get((cell, direction)) or beside(cell, direction)


def leads_to(board: Ground, cell: Cell, direction: Direction) -> Cell | None:
    """Where a step ends; none if a wall or the edge stops it."""
    target = next_cell(board, cell, direction)
    return target if inside(board, target) and not walled(board, cell, target, direction) else None


def ways_out(board: Ground, cell: Cell) -> dict[Direction, Cell]:
    """Each step that can be taken from a cell, and where it ends."""
    return {way: target for way in DIRECTIONS if (target := leads_to(board, cell, way))}


def way_to(board: Ground, cell: Cell, target: Cell) -> Direction:
    """The step from one cell of a route to the next."""
    return next(way for way in DIRECTIONS if leads_to(board, cell, way) == target)


def around(width: int, height: int, cell: Cell) -> list[Cell]:
    """The up to eight cells that touch this one."""
    x, y = cell
    return [
        (near_x, near_y)
        for near_y in range(max(y - 1, 0), min(y + 2, height))
        for near_x in range(max(x - 1, 0), min(x + 2, width))
        if near_x != x or near_y != y
    ]


def walls_at(board: Ground, cell: Cell) -> int:
    index = cell[1] * board.width + cell[0]
    if isinstance(board, BoardGraph):
        return board.walls[index]
    wall = esper.try_component(board.cells[index], Wall)
    return wall.sides if wall else 0


def walled(board: Ground, origin: Cell, target: Cell, direction: Direction) -> bool:
    """Whether either end of a step has a wall on the side that it crosses."""
    return bool(
        walls_at(board, origin) & direction or walls_at(board, target) & OPPOSITE[direction]
    )


def direction_between(cell: Cell, neighbour: Cell) -> Direction:
    """The direction from a cell to an adjacent one. Where there may be links, use `way_to`."""
    return _BY_STEP[neighbour[0] - cell[0], neighbour[1] - cell[1]]
