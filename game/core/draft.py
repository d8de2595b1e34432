"""`Draft`: a board in the editor. It need not be valid, and each change makes a new draft."""

from collections.abc import Iterator
from typing import Self

from msgspec import Struct

from components.grid import ALL_SIDES, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction
from game.core.layout import require
from game.core.values import replace
from systems.grid import beside

BLANK = "."
LARGEST = 128


class Draft(Struct, frozen=True, omit_defaults=True):
    width: int
    height: int
    cells: str
    """One mark for each cell, in reading order."""
    walls: bytes = b""
    """In a game whose walls lie between cells, each cell's sides as `Direction` bits."""
    fields: dict[str, str] = {}
    """The `key: value` lines above the board in its file."""

    def __post_init__(self) -> None:
        require(
            1 <= min(self.width, self.height) <= max(self.width, self.height) <= LARGEST, "size"
        )
        count = self.width * self.height
        require(len(self.cells) == count and len(self.walls) in (0, count), "cells")

    @classmethod
    def of_rows(cls, text: str) -> Self:
        """Make a draft from text that has `key: value` lines and then a mark for each cell."""
        lines = [line.partition(": ") for line in text.splitlines()]
        rows = [row for row, is_field, _value in lines if not is_field]
        fields = {key: value for key, is_field, value in lines if is_field and key != "game"}
        return cls(len(rows[0]), len(rows), "".join(rows), fields=fields)

    @property
    def name(self) -> str:
        return self.fields.get("name", "")

    def rows(self) -> list[str]:
        return [self.cells[n : n + self.width] for n in range(0, len(self.cells), self.width)]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def at(self, cell: Cell) -> str:
        return self.cells[cell[1] * self.width + cell[0]] if self.holds(cell) else BLANK

    def sides(self, cell: Cell) -> int:
        return self.walls[cell[1] * self.width + cell[0]] if self.walls and self.holds(cell) else 0

    def find(self, marks: str) -> Iterator[Cell]:
        found = (index for index, mark in enumerate(self.cells) if mark in marks)
        return ((index % self.width, index // self.width) for index in found)

    def with_mark(self, cell: Cell, mark: str) -> Self:
        index = cell[1] * self.width + cell[0]
        return replace(self, cells=self.cells[:index] + mark + self.cells[index + 1 :])

    def with_wall(self, cell: Cell, side: Direction, is_there: bool) -> Self:
        """A copy with one wall added or removed. The outer wall cannot be changed."""
        if not (self.walls and self.holds(cell) and self.holds(other := beside(cell, side))):
            return self
        walls = bytearray(self.walls)
        for (x, y), way in ((cell, side), (other, OPPOSITE[side])):
            walls[y * self.width + x] = (
                walls[y * self.width + x] & (ALL_SIDES ^ way) | way * is_there
            )
        return replace(self, walls=bytes(walls))

    def with_fields(self, **fields: str) -> Self:
        """A copy with these fields set. A field with an empty value is removed."""
        return replace(self, fields={k: v for k, v in (self.fields | fields).items() if v})

    def resized(self, width: int, height: int) -> Self:
        """A copy of another size, extended or cut at the right and the bottom."""
        places = [(x, y) for y in range(height) for x in range(width)]
        inner = (
            self.sides((x, y)) & ((x < self.width - 1) * RIGHT | (y < self.height - 1) * DOWN)
            for x, y in places
        )
        walls = enclosed(width, bytes(inner)) if self.walls else b""
        return type(self)(width, height, "".join(map(self.at, places)), walls, self.fields)


def enclosed(width: int, inner: bytes) -> bytes:
    """Every cell's sides, from the walls to the right of each and below it. The rim is all wall."""

    def sides(index: int) -> int:
        x, last_row = index % width, index >= len(inner) - width
        up = UP * bool(index < width or inner[index - width] & DOWN)
        left = LEFT * bool(not x or inner[index - 1] & RIGHT)
        return (
            inner[index] & (RIGHT | DOWN) | RIGHT * (x == width - 1) | DOWN * last_row | up | left
        )

    return bytes(map(sides, range(len(inner))))
