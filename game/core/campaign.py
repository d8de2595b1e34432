"""A game's levels, in worlds. Progress through them is read from the history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from game.core.jobs import Job
from game.core.layout import Layout
from game.core.options import Setup
from game.core.words import N_, _

MOST_STARS = 3
MOST_SKIPPED = 2
"""How many levels of a world a player may leave unwon, and still go on."""
_PREFIX = "level "

Stars = Mapping[str, int]
"""The most stars earned on each level that has been won, by the level's tag."""


@dataclass(frozen=True)
class Level:
    make: Callable[[], Job[tuple[Setup, Layout]]]
    marks: tuple[int, int]
    """The highest values of the campaign's measure that earn three stars, and two."""
    lesson: str = ""
    """A line of text about what is new in this level."""
    name: str = ""


class World(Struct, frozen=True):
    name: str
    """The world's folder under the game's in a pack, and the suffix of its colours' names."""
    title: str
    numbers: range
    """The world's level numbers, from 1 across the whole campaign. The history stores these."""
    aim: str = ""
    label: str = ""
    """`aim` and `label` replace the campaign's aim and measure label for this world, if set."""

    def place_of(self, number: int) -> int:
        """A level's number within this world, which is the number that the player sees."""
        return number - self.numbers.start + 1

    def earned(self, stars: Stars) -> int:
        return sum(stars.get(tag_for(number), 0) for number in self.numbers)

    def unwon(self, stars: Stars) -> list[int]:
        return [number for number in self.numbers if not stars.get(tag_for(number))]


@dataclass(frozen=True)
class Campaign:
    levels: tuple[Level, ...]
    measure: Callable[[], int]
    """Measures a won game for its stars, such as by moves made. Less is better."""
    aim: str
    """The sentence that says what earns three stars, with `{count}` for the measure's limit."""
    asked_for: Callable[[Any], bool] = lambda setup: False
    """Whether a setup stands for the campaign's next level, and not for a board of its own."""
    worlds: tuple[World, ...] = ()
    """The groups of levels. If left out, all levels form one world with the game's usual look."""
    figure: tuple[str, str] = ("moves", N_("Moves"))
    """The measure's name in the history, and its label."""
    opening: tuple[int, ...] = ()
    """The levels to show a new player first, from any worlds. The rest follow the first of them."""

    def __post_init__(self) -> None:
        whole = World("", N_("Levels"), range(1, len(self.levels) + 1))
        object.__setattr__(self, "worlds", self.worlds or (whole,))

    def world_of(self, number: int) -> World:
        return next(world for world in self.worlds if number in world.numbers)

    def aim_at(self, number: int) -> str:
        """What earns three stars on a level, in the player's language."""
        aim = self.world_of(number).aim or self.aim
        return _(aim).format(count=self.levels[number - 1].marks[0])

    def label_at(self, number: int) -> str:
        return self.world_of(number).label or self.figure[1]

    def is_open(self, number: int, stars: Stars) -> bool:
        unwon = self.world_of(number).unwon(stars)
        return number not in unwon[MOST_SKIPPED + 1 :]

    def next_level(self, stars: Stars) -> int:
        """The level to play next: the first open, unwon one after the furthest level won."""
        won = [n for n in range(1, len(self.levels) + 1) if stars.get(tag_for(n))]
        if self.opening and set(won) <= set(self.opening):
            return self.after_the_opening(stars)
        beyond = [number for number in won if number not in self.opening]
        return self.after(max(beyond, default=0), stars) or len(self.levels)

    def after_the_opening(self, stars: Stars) -> int:
        """The opening's next level; once it is all won, the next in the world where it began."""
        unwon = (number for number in self.opening if not stars.get(tag_for(number)))
        return next(unwon, None) or self.after(self.opening[0], stars) or self.opening[0]

    def after(self, number: int, stars: Stars) -> int | None:
        """The first open, unwon level after this one, wrapping round to the start."""
        unwon = [n for world in self.worlds for n in world.unwon(stars) if n != number]
        in_order = sorted(unwon, key=lambda other: other < number)
        return next((other for other in in_order if self.is_open(other, stars)), None)

    def earned(self, stars: Stars) -> int:
        return sum(world.earned(stars) for world in self.worlds)

    def number(self, tag: str) -> int | None:
        """The level, from 1, that a game with this tag was played on."""
        text = tag.removeprefix(_PREFIX)
        known = tag.startswith(_PREFIX) and text.isdecimal() and 1 <= int(text) <= len(self.levels)
        return int(text) if known else None

    def stars(self, number: int, assisted: bool) -> int:
        return stars_for(self.measure, self.levels[number - 1].marks, assisted)


def marks_for(par: int) -> tuple[int, int]:
    return par, par * 3 // 2


def stars_for(measure: Callable[[], int], marks: tuple[int, int], assisted: bool) -> int:
    """The stars that a win earns. An assisted win earns one, so that nobody is ever stuck."""
    return 1 if assisted else 1 + sum(measure() <= mark for mark in marks)


class LevelEntry(NamedTuple):
    """The name, par and lesson of a level whose board is a text file."""

    name: str
    par: int
    """The highest value of the measure that earns three stars."""
    lesson: str = ""


Entries = Mapping[tuple[str, str], Sequence[LevelEntry]]
"""The levels of several worlds, keyed by each world's folder and title."""


def from_files(
    folder: Path, table: Entries, first: int, read: Callable[[str], Job[tuple[Setup, Layout]]]
) -> tuple[list[Level], list[World]]:
    """Make levels from `WORLD/01.txt` and so on, numbered from `first`, and their worlds."""

    def make(path: Path) -> Job[tuple[Setup, Layout]]:
        return read(path.read_text(encoding="utf-8"))

    levels: list[Level] = []
    worlds = []
    for (name, title), entries in table.items():
        start = first + len(levels)
        worlds.append(World(name, title, range(start, start + len(entries))))
        for place, entry in enumerate(entries, 1):
            making = partial(make, folder / name / f"{place:02}.txt")
            levels.append(Level(making, marks_for(entry.par), entry.lesson, entry.name))
    return levels, worlds


def tag_for(number: int) -> str:
    return f"{_PREFIX}{number}"
