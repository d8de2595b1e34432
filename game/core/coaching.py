"""The types for a game's coach: reviews of recordings, lessons, and timed practice."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from statistics import median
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
    """None for a game that had help, whose pace says nothing of the player's."""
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
    why_nothing: Callable[[Cell], str] = lambda cell: ""
    """Says why a click on a cell of the current world did nothing."""


MINUTE, DAY = 60, 86_400
WAITS = (10 * MINUTE, DAY, 3 * DAY, 7 * DAY)
"""Seconds until a mistake is due, by quick, right answers in a row. One more, and it is learnt."""


class Attempt(Struct, frozen=True):
    at: float
    right: bool
    ms: int


def due_at(attempts: Sequence[Attempt], quick_ms: int) -> float | None:
    """The time at which a mistake is next due for practice; `None` once it is learnt."""
    streak = 0
    for attempt in attempts:
        streak = streak + 1 if attempt.right and attempt.ms <= quick_ms else 0
    if not attempts:
        return 0
    return attempts[-1].at + WAITS[streak] if streak < len(WAITS) else None


def accuracy(attempts: Sequence[Attempt]) -> float:
    return sum(attempt.right for attempt in attempts) / len(attempts)


def usual_ms(attempts: Sequence[Attempt]) -> int | None:
    """The median time of the right answers, if there are any."""
    times = [attempt.ms for attempt in attempts if attempt.right]
    return round(median(times)) if times else None


LATELY = 10
"""How many games make the recent ones, and how many the ones before them."""
FEWEST_TO_COMPARE = 3


class Cost(NamedTuple):
    habit: str
    seconds: float
    """In every hundred moves of the recent games, so that long and short games compare."""
    before: float | None


def recent_count(games: int) -> int:
    """How many of so many games count as recent."""
    return min(LATELY, games // 2) if games >= 2 * FEWEST_TO_COMPARE else max(1, games)


def worst_first(games: Sequence[Costs]) -> list[Cost]:
    """What each habit costs, given the games oldest first. With few, the later half are recent."""
    count = recent_count(len(games))
    earlier, recent = games[-2 * count : -count], games[-count:]

    def usual(habit: str, some: Sequence[Costs]) -> float:
        moves = sum(costs.moves for costs in some)
        return sum(costs.ms.get(habit, 0) for costs in some) / 1000 * 100 / max(1, moves)

    habits = {habit for costs in (*earlier, *recent) for habit in costs.ms}
    found = (Cost(h, usual(h, recent), usual(h, earlier) if earlier else None) for h in habits)
    return sorted(found, key=lambda cost: (-cost.seconds, cost.habit))
