"""Components that every game may use."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from components.grid import Cell, Direction

TICKS_PER_SECOND = 60


@dataclass(slots=True)
class Position:
    x: int
    y: int


@dataclass(slots=True)
class Wall:
    """The sides of a cell that cannot be crossed, as `Direction` bits."""

    sides: int


@dataclass(slots=True)
class Board:
    """The index from cells to entities, so that no system has to search for one."""

    width: int
    height: int
    cells: list[int] = field(default_factory=list)
    """Each cell's own entity, in reading order."""
    occupants: dict[Cell, int] = field(default_factory=dict)
    """What stands on a cell: a goal, food, a piece of a snake."""
    links: dict[tuple[Cell, Direction], Cell] = field(default_factory=dict)
    """Where a step leads, if not to the cell beside: round an edge, or through a portal."""


class Contact(Enum):
    """What a step would run into. Each game's rules decide what that means."""

    NOTHING = 0
    EDGE = 1
    WALL = 2
    OCCUPANT = 3
    MOVER = 4
    """Another mover is stepping into the same cell, or changing places with this one."""


@dataclass(slots=True)
class Step:
    """A move that has been proposed but not yet made."""

    origin: Cell
    target: Cell
    direction: Direction
    contact: Contact = Contact.NOTHING


@dataclass(slots=True)
class Mover:
    """Tries to go one cell along its heading whenever its entity's `Timer` runs out."""

    lead: int
    """The entity whose `Position` a step starts from."""
    heading: Direction | None = None
    step: Step | None = None


@dataclass(slots=True)
class Timer:
    """Counts ticks down to zero, or is off.

    A tick with no command and no timer at zero is skipped, so a system that has work left over
    must keep a timer running.
    """

    left: int | None = None
    period: int = 0
    """What `left` started from, for animations that glide through the wait."""


@dataclass(slots=True)
class Clock:
    """Play time in milliseconds: set by each command, and carried on by the ticks between."""

    tick: int = 0
    offset: int = 0
    """How far play time is ahead of the time that the ticks add up to."""
    started: int | None = None
    stopped: int | None = None


class Result(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(slots=True)
class Status:
    result: Result = Result.PLAYING
    cause: str = ""
    assisted: bool = False


@dataclass(slots=True)
class Rules:
    """What a game is played by."""

    values: dict[str, int] = field(default_factory=dict)
    """The settings that `Configure` commands have set so far."""
    version: int = 1
    """Of the game's rules. A recording keeps the one that it was made under."""


@dataclass(slots=True)
class Chance:
    """The whole random state of a game, as two numbers that are easy to save."""

    seed: int
    draws: int = 0


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened in a tick, and the cells whose look it changed."""

    kind: str
    cells: tuple[Cell, ...] = ()


@dataclass(slots=True)
class Events:
    """This tick's events, in order. The simulation hands them on to the screen and the sound."""

    items: list[Event] = field(default_factory=list)
