"""Short ways to read and write the current esper world."""

from enum import StrEnum
from typing import TypeVar

from esper import component_for_entity

from components.common import Event, Events, Position, Result, Rule, Rules, Status, V
from components.grid import Cell, Direction

C = TypeVar("C")

GAME = 1
"""The first entity of every world. It carries the components of which a game has just one."""
_PLAYING = Result.PLAYING  # Every tick asks, and finding an enum's member is slow in Python 3.11.


def the(kind: type[C]) -> C:
    """The game's one component of this kind."""
    return component_for_entity(GAME, kind)


def cell_of(entity: int) -> Cell:
    position = component_for_entity(entity, Position)
    return position.x, position.y


def place(entity: int, cell: Cell) -> None:
    """Set a `Position` alone. For an occupant, `things.move` keeps the board's index too."""
    position = component_for_entity(entity, Position)
    position.x, position.y = cell


def emit(kind: StrEnum, *cells: Cell, entity: int = 0, way: Direction | None = None) -> None:
    """Add an event to this tick's `Events`. `kind` is an enum so that type checks catch a typo."""
    the(Events).items.append(Event(kind, cells, entity, way))


def setting(rule: Rule[V]) -> V:
    return type(rule.default)(the(Rules).values.get(rule.name, rule.default))


def playing() -> bool:
    return the(Status).result is _PLAYING


def happened(kind: str) -> list[Event]:
    """This tick's events of one kind."""
    return [event for event in the(Events).items if event.kind == kind]
