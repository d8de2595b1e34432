"""Figures of practice: when a mistake is next due, accuracy, and what habits cost."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from game.core.coaching import Costs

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
FEWEST_MOVES = 300
"""With fewer moves than this on either side, a change says more of the boards than the player."""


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
    if min(sum(costs.moves for costs in some) for some in (earlier, recent)) < FEWEST_MOVES:
        earlier = []

    def usual(habit: str, some: Sequence[Costs]) -> float:
        moves = sum(costs.moves for costs in some)
        return sum(costs.ms.get(habit, 0) for costs in some) / 1000 * 100 / max(1, moves)

    habits = {habit for costs in (*earlier, *recent) for habit in costs.ms}
    found = (Cost(h, usual(h, recent), usual(h, earlier) if earlier else None) for h in habits)
    return sorted(found, key=lambda cost: (-cost.seconds, cost.habit))
