"""When a mistake comes back to be practised, and how a skill is coming on."""

from collections.abc import Sequence
from statistics import median

from msgspec import Struct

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
