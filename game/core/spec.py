"""`GameSpec`: all that the rest of the program knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Generic, TypeVar

from components.commands import Command
from components.common import TICKS_PER_SECOND
from components.grid import Cell
from game.core.aids import Aids, Turns
from game.core.campaign import Campaign
from game.core.coaching import Coach
from game.core.controls import Control, Pointer, Prompt
from game.core.editing import Editing, Judging
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.legend import Legend
from game.core.options import Option, Setting, Setup
from game.core.paper import Printing
from game.core.report import Bar, Column, Figure, Measure, Ranking, Record, Summary
from game.core.showing import Demo as Demo
from game.core.showing import Question, Way
from game.core.text.board import Reader
from systems.pipeline import Systems

S = TypeVar("S", bound=Setup)
L = TypeVar("L", bound=Layout)


@dataclass(frozen=True, kw_only=True)
class Files(Generic[L]):
    """How a game's boards are read from files and studied."""

    reader: Reader | None = None
    checking: Callable[[L], Job[None]] | None = None
    """Raises `GridcadeError` for a board that can be read and analysed, but not played."""
    analyze: Callable[[L], Job[dict[str, Any]]] | None = None
    """Facts about a board, for `gridcade analyze`."""
    solution_writers: Mapping[str, Callable[[L], bytes]] = field(default_factory=dict)
    """Formats that show a board with its solution, by their ending."""


@dataclass(frozen=True, kw_only=True)
class Speed(Generic[S, L]):
    """For a game that moves by itself."""

    realtime: bool = False
    """Whether it moves by itself, and so must stand still until the player is ready."""
    top: Callable[[L], int] = lambda layout: TICKS_PER_SECOND
    """The most moves that it makes by itself in a second."""
    category: Callable[[S], S] = lambda setup: setup
    """The setup whose records a game competes for, if the player has slowed it."""
    handicap: Callable[[S], str] = lambda setup: ""
    """A few words on how it was slowed, for the results and for a result that is shared."""


