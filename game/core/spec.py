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
from game.core.feats import Feats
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
    """The functions that read, check and analyse a game's board files."""

    reader: Reader | None = None
    checking: Callable[[L], Job[None]] | None = None
    """Checks a board. Raises `GridcadeError` if it can be read and analysed, but not played."""
    analyze: Callable[[L], Job[dict[str, Any]]] | None = None
    """Works out facts about a board, for `gridcade analyze`."""
    passages: Callable[[L], Sequence[tuple[Cell, Cell]]] | None = None
    """Lists the pairs of cells with no wall between them, for `gridcade analyze --passages`."""
    solution_writers: Mapping[str, Callable[[L], bytes]] = field(default_factory=dict)
    """Functions that write a board with its solution, by file extension."""


@dataclass(frozen=True, kw_only=True)
class Speed(Generic[S, L]):
    """The timing of a game that moves by itself, as Snake does."""

    realtime: bool = False
    """Whether the game moves by itself, and so must stand still until the player is ready."""
    top: Callable[[L], int] = lambda layout: TICKS_PER_SECOND
    """The most moves that the game makes by itself in a second, on this layout."""
    category: Callable[[S], S] = lambda setup: setup
    """Maps a setup to the one whose records it competes for, if the player slowed the game."""
    handicap: Callable[[S], str] = lambda setup: ""
    """A few words on how the game was slowed, for the results page and for a shared result."""


