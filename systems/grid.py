"""Where a step leads, given a board's grid, walls and links. All movement and sight use this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

import esper

from components.common import Board, Wall
from components.grid import STEP, Cell, Direction
from components.grids import Grid

_BY_STEP = {step: direction for direction, step in STEP.items()}


@dataclass(frozen=True)
class BoardGraph:
    """A board's walls and links as plain values, for code that has no world."""

    grid: Grid
    walls: bytes
    """Each cell's `Wall` sides, by its index."""
    links: Mapping[tuple[Cell, Direction], Cell] = field(default_factory=dict)


Ground = Board | BoardGraph


def inside(board: Ground, cell: Cell) -> bool:
    return board.grid.holds(cell)


def entity_at(board: Board, cell: Cell) -> int:
    return board.cells[board.grid.index(cell)]


def beside(cell: Cell, direction: Direction) -> Cell:
    """The adjacent square in a direction, which may lie off the board."""
    dx, dy = STEP[direction]
    return cell[0] + dx, cell[1] + dy


def next_cell(board: Ground, cell: Cell, direction: Direction) -> Cell:
    """Where a step is aimed, which may be off the board or behind a wall."""
    return board.links.get((cell, direction)) or board.grid.beside(cell, direction)


def leads_to(board: Ground, cell: Cell, direction: Direction) -> Cell | None:
    """Where a step ends; none if a wall or the edge stops it."""
    target = next_cell(board, cell, direction)
    return target if inside(board, target) and not walled(board, cell, target, direction) else None


def ways_out(board: Ground, cell: Cell) -> dict[Direction, Cell]:
    """Each step that can be taken from a cell, and where it ends."""
    sides = board.grid.steps(cell)
    return {way: target for way in sides if (target := leads_to(board, cell, way))}


def way_to(board: Ground, cell: Cell, target: Cell) -> Direction:
    """The step from one cell of a route to the next."""
    return next(way for way in board.grid.steps(cell) if leads_to(board, cell, way) == target)


def walls_at(board: Ground, cell: Cell) -> int:
    index = board.grid.index(cell)
    if isinstance(board, BoardGraph):
        return board.walls[index]
    wall = esper.try_component(board.cells[index], Wall)
    return wall.sides if wall else 0


def walled(board: Ground, origin: Cell, target: Cell, direction: Direction) -> bool:
    """Whether either end of a step has a wall on the side that it crosses."""
    return bool(
        walls_at(board, origin) & direction
        or walls_at(board, target) & board.grid.back(origin, direction)
    )


def direction_between(cell: Cell, neighbour: Cell) -> Direction:
    """The direction from a square to an adjacent one. Where there may be links, use `way_to`."""
    return _BY_STEP[neighbour[0] - cell[0], neighbour[1] - cell[1]]


def line_from(cell: Cell, way: Direction, steps: int) -> list[Cell]:
    """A cell, and those that some steps in one direction lead through, ignoring walls and links."""
    return list(accumulate([way] * steps, beside, initial=cell))
