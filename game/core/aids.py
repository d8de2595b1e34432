"""The help that a game may offer. Whatever gives it sees only what the player can."""

from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from components.commands import Command
from components.grid import Cell, Direction
from components.looks import Region
from game.core.jobs import Job


@dataclass(frozen=True)
class Hint:
    text: str
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """The picture to draw on each of some cells."""
    commands: Sequence[Command] = ()
    """What following it comes to, if the game may do that for the player."""
    facing: Mapping[Cell, Direction] = field(default_factory=dict)
    """The way to turn each mark whose picture points right."""
    regions: Sequence[Region] = ()
    shaded: Collection[Cell] = ()
    steps: "Sequence[Hint]" = ()
    """The same a press at a time, if it can be told so."""


@dataclass(frozen=True)
class Chances:
    """The chance of danger at each cell; none where there is nothing to say."""

    at: Callable[[Cell], float | None]
    exact: bool
    elsewhere: float | None = None
    """The chance that most cells share, which is said once and not written on each."""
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
    """Given the board's setup."""
    steps: Callable[[], int]
    """What `autoplay` averages over the games won."""


@dataclass(frozen=True, kw_only=True)
class Aids:
    """The help that a game offers. Each function reads the current esper world."""

    hint: Callable[[], Job[Hint]] | None = None
    chances: Callable[[], Job[Chances]] | None = None
    is_untouched: Callable[[], bool] = lambda: False
    """Whether play has shown so little that a hint or the odds give nothing away, and are free."""
    verdict: Callable[[], Job[Hint]] | None = None
    """On a finished game. Its text, if any, takes the place of the summary's detail."""
    autopilot: Autopilot | None = None
