"""How a game offers and explains itself: its ways to play, and the pictures of its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from components.commands import Command
from components.grid import Cell


@dataclass(frozen=True)
class Demo:
    """A small board and a command for each tick, which leave it looking its best."""

    options: Mapping[str, Any]
    """With a seed, unless it is given as `text`."""
    commands: Sequence[Command] = ()
    text: str = ""
    """A text board."""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """Pictures to draw over some cells."""


@dataclass(frozen=True)
class Way:
    """A way to play the presets: a tile on the game's page."""

    title: str
    line: str
    demo: Demo
    options: Mapping[str, Any] = field(default_factory=dict)
    """What makes it this way."""
    choices: tuple[str, ...] = ()
    """The names of the `Choice` and `Several` options that are put to the player."""
    boards: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What it offers in place of the presets: a name and the options for each."""
