"""Copies of entities, kept to put back: by undo, or for a new round."""

from dataclasses import dataclass, field

from components.grid import Cell
from components.lasting import Lasting

Copies = dict[int, bytes]
"""Entities with their components packed into bytes; no bytes for one that does not exist."""


@dataclass(slots=True)
class Journal(Lasting):
    """A game that has this can take whole turns back."""

    known: Copies = field(default_factory=dict)
    """Every entity, as it was when changes were last looked for."""
    turns: list[Copies] = field(default_factory=list)
    """For each turn, the entities that it changed, as they were before it."""
    things: set[int] = field(default_factory=set)
    """The entities that are not cells. These are few, so all are compared on each turn."""
    touched: set[Cell] = field(default_factory=set)
    """The cells that events have named since then. Only these are compared."""
    bookmark: int = 0
    """The newest entity then. esper numbers them in order, so any above it is new."""


@dataclass(slots=True)
class Bookmark(Lasting):
    """Marks the journal's bookmark."""


@dataclass(slots=True)
class Removed(Lasting):
    """All that is left of a thing that may be brought back. Others refer to it by its number."""


@dataclass(slots=True)
class StartingThings:
    """A board's own keys, doors, food and so on as they began, to set out for each new round."""

    copies: dict[int, bytes]
