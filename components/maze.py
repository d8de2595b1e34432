"""Maze's commands and components. Each cell is an entity with a `Position` and a `Wall`."""

from dataclasses import dataclass, field

from components.commands import Aim, Command, Move
from components.grid import DEGREES, Cell, Direction
from components.lasting import Lasting


class Run(Move, frozen=True):
    """Follow the corridor to its next junction or dead end."""

    def as_aim(self) -> Aim:
        return Aim(DEGREES[self.direction], runs=True)


class WalkTo(Command, frozen=True):
    """Go to a clicked cell, if the way there needs no choice at a junction."""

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
    """Marks the player's entity, and holds its count of steps and its planned route."""

    steps: int = 0
    plan: list[Direction] = field(default_factory=list)
    """The remaining steps of the current command, last first."""
    ways_back: list[Direction] = field(default_factory=list)
    """The steps that undo walks back by, last first, in a maze with no `Journal`."""
    undoing: bool = False
    carried: bool = False
    """Whether ice or a portal has carried the player away from a dragged pointer."""
    pointer: Cell | None = None
    """The cell that the pointer was last clicked on or dragged to."""


@dataclass(slots=True)
class Goal:
    """Marks the occupant that wins the maze."""


@dataclass(slots=True)
class Trail:
    """The sides by which the player has crossed a cell, as `Direction` bits."""

    walked: int = 0
    kept: int = 0
    """The sides crossed an odd number of times. The rest are where the player turned back."""
    start: bool = False


@dataclass(slots=True)
class Par(Lasting):
    """The shortest route, for the results."""

    steps: int
    """The route's length in steps, or in turns for a puzzle; 0 if the solver does not know."""
    sides: dict[Cell, int] = field(default_factory=dict)
    """The sides by which the route crosses each of its cells."""
    gems: int = 0
    """How many gems the route collects."""


NOWHERE = -1


@dataclass(frozen=True, slots=True)
class Puzzle(Lasting):
    """The start of a maze with mechanics, for planning. Cells go by index in reading order."""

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
    """The turns in order. Any beyond `Walker.steps` have been undone."""
    before_restarts: list[list[int]] = field(default_factory=list)
    """The turns that had been taken at each restart, for when it is undone."""


@dataclass(slots=True)
class Fog(Lasting):
    """Fog over the maze. A game with `Fog` shows only the cells marked `Seen`."""

    looked_from: Cell | None = None


@dataclass(slots=True)
class Seen(Lasting):
    """Marks a cell that the player has seen through the fog."""
