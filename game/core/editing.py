"""What a game tells the level editor, and how it judges a level that a player has made."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from components.grid import Cell, Direction
from game.core.draft import Draft
from game.core.jobs import Job
from game.core.options import Setting
from game.core.paper import Stroke
from game.core.text.board import TextBoard


class Finding(Struct, frozen=True):
    text: str
    is_fault: bool = False
    cells: Collection[Cell] = ()
    """Those that it is about."""
    solution: Sequence[Stroke] = ()
    moves: str = ""
    """The same in words or signs."""


Check = Iterator[Finding | float]
"""Yields each finding as it is made, and in between its progress, as a `Job` does."""


class Editing(Struct, frozen=True):
    blank: Draft
    draft_of: Callable[[Any], Draft]
    """Given a layout."""
    tile: Callable[[Draft, Cell], tuple[str, ...]]
    """Its pictures, bottom first. They may depend on the eight cells around it too."""
    lacks: Callable[[Draft], Finding | None]
    """What keeps it from being read as a board."""
    check: Callable[[Any, Draft], Check]
    """Given the layout that it is read as."""
    rows: Callable[[Draft], Sequence[str]] = Draft.rows
    """The board's lines in its file."""
    as_drawn: Callable[[TextBoard], str] | None = None
    """A file's cells, if reading it may change some."""
    implied: Callable[[Any], Mapping[Cell, str]] = lambda layout: {}
    """Pictures of what the board will have though it is not drawn, such as a snake's body."""
    wall: str = ""
    """The picture of a wall that lies between cells."""
    needed: str = ""
    """Marks that it cannot do without."""
    only_one: str = ""
    """Marks that move, when another is put down."""
    pairs: str = ""
    """Marks that come in twos."""
    facing: Mapping[str, Direction] = {}
    """Marks whose picture is turned. `tile` leaves them out."""
    settings: tuple[Setting, ...] = ()
    """The fields that the player may change."""


def text_of(game: str, editing: Editing, draft: Draft) -> str:
    """Its file."""
    fields = {"name": "", "game": game} | draft.fields
    lines = (f"{key}: {value}" for key, value in fields.items() if value)
    return "\n".join([*lines, *editing.rows(draft), ""])


class Judging(Struct, frozen=True):
    """How the stars of a home-made level are given."""

    par: Callable[[Any], Job[int]]
    """Given its deal: the most that the measure may come to for three, or 0 if it has no stars."""
    measure: Callable[[], int]
    figure: str
    """The measure's name in the history."""
    words: Callable[[Any], tuple[str, str]]
    """Given its layout: the measure's label, and a sentence on what a `{count}` of it earns."""
