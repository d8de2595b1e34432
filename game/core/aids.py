"""The help that a game may offer. Whatever gives it sees only what the player can."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from components.commands import Command
from components.grid import Cell


@dataclass(frozen=True)
class Hint:
    text: str
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """The picture to draw on each of some cells."""
    commands: Sequence[Command] = ()
    """What following it comes to, if the game may do that for the player."""


@dataclass(frozen=True)
class Chances:
    """The chance of danger at each cell; none where there is nothing to say."""

    at: Callable[[Cell], float | None]
    exact: bool


Turns = Generator[Sequence[Command] | float, None, None]
"""Yields each turn's commands, and reads the world when it is resumed. A number is no turn: it
only says that the thinking goes on."""


@dataclass(frozen=True)
class Autopilot:
    turns: Callable[[Any], Turns]
    """Given the board's setup."""
    steps: Callable[[], int]
    """What `autoplay` averages over the games won."""
