"""Numbering a minefield's cells so that each neighbour is always the same stride away."""

from components.grid import Cell
from components.grids import HEX, Grid

MARGIN = 2


class Lattice:
    """Rows of numbers with a margin round them, so that no step needs a bounds check.

    Rows of hexagons slip back half a cell each, which makes them squares with two corners left out.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.slant = grid, int(grid.name == HEX)
        self.stride = grid.width + MARGIN + self.slant
        self.size = (grid.height + 2 * MARGIN) * self.stride + MARGIN
        self.around = [
            (dx, dy)
            for dy in (-1, 0, 1)
            for dx in (-1, 0, 1)
            if dx != dy or (dx and not self.slant)
        ]
        """The steps to a cell's neighbours: along its row, and from row to row."""

    def number(self, cell: Cell) -> int:
        x, y = cell
        return (y + MARGIN) * self.stride + x + MARGIN - self.slant * (y // 2)

    def cell(self, number: int) -> Cell:
        number -= MARGIN * self.stride + MARGIN
        y = 2 * number // (2 * self.stride - self.slant)
        return number - y * self.stride + self.slant * (y // 2), y

    def marks(self) -> bytes:
        """By number: 1 for a cell, and 0 for the margin or a hole."""
        marks, width = bytearray(self.size), self.grid.width
        for y in range(self.grid.height):
            first = self.number((0, y))
            marks[first : first + width] = (
                self.grid.mask[y * width : (y + 1) * width] or [1] * width
            )
        return bytes(marks)
