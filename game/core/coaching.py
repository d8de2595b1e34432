"""What a game may offer to teach with: a review of a recording, lessons, and quick positions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import TYPE_CHECKING

from components.commands import Command
from game.core.aids import Hint
from game.core.jobs import Job
from game.core.layout import Layout

if TYPE_CHECKING:
    from game.core.recording import Recording


@dataclass(frozen=True)
class Mistake:
    """A position to come back to."""

    skill: str
    position: str


@dataclass(frozen=True)
class Moment:
    tick: int
    """At which the board is as the player saw it."""
    ms: int
    title: str
    hint: Hint
    is_fault: bool = False
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Review:
    moments: Sequence[Moment]
    advice: str
    """The one thing to work on."""
    skill: str = ""
    """The one to practise for that, if any."""


@dataclass(frozen=True)
class Drill:
    """A position, and something to do in it."""

    layout: Layout
    opening: Sequence[Command]
    """What brings the board to that position."""
    task: str
    answer: Hint
    judge: "Callable[[], Job[Judgement]]"
    """Reads the current world, after a move."""
    shows_odds: bool = False
    """With the answer."""


class Mark(Enum):
    RIGHT, SLIP, UNFINISHED = range(3)


@dataclass(frozen=True)
class Judgement:
    mark: Mark
    why: str = ""
    """Of a slip."""
    further: Drill | None = None
    """What is left of an unfinished drill, if the move has changed that."""


@dataclass(frozen=True)
class Lesson:
    name: str
    """It is stored by this."""
    title: str
    idea: str
    deal: Callable[[Random], Job[Drill]]
    rounds: int = 3
    """Positions to be done without a slip. A lesson of one round has only to be finished."""


@dataclass(frozen=True)
class Skill:
    title: str
    deal: Callable[[Random], Job[Drill]]
    quick_ms: int


@dataclass(frozen=True)
class Coach:
    review: "Callable[[Recording], Job[Review]]"
    lessons: Sequence[Lesson]
    skills: Mapping[str, Skill]
    again: Callable[[Mistake, Random], Job[Drill]]
    """Turned or mirrored. Raises `GridcadeError` for a position that cannot be read."""
