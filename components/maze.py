"""Maze's commands and components. Each cell is an entity with a `Position` and a `Wall`."""

from dataclasses import dataclass, field

from components.commands import Command
from components.grid import Cell, Direction
from components.lasting import Lasting


class Run(Command, frozen=True):
    """Follow the corridor to its next junction or dead end."""

    direction: Direction


class WalkTo(Command, frozen=True):
    """Go to a clicked cell, if getting there takes no decision."""

    cell: Cell


class DragTo(Command, frozen=True):
    """Follow the pointer to a cell, but never by a way that leads away from it."""

    cell: Cell


class Wait(Command, frozen=True):
    """Let a turn go by, so that the Minotaur moves and the player does not."""


class Carve(Command, frozen=True):
    """Open the passage between two cells, in the recording of a maze being made."""

    origin: Cell
    target: Cell


@dataclass(slots=True)
class Walker:
    """The player."""

    steps: int = 0
    plan: list[Direction] = field(default_factory=list)
    """The steps left of the command in hand, last first."""
    taken: list[Direction] = field(default_factory=list)
    """The steps that undo can walk back, in a maze with no `Journal`."""
    undoing: bool = False
    carried: bool = False
    """Whether ice or a portal has taken it from under a dragged pointer."""
    pointer: Cell | None = None
    """Where that was last."""


@dataclass(slots=True)
class Goal:
    """Marks the occupant that wins the maze."""


@dataclass(slots=True)
class Trail:
    """The sides by which the player has crossed a cell, as `Direction` bits."""

    walked: int = 0
    kept: int = 0
    """Those crossed an odd number of times: the rest are where the player turned back."""
    start: bool = False


@dataclass(slots=True)
class Par(Lasting):
    """The shortest route, for the results."""

    steps: int
    """In a puzzle, turns; and 0 if the solver does not know."""
    sides: dict[Cell, int] = field(default_factory=dict)
    """The sides by which it crosses each of its cells."""
    gems: int = 0
    """How many it collects."""


NOWHERE = -1


@dataclass(frozen=True, slots=True)
class Puzzle(Lasting):
    """A maze with mechanics as it began, for planning. Cells go by their index in reading order."""

    width: int
    walls: bytes
    start: int
    goals: tuple[int, ...]
    gems: tuple[int, ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    """The cell and the mark of each thing that belongs to a mechanic."""


@dataclass(slots=True)
class TurnsTaken(Lasting):
    """Each of a puzzle's turns as a `Direction`, or 0 for a wait."""

    ways: list[int] = field(default_factory=list)
    """Those past the walker's count of steps have been undone."""


@dataclass(slots=True)
class Fog(Lasting):
    """A game that has this shows only the cells marked `Seen`."""

    looked_from: Cell | None = None


@dataclass(slots=True)
class Seen(Lasting):
    """Marks a cell that the player has seen through the fog."""
