"""What a thing looks like. Pictures are named as in a pack."""

from dataclasses import dataclass
from enum import Enum

from components.grid import Cell


class Layer(Enum):
    """A cell may hold things of every layer at once. They are drawn in this order."""

    FLOOR = 0
    ITEM = 1
    ACTOR = 2


@dataclass(frozen=True, slots=True)
class Look:
    """An entity with this and a `Position` is drawn, and glides when it takes a step."""

    picture: str
    layer: Layer = Layer.ITEM


@dataclass(frozen=True, slots=True)
class Floor:
    """The look of a cell's own entity. It is part of the cell's tile, so costs a frame nothing."""

    picture: str


@dataclass(frozen=True, slots=True)
class Region:
    """In a hint, a lettered cell and the cells that it is about, outlined in one colour."""

    at: Cell
    letter: str
    colour: int
    """Counting from 0, and going round those that the pack has."""
    cells: frozenset[Cell]