@dataclass(frozen=True, kw_only=True)
class Replays:
    """A game's replay features. A `Recording` is `Any` here, since that type imports the spec."""

    read: Callable[[bytes, str], Any] = lambda content, file_name: None
    """Reads another program's replay as a `ForeignReplay`; `None` if the file is not one."""
    endings: tuple[str, ...] = ()
    """The file extensions that `read` knows."""
    writers: Mapping[str, Callable[[Any], bytes]] = field(default_factory=dict)
    """Exporters by extension. Each raises `GridcadeError` for a recording that does not fit."""
    analyze: Callable[[Any], Job[tuple[Any, dict[str, Any]]]] | None = None
    """Runs a recording, and returns its `Outcome` and any facts that are special to this game."""
    ghost: Callable[[], Cell] | None = None
    """Returns the player's cell. Set it to let players race an earlier run on the same board."""
    pace: Callable[[int], str] = lambda ms: ""
    """Text for the current pace of play, given the time in ms. Shown while `LIVE_PACE` is on."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class GameSpec(Generic[S, L]):
    """One game's definition. Its functions that take no board read the current esper world."""

    name: str
    """The game's name on the command line, and the name of its folder in a pack."""
    title: str
    tagline: str
    rules: tuple[str, ...]
    """The game's rules, as paragraphs for the help page."""
    illustrations: tuple[Demo, ...] = ()
    """A picture for each paragraph of `rules`, in the same order."""
    more_rules: Mapping[str, Mapping[str, Demo]] = field(default_factory=dict)
    """Further help pages by title. Each maps its paragraphs to their pictures."""
    ways: tuple[Way, ...] = ()
    """The game's modes: tiles on its page, besides standard ones such as worlds and the daily."""

    shapes: Way | None = None
    """The tile that leads to the picker of grids and outlines, for a game with those options.

    Its demo's `world` gives its look to every board in an outline.
    """

    # Making a board.
    presets: Mapping[str, Mapping[str, Any]]
    """Named sets of values for the setup's fields. The first preset is the default."""
    first_choice: Mapping[str, Any] = field(default_factory=dict)
    """The options that the window's Play button uses until the player has chosen others."""
    options: tuple[Option, ...]
    settle: Callable[[Mapping[str, Any], Mapping[str, Any]], S]
    """Makes a setup from a preset and the player's changes to it, or raises `OptionError`."""
    min_size: tuple[int, int] = (1, 1)
    generate: Callable[[S], Job[L]]
    """Makes the layout for a setup. The same setup and seed must give the same layout."""
    unseeded: Callable[[S], S] = lambda setup: setup
    """Adds options for a board whose seed nobody chose, to make it better than old seeds allow."""
    writers: Mapping[str, Callable[[L], bytes]]
    """Functions that write a board to a file, by extension. Every game has `.txt`."""
    making: Callable[[Any, S], Job[Any]] | None = None
    """Given this spec and a setup, makes a `Recording` that shows the generator at work."""
    searches: Callable[[S], bool] = lambda setup: False
    """Whether a setup's board takes a long search: one to run in advance, with nothing to watch."""
    campaign: Campaign | None = None
    legend: Legend = field(default_factory=dict)
    """The things that the game's boards can hold, by their character in a text board."""
    files: Files[L] = field(default_factory=Files)

    # Playing it.
    spawn: Callable[[L], Job[None]]
    """Creates the entities for a layout in the current esper world."""
    systems: Systems
    """The game's systems, in the order that they run in each tick."""
    forgives: bool = False
    """Whether a loss counts only if the player leaves the board without undoing it."""
    speed: Speed[S, L] = field(default_factory=Speed)
    players: Callable[[L], int] = lambda layout: 1
    rivals: Callable[[S, L], Mapping[int, Turns]] = lambda setup, layout: {}
    """The turns of each computer player, by player number from 0."""
    hurry: Callable[[], int] = lambda: 1
    """The factor by which to speed play up just now, while no human player has anything to do."""
    question: Callable[[], Question | None] = lambda: None
    """Returns the question that play has stopped to ask the player, if any."""
    supply: Callable[[S], Job[Command] | None] = lambda setup: None
    """Slow work that the rules await, if any. It runs outside the tick and returns a command."""
    pin: Callable[[S, L], tuple[S, L]] = lambda setup, layout: (setup, layout)
    """Adds to a setup and layout what play has decided, so the same board can be dealt again."""

    # Controlling it.
    settings: tuple[Setting, ...] = ()
    """The game's own settings. They reach the rules as `Configure` commands."""
    controls: tuple[Control, ...]
    prompts: tuple[Prompt, ...]
    """The key reminders shown under the board."""
    pointer: Callable[[Pointer], Command | None] = lambda pointer: None
    mouse: str = ""
    """Help text for the game's mouse controls."""

    # Showing it.
    describe: Callable[[S, str], Sequence[str]] | None = None
    """Short phrases that describe a setup, given the text for its preset or its size."""
    remarks: Mapping[str, str] = field(default_factory=dict)
    """Messages to show the player when certain events happen, by event kind."""
    pose: Callable[[], None] = lambda: None
    """Adjusts a newly spawned board before its thumbnail is drawn."""
    assets: Path | None = None
    """The folder of an installed game's own pictures and sounds, laid out like a pack."""
    view: str
    """The game's render system, as `module:Class`. Only the window imports it."""
    mascot: str = ""
    """The picture that stands for the game on its map and in menus."""
    demo: Demo
    """The board shown on the game's card in the menu."""
    bar: Callable[[int], Bar]
    """Returns what the bar above the board shows, given the time so far in milliseconds."""
    summary: Callable[[int], Summary]
    """Returns the results of a finished game, given its time in milliseconds."""
    counters: Callable[[int], Sequence[Figure]] = lambda ms: ()
    """Extra figures shown in a replay. They may give away what the player could not see."""

    # Keeping it.
    types: tuple[type[S], type[L]]
    """The game's setup and layout classes, for decoding stored games."""
    commands: tuple[type[Command], ...]
    """The command types that the game accepts, besides those that every game does."""
    rules_version: int = 1
    """Raise this when old recordings would play differently, and keep the old rules for them."""
    generator_version: int = 1
    """Raise this when old share codes would give other boards, and keep the old generator."""
    figures: Callable[[], dict[str, int]]
    """Returns the game's own statistics, such as steps, under the names that scripts rely on."""
    ranking: Ranking
    columns: tuple[Column, ...] = ()
    """The game's own columns in the list of past games."""
    records: tuple[Record, ...] = ()
    measures: tuple[Measure, ...] = ()
    """Detailed figures for competitive players, made from what `Replays.analyze` finds."""
    moves: Callable[[Mapping[str, int]], int] | None = None
    """Counts the player's moves, given `figures`. If left out, each command counts as a move."""
    daily: Mapping[str, Any]
    """The options of the daily challenge."""
    weeks: Mapping[date, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """The daily's options from each date on, by weekday, Monday first. Only ever add entries."""
    feats: Feats | None = None
    replays: Replays = field(default_factory=Replays)

    # Helping with it.
    aids: Aids = field(default_factory=Aids)
    coach: Coach | None = None

    # Making more of it.
    editing: Editing | None = None
    judging: Judging | None = None
    printing: Printing | None = None

    def __post_init__(self) -> None:
        if isinstance(self.rules, str):
            raise TypeError("rules must be a tuple of paragraphs; is a comma missing?")

    def keeps_place(self, tag: str) -> bool:
        """Whether a board is a level that stays as it was left, while others are played."""
        return bool(self.level_of(tag)) and not self.speed.realtime

    def level_of(self, tag: str) -> int | None:
        """The number, from 1, of the campaign level that this tag names, if it names one."""
        return self.campaign.number(tag) if self.campaign else None


AnySpec = GameSpec[Any, Any]
