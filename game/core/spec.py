"""`GameSpec`: all that the rest of the program knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from components.commands import Command
from components.common import TICKS_PER_SECOND
from components.grid import Cell
from game.core.aids import Autopilot, Chances, Hint, Turns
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
from game.core.text_board import Reader
from systems.pipeline import Systems

if TYPE_CHECKING:
    from game.core.foreign import ForeignReplay
    from game.core.outcome import Outcome
    from game.core.recording import Recording


S = TypeVar("S", bound=Setup)
L = TypeVar("L", bound=Layout)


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
    solution_writers: Mapping[str, Callable[[L], bytes]] = field(default_factory=dict)
    making: "Callable[[AnySpec, S], Job[Recording]] | None" = None
    """The generator at work, as a recording to watch."""
    searches: Callable[[S], bool] = lambda setup: False
    """Whether its board is found by a long search: one to do ahead, with nothing to watch."""
    campaign: Campaign | None = None
    legend: Legend = field(default_factory=dict)
    """The things that its boards can hold."""
    reader: Reader | None = None
    foreign: "Callable[[bytes, str], ForeignReplay | None]" = lambda content, file_name: None
    """Reads another program's replay. None if the file is not one."""
    foreign_endings: tuple[str, ...] = ()
    replay_writers: "Mapping[str, Callable[[Recording], bytes]]" = field(default_factory=dict)
    """For those that it can write. Each raises `GridcadeError` for a game that does not fit."""
    checking: Callable[[L], Job[None]] | None = None
    """Raises `GridcadeError` for a board that can be read and analysed, but not played."""

    # Playing it.
    spawn: Callable[[L], Job[None]]
    """Creates the entities."""
    systems: Systems
    """In the order that they run in each tick."""
    realtime: bool = False
    """Whether it moves by itself, and so must stand still until the player is ready."""
    forgives: bool = False
    """Whether a loss counts only if the player leaves the board without undoing it."""
    top_speed: Callable[[L], int] = lambda layout: TICKS_PER_SECOND
    """The most moves that it makes by itself in a second."""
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
    view: str
    """Where its render system is, as `module:Class`. Only the window imports it."""
    demo: Demo
    """For its card in the menu."""
    bar: Callable[[int], Bar]
    """Given the time so far, in milliseconds."""
    summary: Callable[[int], Summary]
    counters: Callable[[int], Sequence[Figure]] = lambda ms: ()
    """More than the bar has, for a replay. They may give away what the player could not see."""
    pace: Callable[[int], str] = lambda ms: ""
    """How fast play is going, for those who turn on `LIVE_PACE`."""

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
    category: Callable[[S], S] = lambda setup: setup
    """The setup whose records a game competes for, if play has made it another."""
    handicap: Callable[[S], str] = lambda setup: ""
    """A few words on how play has made it so, for the results and for a result that is shared."""
    columns: tuple[Column, ...] = ()
    """Its own, in the list of past games."""
    records: tuple[Record, ...] = ()
    measures: tuple[Measure, ...] = ()
    """They are made from what `analyze_replay` finds."""
    moves: Callable[[Mapping[str, int]], int] | None = None
    """How many the player made, given the figures. Left out, each command is one."""
    daily: Mapping[str, Any]
    """The options of the daily challenge."""
    weeks: Mapping[date, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """From each date on, the daily's options for each weekday, Monday first. Only ever added to."""
    ghost: Callable[[], Cell] | None = None
    """Where the player is, if an earlier run on the same board can be raced."""
    analyze: Callable[[L], Job[dict[str, Any]]] | None = None
    """Facts about a board, for `gridcade analyze`."""
    analyze_replay: "Callable[[Recording], Job[tuple[Outcome, dict[str, Any]]]] | None" = None
    """Runs a replay, for its outcome and for more facts than every one has."""

    # Helping with it.
    hint: Callable[[], Job[Hint]] | None = None
    chances: Callable[[], Job[Chances]] | None = None
    is_untouched: Callable[[], bool] = lambda: False
    """Whether play has shown so little that a hint or the odds give nothing away, and are free."""
    verdict: Callable[[], Job[Hint]] | None = None
    """On a finished game. Its text, if any, takes the place of the summary's detail."""
    autopilot: Autopilot | None = None
    coach: Coach | None = None

    # Making more of it.
    editing: Editing | None = None
    judging: Judging | None = None
    printing: Printing | None = None

    def level_of(self, tag: str) -> int | None:
        """The level, from 1, that a game with this tag is played on."""
        return self.campaign.number(tag) if self.campaign else None


AnySpec = GameSpec[Any, Any]