@dataclass(frozen=True, kw_only=True)
class Replays:
    """What a game can do with a `Recording`: `Any` here, since that type is built on the spec."""

    read: Callable[[bytes, str], Any] = lambda content, file_name: None
    """Another program's replay as a `ForeignReplay`; `None` if the file is not one."""
    endings: tuple[str, ...] = ()
    """The file endings that `read` knows."""
    writers: Mapping[str, Callable[[Any], bytes]] = field(default_factory=dict)
    """By ending. Each raises `GridcadeError` for a recording that does not fit its format."""
    analyze: Callable[[Any], Job[tuple[Any, dict[str, Any]]]] | None = None
    """Runs a recording, for its `Outcome` and for more facts than every game has."""
    ghost: Callable[[], Cell] | None = None
    """Where the player is, if an earlier run on the same board can be raced."""
    pace: Callable[[int], str] = lambda ms: ""
    """How fast play is going, for those who turn on `LIVE_PACE`."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameSpec(Generic[S, L]):
    """Functions that take no board read the current esper world."""

    name: str
    """The game's name on the command line and its folder in a pack."""
    title: str
    tagline: str
    rules: tuple[str, ...]
    """Paragraphs for the help page."""
    illustrations: tuple[Demo, ...] = ()
    """A picture for each of them."""
    more_rules: Mapping[str, Mapping[str, Demo]] = field(default_factory=dict)
    """Further pages of help, by their titles: paragraphs with their pictures."""
    ways: tuple[Way, ...] = ()
    """The tiles of its page, besides the worlds, the daily and so on that any game may have."""

    # Making a board.
    presets: Mapping[str, Mapping[str, Any]]
    """Values for the fields of the setup. The first preset is the default."""
    first_choice: Mapping[str, Any] = field(default_factory=dict)
    """The options of what the window's Play starts, until the player has chosen otherwise."""
    options: tuple[Option, ...]
    settle: Callable[[Mapping[str, Any], Mapping[str, Any]], S]
    """Makes a setup from a preset and the player's changes to it, or raises `OptionError`."""
    min_size: tuple[int, int] = (1, 1)
    generate: Callable[[S], Job[L]]
    writers: Mapping[str, Callable[[L], bytes]]
    """File formats by their ending. Every game has `.txt`."""
    making: Callable[[Any, S], Job[Any]] | None = None
    """Given this spec and a setup: the generator at work, as a `Recording` to watch."""
    searches: Callable[[S], bool] = lambda setup: False
    """Whether its board is found by a long search: one to do ahead, with nothing to watch."""
    campaign: Campaign | None = None
    legend: Legend = field(default_factory=dict)
    """The things that its boards can hold."""
    files: Files[L] = field(default_factory=Files)

    # Playing it.
    spawn: Callable[[L], Job[None]]
    """Creates the entities."""
    systems: Systems
    """In the order that they run in each tick."""
    forgives: bool = False
    """Whether a loss counts only if the player leaves the board without undoing it."""
    speed: Speed[S, L] = field(default_factory=Speed)
    players: Callable[[L], int] = lambda layout: 1
    rivals: Callable[[S, L], Mapping[int, Turns]] = lambda setup, layout: {}
    """The turns of each player that is a computer, by the player's number from 0."""
    hurry: Callable[[], int] = lambda: 1
    """How many times faster than life to go just now, while no person has anything to do."""
    question: Callable[[], Question | None] = lambda: None
    """A choice that play has stopped for."""
    supply: Callable[[S], Job[Command] | None] = lambda setup: None
    """Work that the rules are waiting for. It is done outside the tick and enters as a command."""
    pin: Callable[[S, L], tuple[S, L]] = lambda setup, layout: (setup, layout)
    """Adds what play has decided about the board, so that the same one can be dealt again."""

    # Controlling it.
    settings: tuple[Setting, ...] = ()
    """Its own settings. They reach the rules as `Configure` commands."""
    controls: tuple[Control, ...]
    prompts: tuple[Prompt, ...]
    pointer: Callable[[Pointer], Command | None] = lambda pointer: None
    mouse: str = ""
    """What it does, for the help page."""

    # Showing it.
    describe: Callable[[S, str], Sequence[str]] | None = None
    """The words for a setup, given those for its preset or its size."""
    remarks: Mapping[str, str] = field(default_factory=dict)
    """What to tell the player at each of some kinds of event."""
    pose: Callable[[], None] = lambda: None
    """Arranges a new board for its small picture."""
    assets: Path | None = None
    """An installed game's own pictures and sounds: a folder laid out as a pack is."""
    view: str
    """Where its render system is, as `module:Class`. Only the window imports it."""
    demo: Demo
    """For its card in the menu."""
    bar: Callable[[int], Bar]
    """Given the time so far, in milliseconds."""
    summary: Callable[[int], Summary]
    counters: Callable[[int], Sequence[Figure]] = lambda ms: ()
    """More than the bar has, for a replay. They may give away what the player could not see."""

    # Keeping it.
    types: tuple[type[S], type[L]]
    commands: tuple[type[Command], ...]
    """Those that it takes, beyond the ones that every game does."""
    rules_version: int = 1
    """Goes up when old recordings would play differently; the old rules must then be kept."""
    generator_version: int = 1
    """The same, for when old share codes would give other boards."""
    figures: Callable[[], dict[str, int]]
    """Its own figures, under the names that scripts know them by."""
    ranking: Ranking
    columns: tuple[Column, ...] = ()
    """Its own, in the list of past games."""
    records: tuple[Record, ...] = ()
    measures: tuple[Measure, ...] = ()
    """They are made from what `Replays.analyze` finds."""
    moves: Callable[[Mapping[str, int]], int] | None = None
    """How many the player made, given the figures. Left out, each command is one."""
    daily: Mapping[str, Any]
    """The options of the daily challenge."""
    weeks: Mapping[date, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """From each date on, the daily's options for each weekday, Monday first. Only ever added to."""
    replays: Replays = field(default_factory=Replays)

    # Helping with it.
    aids: Aids = field(default_factory=Aids)
    coach: Coach | None = None

    # Making more of it.
    editing: Editing | None = None
    judging: Judging | None = None
    printing: Printing | None = None

    def level_of(self, tag: str) -> int | None:
        """The level, from 1, that a game with this tag is played on."""
        return self.campaign.number(tag) if self.campaign else None


AnySpec = GameSpec[Any, Any]
