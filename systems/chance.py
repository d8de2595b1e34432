"""Random choices that come out the same in every version of Python.

Of `Random`'s methods, only `random()` is promised to give the same numbers in every version of
Python. Everything here is built on it, so that a seed always means the same board.
"""

from random import Random
from typing import TypeVar

from components.common import Chance

T = TypeVar("T")


def next_random(chance: Chance) -> Random:
    """A generator for a game's next random decision."""
    chance.draws += 1
    return Random(chance.seed << 32 | chance.draws)


def below(rng: Random, limit: int) -> int:
    return int(rng.random() * limit)


def take(rng: Random, items: list[T]) -> T:
    """Remove a random item and return it. The rest change order."""
    index = below(rng, len(items))
    items[index], items[-1] = items[-1], items[index]
    return items.pop()
