"""Components that keep copies of entities, to restore them on undo or for a new round."""

from dataclasses import dataclass, field

from components.grid import Cell
from components.lasting import Lasting

Copies = dict[int, bytes]
"""Each entity's components packed into bytes; empty bytes for an entity that does not exist."""


@dataclass(slots=True)
class Journal(Lasting):
    """The undo history. A game with a `Journal` can take whole turns back."""

    known: Copies = field(default_factory=dict)
    """Every entity, as it was when changes were last looked for."""
    turns: list[Copies] = field(default_factory=list)
    """For each turn, the entities that it changed, as they were before it."""
    things: set[int] = field(default_factory=set)
    """The entities that are not cells. These are few, so all are compared on each turn."""
    touched: set[Cell] = field(default_factory=set)
    """The cells that events have named since the last comparison. No other cells are compared."""
    bookmark: int = 0
    """The newest entity at the last comparison. esper numbers in order, so any above it is new."""


@dataclass(slots=True)
class Bookmark(Lasting):
    """Marks the placeholder entity whose number is `Journal.bookmark`."""


@dataclass(slots=True)
class Removed(Lasting):
    """Marks a removed entity that may be restored. It is kept since others refer to its number."""


@dataclass(slots=True)
class StartingThings:
    """Copies of a board's own keys, doors, food and so on as they began, for each new round."""

    copies: dict[int, bytes]
