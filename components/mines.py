"""Minesweeper's commands and components. Each cell is an entity with a `Position` and a `Tile`."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from components.commands import Command
from components.common import Rule
from components.grid import Cell

QUESTION_MARKS = Rule("question_marks", False)
CLICK_CHORDS = Rule("click_chords", False)
FLAG_MODE = Rule("flag_mode", False)


class Button(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    MIDDLE = "middle"


class Press(Command, frozen=True):
    """A mouse button goes down over a cell, or off the board."""

    button: Button
    cell: Cell | None


class Release(Command, frozen=True):
    button: Button
    cell: Cell | None


class Reveal(Command, frozen=True):
    """Open the cell under the cursor, or chord on it if it is open."""

    cell: Cell | None = None
    """The cell to move the cursor to first, if any."""


class Flag(Command, frozen=True):
    """Flag or unflag the cell under the cursor."""

    cell: Cell | None = None


class LayMines(Command, frozen=True):
    """Lay the mines, which are chosen after the first reveal. Each is an index in reading order."""

    mines: tuple[int, ...]


@dataclass(slots=True)
class Mine:
    """Marks a mined cell."""


class Cover(Enum):
    SHUT = 0
    FLAGGED = 1
    OPEN = 2
    QUESTIONED = 3


@dataclass(slots=True)
class Tile:
    """All that the player knows about a cell."""

    cover: Cover = Cover.SHUT
    clue: int = 0
    """The number of adjacent mines. It is counted on opening, so a shut tile gives nothing away."""


@dataclass(slots=True)
class Minefield:
    mines: int
    shut: int
    """Safe cells still to be opened."""
    start: Cell | None = None
    """The cell that must be opened first; or, if the board sets none, the first cell opened."""
    laid: bool = False
    mined: tuple[int, ...] = ()
    """The reading-order indices of the cells that carry `Mine`, sorted."""
    flags: int = 0
    spreading: list[Cell] = field(default_factory=list)
    """Open zeros whose neighbours have yet to be opened."""


@dataclass(slots=True)
class Cursor:
    """Marks the entity whose `Position` the keyboard acts on."""

    shown: bool = False


@dataclass(slots=True)
class Mouse:
    left: bool = False
    right: bool = False
    middle: bool = False
    chorded: bool = False
    """One of two held buttons has come up, so the other's release must do nothing."""
    right_alone: bool = False
    """The right button went down by itself, and has been counted as a click."""


class Act(Enum):
    OPEN = 0
    FLAG = 1
    CHORD = 2
    OPEN_OR_CHORD = 3
    JOIN = 4
    """The left button joins the right one, turning its press into the start of a chord."""
    UNDO = 5


@dataclass(frozen=True, slots=True)
class Intent:
    act: Act
    cell: Cell
    ms: int


@dataclass(slots=True)
class Intents:
    """What the player's buttons and keys have asked of the field, oldest first."""

    waiting: list[Intent] = field(default_factory=list)
    latest_ms: int = 0
    """When the current intent was given: the time of a win or loss that follows from it."""


@dataclass(slots=True)
class Clicks:
    left: int = 0
    right: int = 0
    chords: int = 0
    right_was_idle: bool = False
    """The last right click fell on an open cell."""

    @property
    def total(self) -> int:
        return self.left + self.right + self.chords


@dataclass(slots=True)
class Changes:
    """For undo: each move's cells, with the covers that they had before it."""

    moves: list[dict[Cell, Cover]] = field(default_factory=list)
    """Not lists of pairs: the garbage collector would pause over each pair of a huge opening."""
    chords: dict[int, Cell] = field(default_factory=dict)
    """The cell that was chorded on, by the index in `moves` of each move that was a chord."""
