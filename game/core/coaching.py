"""The types for a game's coach: reviews of recordings, lessons, and timed practice."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from components.commands import Command
from components.grid import Cell
from game.core.aids import Hint
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.showing import Demo


class Mistake(Struct, frozen=True):
    """A position that the player got wrong, kept for later practice."""

    skill: str
    position: str


class Moment(Struct, frozen=True):
    tick: int
    """The tick at which the board is as the player saw it."""
    ms: int
    title: str
    hint: Hint
    is_fault: bool = False
    mistake: Mistake | None = None


class Costs(NamedTuple):
    """What a player's habits cost in one game."""

    moves: int
    ms: Mapping[str, int]
    """By the name of each of the coach's `habits`."""


class Review(Struct, frozen=True):
    moments: Sequence[Moment]
    advice: str
    """The one thing that the player should work on."""
    skill: str = ""
    """The name of the skill to practise for that advice, if any."""
    costs: Costs | None = None
    """None for a game that had help or was soon lost, whose pace says nothing of the player's."""
    fatal: Moment | None = None
    """The moment at which a lost game was lost."""


class Drill(Struct, frozen=True):
    """An exercise: a position, and a task to do in it."""

    layout: Layout
    opening: Sequence[Command]
    """The commands that bring the layout to the drill's position."""
    task: str
    answer: Hint
    judge: "Callable[[], Job[Judgement]]"
    """Judges the player's last move, by reading the current world."""
    why_nothing: Callable[[Cell], str]
    """Says why a click on a cell of the current world did nothing."""
    shows_odds: bool = False
    """Whether the odds are shown along with the answer."""


class Mark(Enum):
    RIGHT, SLIP, UNFINISHED = range(3)


class Judgement(Struct, frozen=True):
    mark: Mark
    why: str = ""
    """The explanation of a slip."""
    further: Drill | None = None
    """What is left of an unfinished drill, if the move has changed that."""
    marks: Mapping[Cell, str] = {}
    """Pictures to draw on the cells that `why` mentions."""


class Lesson(Struct, frozen=True):
    name: str
    """The key under which progress in the lesson is stored."""
    title: str
    idea: str
    deal: Callable[[Random], Job[Drill]]
    rounds: int = 3
    """How many positions must be done without a slip. A one-round lesson need only be finished."""
    leads_to: Mapping[str, Any] | None = None
    """The options of a real board that the lessons so far are enough to win."""


class Skill(Struct, frozen=True):
    title: str
    deal: Callable[[Random], Job[Drill]]
    quick_ms: int


class Habit(Struct, frozen=True):
    """Something that costs a player time."""

    title: str
    skill: str = ""
    """The skill that helps with it, if any does."""
    line: str = ""
    """What it is, if its title does not say."""


class Coach(Struct, frozen=True):
    review: Callable[[Any], Job[Review]]
    """Reviews a `Recording`."""
    lessons: Sequence[Lesson]
    skills: Mapping[str, Skill]
    again: Callable[[Mistake, Random], Job[Drill]]
    """Makes a turned or mirrored drill of a mistake. Raises `GridcadeError` if unreadable."""
    pictures: Mapping[str, Demo] = {}
    """Illustrations, by the name of a lesson or a skill."""
    habits: Mapping[str, Habit] = {}
