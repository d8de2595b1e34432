"""Hints, odds and autopilots. The code that gives them may use only what the player can see."""

from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from components.commands import Command
from components.grid import Cell
from components.looks import Region
from game.core.jobs import Job


@dataclass(frozen=True)
class Hint:
    text: str
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """Pictures to draw on the board, by cell."""
    commands: Sequence[Command] = ()
    """The commands that follow the hint, if the game may send them for the player."""
    facing: Mapping[Cell, int] = field(default_factory=dict)
    """The direction to rotate each cell's picture to, for pictures drawn pointing right."""
    regions: Sequence[Region] = ()
    shaded: Collection[Cell] = ()
    steps: "Sequence[Hint]" = ()
    """The same hint in steps, one for each key press, if it can be split up."""
    is_free: bool = False
    """Whether a game that has had it still counts as unassisted."""


@dataclass(frozen=True)
class Chances:
    """The chance of danger at each cell. `at` returns `None` where there is nothing to show."""

    at: Callable[[Cell], float | None]
    exact: bool
    elsewhere: float | None = None
    """The chance that most cells share, which is shown once and not written on each cell."""
    written: Callable[[Cell], bool] = lambda cell: True
    """Whether a cell has its figure written on it, and not only its tint."""


Turn = Sequence[Command]
Progress = float

Turns = Generator[Turn | Progress, None, None]
"""Yields each turn's commands, and reads the world when it is resumed. To think over several
frames, it runs a `Job` with `yield from`; that job's progress then comes between its turns."""


def is_turn(yielded: Turn | Progress) -> TypeGuard[Turn]:
    return isinstance(yielded, Sequence)


@dataclass(frozen=True)
class Autopilot:
    turns: Callable[[Any], Turns]
    """Returns the autopilot's turns, given the board's setup."""
    steps: Callable[[], int]
    """Counts a finished game's steps, which `autoplay` averages over the games won."""


@dataclass(frozen=True, kw_only=True)
class Aids:
    """The help that a game offers. Each function reads the current esper world."""

    hint: Callable[[], Job[Hint]] | None = None
    free_hint: Callable[[], str] = lambda: ""
    """What to say first, at no cost, on a board with no hint of its own. Empty to say nothing."""
    is_hopeless: Callable[[], Job[bool]] | None = None
    """Whether the game can no longer be won without undo."""
    chances: Callable[[], Job[Chances]] | None = None
    is_untouched: Callable[[], bool] = lambda: False
    """Whether play has shown so little that a hint or the odds give nothing away, and are free."""
    verdict: Callable[[], Job[Hint]] | None = None
    """Comments on a finished game. The hint's text, if any, replaces the summary's detail."""
    autopilot: Autopilot | None = None
