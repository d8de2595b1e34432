"""A game's levels. Progress through them is read from the history."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.core.jobs import Job
from game.core.layout import Layout
from game.core.options import Setup

MOST_STARS = 3
_PREFIX = "level "


@dataclass(frozen=True)
class Level:
    make: Callable[[], Job[tuple[Setup, Layout]]]
    marks: tuple[int, int]
    """The most that the campaign's measure may come to for three stars, and for two."""
    lesson: str = ""
    """A line about what is new in it."""


@dataclass(frozen=True)
class Campaign:
    levels: tuple[Level, ...]
    measure: Callable[[], int]
    """Of a game that has been won; less is better."""
    aim: str
    """Says what a `{count}` of that measure earns three stars."""
    asked_for: Callable[[Any], bool] = lambda setup: False
    """Whether a setup stands for the campaign's next level, and not for a board of its own."""

    def next_level(self, stars: Mapping[str, int]) -> int:
        return max(n for n in range(1, len(self.levels) + 1) if is_open(n, stars))

    def number(self, tag: str) -> int | None:
        """The level, from 1, that a game with this tag was played on."""
        text = tag.removeprefix(_PREFIX)
        known = tag.startswith(_PREFIX) and text.isdecimal() and 1 <= int(text) <= len(self.levels)
        return int(text) if known else None

    def stars(self, number: int, assisted: bool) -> int:
        """For a win. With help it earns one, so that nobody is ever stuck."""
        return (
            1
            if assisted
            else 1 + sum(self.measure() <= mark for mark in self.levels[number - 1].marks)
        )


def tag_for(number: int) -> str:
    return f"{_PREFIX}{number}"


def is_open(number: int, stars: Mapping[str, int]) -> bool:
    return number == 1 or any(stars.get(tag_for(n)) for n in (number - 1, number))
