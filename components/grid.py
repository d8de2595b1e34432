"""Cells and directions. Coordinates are (x, y) from the top-left cell."""

from enum import IntEnum

Cell = tuple[int, int]


Point = tuple[float, float]


class Direction(IntEnum):
    """A direction on the grid. Each value is one bit, so a set of a cell's sides fits in a byte."""

    UP = 1
    RIGHT = 2
    DOWN = 4
    LEFT = 8
    UP_RIGHT = 16
    DOWN_RIGHT = 32
    DOWN_LEFT = 64
    UP_LEFT = 128


UP, RIGHT, DOWN, LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT = Direction
DIRECTIONS = (UP, RIGHT, DOWN, LEFT)
"""The sides of a square. Only the cells of other grids have slanting sides."""
ALL_SIDES = UP | RIGHT | DOWN | LEFT

STEP: dict[Direction, Cell] = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
DEGREES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}
"""Each direction as an angle. All angles run clockwise from the right."""
OPPOSITE: dict[Direction, Direction] = {
    **{UP: DOWN, RIGHT: LEFT, DOWN: UP, LEFT: RIGHT},
    **{UP_RIGHT: DOWN_LEFT, DOWN_RIGHT: UP_LEFT, DOWN_LEFT: UP_RIGHT, UP_LEFT: DOWN_RIGHT},
}


def degrees_apart(first: int, second: int) -> int:
    return abs((first - second + 180) % 360 - 180)


def steps_apart(first: Cell, second: Cell) -> int:
    """The steps between two square cells, if nothing were in the way."""
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
