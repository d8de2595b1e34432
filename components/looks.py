"""Components that say how things are drawn. Pictures go by their names in an asset pack."""

from dataclasses import dataclass
from enum import Enum

from components.grid import Cell


class Layer(Enum):
    """The drawing layers, bottom first. A cell may hold things of every layer at once."""

    FLOOR = 0
    ITEM = 1
    ACTOR = 2


@dataclass(frozen=True, slots=True)
class Look:
    """An entity's picture. With a `Position` too, the entity is drawn, and glides when it steps."""

    picture: str
    layer: Layer = Layer.ITEM


@dataclass(frozen=True, slots=True)
class Floor:
    """The picture of a cell's own entity. It is part of the tile, so adds no work to a frame."""

    picture: str


@dataclass(frozen=True, slots=True)
class Region:
    """In a hint, a lettered cell and the cells that it is about, outlined in one colour."""

    at: Cell
    letter: str
    colour: int
    """An index into the pack's region colours, counting from 0 and wrapping round."""
    cells: frozenset[Cell]


@dataclass(frozen=True, slots=True)
class InWorld:
    """Gives a game the look of one of its campaign's worlds, for as long as it has this."""

    name: str
