"""The types for a game's modes, illustrations, questions and multiplayer seats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from components.commands import Command
from components.grid import Cell


@dataclass(frozen=True)
class Demo:
    """An illustration: a small board, and a command for each tick to play before it is drawn."""

    options: Mapping[str, Any]
    """The options that generate the board. They include a seed, unless `text` gives the board."""
    commands: Sequence[Command] = ()
    text: str = ""
    """The board as text, to use in place of a generated one."""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    """Pictures to draw over some cells."""
    ticks: int = 1
    """How long to leave between commands."""
    then: Sequence[Command] = ()
    """Further commands, which a game's card on the home screen plays as it is watched."""
    world: str = ""
    """The world whose look that card has."""


class Answer(Struct, frozen=True):
    title: str
    line: str
    picture: str
    command: Command
    catch: tuple[str, str] | None = None
    """A small picture and a line, for what else comes with this answer."""


class Question(Struct, frozen=True):
    """A choice that play stops to put to the player. Its text is already translated."""

    title: str
    line: str
    answers: tuple[Answer, ...]


class Seat(Struct, frozen=True):
    """One player's place in a multiplayer game."""

    title: str
    head: str
    """The picture that shows this player."""
    actions: tuple[str, ...]
    """The actions that steer this player."""
    key: int = 0
    """The index of this seat's key among each action's keys."""


class Party(Struct, frozen=True):
    seats: tuple[Seat, ...]
    options: Callable[[Sequence[bool], Mapping[str, Any]], Mapping[str, Any]]
    """Makes a game's options, from whether a person has each seat in use, and the way's choices."""


class Way(Struct, frozen=True):
    """A game mode that applies to the presets, shown as a tile on the game's page."""

    title: str
    line: str
    demo: Demo
    options: Mapping[str, Any] = {}
    """The options that define this mode."""
    choices: tuple[str, ...] = ()
    """The names of the `Choice` and `Several` options that the player is asked to choose."""
    lines: Mapping[str, str] = {}
    """Text to show in place of `line` while a value of one of `choices` is chosen, by value."""
    pictured: Mapping[str, tuple[str, Demo]] = {}
    """A title and a picture for values of `choices`, to be offered side by side."""
    pictures: Mapping[str, str] = {}
    """The pack's picture for values of `choices`."""
    without: tuple[str, ...] = ()
    """Values of `choices` that this mode does not offer."""
    boards: Mapping[str, Mapping[str, Any]] = {}
    """Boards that this mode offers in place of the presets: a name and the options for each."""
    usual: str = ""
    """The board that is offered first, if it is not the first in the row."""
    party: Party | None = None
    """The seats of a multiplayer mode, whose players join on a separate page."""
    leads: bool = False
    """Whether this mode's tile comes first, before the worlds."""
    has_feats: bool = False
    """Whether this is the mode of the game's feats, which are shown beside its `choices`."""
