"""Cells and directions. Coordinates are (x, y) from the top-left cell."""

from enum import IntEnum

Cell = tuple[int, int]


class Direction(IntEnum):
    """A direction on the grid. Each value is one bit, so a set of a cell's sides fits in an int."""

    UP = 1
    RIGHT = 2
    DOWN = 4
    LEFT = 8


UP, RIGHT, DOWN, LEFT = DIRECTIONS = tuple(Direction)
ALL_SIDES = UP | RIGHT | DOWN | LEFT

STEP: dict[Direction, Cell] = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
OPPOSITE: dict[Direction, Direction] = {UP: DOWN, RIGHT: LEFT, DOWN: UP, LEFT: RIGHT}
