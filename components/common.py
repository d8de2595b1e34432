"""Components that every game may use."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Generic, TypeVar

from components.events import EventKind
from components.grid import Cell, Direction
from components.grids import AnyGrid, SquareGrid, make_grid
from components.lasting import Lasting

V = TypeVar("V", int, bool)

TICKS_PER_SECOND = 60
_NO_GRID = SquareGrid(0, 0)


@dataclass(slots=True)
class Position:
    """The cell that an entity is in."""

    x: int
    y: int


@dataclass(slots=True)
class Wall:
    """The sides of a cell that cannot be crossed, as `Direction` bits."""

    sides: int


@dataclass(slots=True)
class Board(Lasting):
    """The index from cells to entities, so that no system has to search for one."""

    width: int
    height: int
    cells: list[int] = field(default_factory=list)
    """Each cell's own entity, by the cell's index. A hole in an outline has one too."""
    occupants: dict[Cell, int] = field(default_factory=dict)
    """The entity on each cell (a goal, food, a snake segment); of several, the latest to arrive."""
    links: dict[tuple[Cell, Direction], Cell] = field(default_factory=dict)
    """Where a step leads when not to the adjacent cell: round an edge, or through a portal."""
    covered: dict[Cell, list[int]] = field(default_factory=dict)
    """The other occupants of a cell that has several."""
    grid: AnyGrid = _NO_GRID
    """The shape of its cells. If left out, they are squares that fill its width and height."""

    def __post_init__(self) -> None:
        if self.grid is _NO_GRID:
            self.grid = make_grid(self.width, self.height)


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
    """A move of one cell: proposed, and then made or refused."""

    origin: Cell
    target: Cell
    direction: Direction
    contact: Contact = Contact.NOTHING
    mover: int = 0
    """The entity whose `Mover` proposed this step."""
    forced: bool = False
    hits: tuple[int, ...] = ()
    """The occupants of the target cell."""
    oncoming: tuple[int, ...] = ()
    """The entities stepping into the same cell, or changing places with this mover."""
    refusal: str = ""
    """Why the step is refused; empty if it may be made."""


@dataclass(slots=True)
class Steps(Lasting):
    """The steps made and refused in this tick, for the systems that react to or judge them."""

    made: list[Step] = field(default_factory=list)
    refused: list[Step] = field(default_factory=list)


@dataclass(slots=True)
class Mover:
    """Makes an entity try to step one cell along its heading whenever its `Timer` runs out."""

    lead: int = 0
    """The entity whose `Position` a step moves. `things.create` makes it the mover's own."""
    heading: Direction | None = None
    step: Step | None = None
    forced: Direction | None = None
    """The direction forced on the next step by a mechanic such as ice. It overrides the heading."""
    event: EventKind | None = EventKind.MOVE
    """The kind of event emitted for each step; None if the game emits its own."""


@dataclass(slots=True)
class Timer:
    """A countdown in ticks. It is off when `left` is None.

    A tick with no command and no timer at zero is skipped, so a system that has work left over
    must keep a timer running.
    """

    left: int | None = None
    period: int = 0
    """The value that `left` started from, for animations. A mover's timer restarts from it."""


@dataclass(slots=True)
class Clock(Lasting):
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
class Status(Lasting):
    result: Result = Result.PLAYING
    cause: str = ""
    assisted: bool = False


@dataclass(frozen=True)
class Rule(Generic[V]):
    """A setting that changes a rule: its name in `Configure` commands, and its default value."""

    name: str
    default: V


@dataclass(slots=True)
class Rules(Lasting):
    """The rule settings and the version of the rules that a game is played by."""

    values: dict[str, int] = field(default_factory=dict)
    """The settings that `Configure` commands have set so far."""
    version: int = 1
    """The version of the game's rules. A recording keeps the version that it was made under."""


@dataclass(slots=True)
class Seats(Lasting):
    """Who is a computer. Only the deal sets this, so a rule such as the countdown may read it."""

    computers: tuple[int, ...] = ()
    """The players that the computer steers, counting from 0."""


@dataclass(slots=True)
class Chance:
    """The whole random state of a game, as two numbers that are easy to save."""

    seed: int
    draws: int = 0


@dataclass(unsafe_hash=True, slots=True)  # A frozen one is much slower to make.
class Event:
    """Something that happened in a tick, and the cells whose look it changed."""

    kind: str
    """An `EventKind`, or a kind that an added game defines for itself."""
    cells: tuple[Cell, ...] = ()
    entity: int = 0
    """The entity that moved, if the event is a step from the first cell to the second."""
    way: Direction | None = None
    """For a bump, the way that the player tried to go."""


@dataclass(slots=True)
class Events(Lasting):
    """This tick's events, in order. The simulation hands them on to the screen and the sound."""

    items: list[Event] = field(default_factory=list)
