"""What a game may offer to teach with: a review of a recording, lessons, and quick positions."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from statistics import median
from typing import Any

from msgspec import Struct

from components.commands import Command
from components.grid import Cell
from game.core.aids import Hint
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.showing import Demo


class Mistake(Struct, frozen=True):
    """A position to come back to."""

    skill: str
    position: str


class Moment(Struct, frozen=True):
    tick: int
    """At which the board is as the player saw it."""
    ms: int
    title: str
    hint: Hint
    is_fault: bool = False
    mistake: Mistake | None = None


class Review(Struct, frozen=True):
    moments: Sequence[Moment]
    advice: str
    """The one thing to work on."""
    skill: str = ""
    """The one to practise for that, if any."""


class Drill(Struct, frozen=True):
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


class Judgement(Struct, frozen=True):
    mark: Mark
    why: str = ""
    """Of a slip."""
    further: Drill | None = None
    """What is left of an unfinished drill, if the move has changed that."""
    marks: Mapping[Cell, str] = {}
    """Pictures for the cells that `why` speaks of."""


class Lesson(Struct, frozen=True):
    name: str
    """It is stored by this."""
    title: str
    idea: str
    deal: Callable[[Random], Job[Drill]]
    rounds: int = 3
    """Positions to be done without a slip. A lesson of one round has only to be finished."""


class Skill(Struct, frozen=True):
    title: str
    deal: Callable[[Random], Job[Drill]]
    quick_ms: int


class Coach(Struct, frozen=True):
    review: Callable[[Any], Job[Review]]
    """Given a `Recording`."""
    lessons: Sequence[Lesson]
    skills: Mapping[str, Skill]
    again: Callable[[Mistake, Random], Job[Drill]]
    """Turned or mirrored. Raises `GridcadeError` for a position that cannot be read."""
    pictures: Mapping[str, Demo] = {}
    """By the name of a lesson or a skill."""


MINUTE, DAY = 60, 86_400
WAITS = (10 * MINUTE, DAY, 3 * DAY, 7 * DAY)
"""By the quick, right answers in a row so far. After one more, it is learnt."""


class Attempt(Struct, frozen=True):
    at: float
    right: bool
    ms: int


def due_at(attempts: Sequence[Attempt], quick_ms: int) -> float | None:
    """None once it is learnt."""
    streak = 0
    for attempt in attempts:
        streak = streak + 1 if attempt.right and attempt.ms <= quick_ms else 0
    if not attempts:
        return 0
    return attempts[-1].at + WAITS[streak] if streak < len(WAITS) else None


def accuracy(attempts: Sequence[Attempt]) -> float:
    return sum(attempt.right for attempt in attempts) / len(attempts)


def usual_ms(attempts: Sequence[Attempt]) -> int | None:
    """Of the right answers."""
    times = [attempt.ms for attempt in attempts if attempt.right]
    return round(median(times)) if times else None
