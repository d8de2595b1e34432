"""How a game offers and explains itself: its ways to play, and the pictures of its rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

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


class Answer(Struct, frozen=True):
    title: str
    line: str
    picture: str
    command: Command


class Question(Struct, frozen=True):
    """In the player's language."""

    title: str
    line: str
    answers: tuple[Answer, ...]


class Seat(Struct, frozen=True):
    """A place at a game for several."""

    title: str
    head: str
    body: str
    """Its pictures."""
    actions: tuple[str, ...]
    """Those that it is steered by."""
    key: int = 0
    """Which of each action's keys is this seat's."""


class Party(Struct, frozen=True):
    seats: tuple[Seat, ...]
    options: Callable[[Sequence[bool]], Mapping[str, Any]]
    """For a game with these of the first few seats taken by people, and the rest by computers."""


class Way(Struct, frozen=True):
    """A way to play the presets: a tile on the game's page."""

    title: str
    line: str
    demo: Demo
    options: Mapping[str, Any] = {}
    """What makes it this way."""
    choices: tuple[str, ...] = ()
    """The names of the `Choice` and `Several` options that are put to the player."""
    lines: Mapping[str, str] = {}
    """What to say in place of `line` while one of their values is chosen."""
    without: tuple[str, ...] = ()
    """Values that are not offered."""
    boards: Mapping[str, Mapping[str, Any]] = {}
    """What it offers in place of the presets: a name and the options for each."""
    party: Party | None = None
    """If it is for several, who join on a page of their own."""
    leads: bool = False
    """Whether its tile comes first, before the worlds."""
