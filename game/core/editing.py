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
    """The cells that the finding is about."""
    solution: Sequence[Stroke] = ()
    moves: str = ""
    """The solution in words or symbols."""
    shaded: Collection[Cell] = ()
    """The cells of a region that it is about."""


Check = Iterator[Finding | float]
"""A check of a level. It yields each finding and, in between, its progress, as a `Job` does."""


class Editing(Struct, frozen=True):
    blank: Draft
    draft_of: Callable[[Any], Draft]
    """Converts a layout to a draft."""
    tile: Callable[[Draft, Cell], tuple[str, ...]]
    """A cell's pictures, bottom first. They may depend on the eight cells around it too."""
    lacks: Callable[[Draft], Finding | None]
    """Finds what keeps a draft from being read as a board, if anything."""
    check: Callable[[Any, Draft], Check]
    """Checks a level, given its layout and the draft that the layout was read from."""
    rows: Callable[[Draft], Sequence[str]] = Draft.rows
    """Returns the board's rows as they are written in a text file."""
    as_drawn: Callable[[TextBoard], str] | None = None
    """Returns a file's cells exactly as typed. Needed if reading the file may change some."""
    implied: Callable[[Any], Mapping[Cell, str]] = lambda layout: {}
    """Pictures of what the board will have though it is not drawn, such as a snake's body."""
    wall: str = ""
    """The picture of a wall that lies between cells."""
    needed: str = ""
    """The marks that every board must have."""
    only_one: str = ""
    """The marks that a board has only one of: placing a second removes the first."""
    pairs: str = ""
    """Marks that come in twos."""
    facing: Mapping[str, Direction] = {}
    """The direction of each mark whose picture is rotated. `tile` leaves these marks out."""
    settings: tuple[Setting, ...] = ()
    """The draft's fields that the player may change."""


def text_of(game: str, editing: Editing, draft: Draft) -> str:
    fields = {"name": "", "game": game} | draft.fields
    lines = (f"{key}: {value}" for key, value in fields.items() if value)
    return "\n".join([*lines, *editing.rows(draft), ""])


class Judging(Struct, frozen=True):
    """How the stars of a home-made level are given."""

    par: Callable[[Any], Job[int]]
    """Given a level's deal, finds the highest measure that earns three stars; 0 if it has none."""
    measure: Callable[[], int]
    figure: str
    """The measure's name in the history."""
    words: Callable[[Any], tuple[str, str]]
    """Given a layout, the measure's label and a sentence on what a `{count}` of it earns."""
