"""Short ways to read and write the current esper world."""

from typing import TypeVar

import esper

from components.common import Event, Events, Position, Result, Status
from components.grid import Cell

C = TypeVar("C")

GAME = 1
"""The first entity of every world. It carries the components of which a game has just one."""


def the(kind: type[C]) -> C:
    """The game's one component of this kind."""
    return esper.component_for_entity(GAME, kind)


def cell_of(entity: int) -> Cell:
    position = esper.component_for_entity(entity, Position)
    return position.x, position.y


def place(entity: int, cell: Cell) -> None:
    position = esper.component_for_entity(entity, Position)
    position.x, position.y = cell


def emit(kind: str, *cells: Cell) -> None:
    the(Events).items.append(Event(kind, cells))


def playing() -> bool:
    return the(Status).result is Result.PLAYING
