"""A game's levels, in worlds. Progress through them is read from the history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase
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
    idea: str = ""
    """What there is to notice in it. This is its first hint, and is free."""


class World(Struct, frozen=True):
    name: str
    """The world's folder under the game's in a pack, and the suffix of its colours' names."""
    title: str
    numbers: Sequence[int]
    """The levels on its path, in order. A level keeps its number, since the history stores it."""
    aim: str = ""
    label: str = ""
    """`aim` and `label` replace the campaign's aim and measure label for this world, if set."""
    side: Sequence[int] = ()
    """Levels beside the path. They are always open, and the world can be won without them."""

    @property
    def all_numbers(self) -> list[int]:
        return [*self.numbers, *self.side]

    def place_of(self, number: int) -> str:
        """What the player sees a level called: its place on the path, or a side level's letter."""
        if number in self.side:
            return ascii_uppercase[self.side.index(number)]
        return str(self.numbers.index(number) + 1)

    def earned(self, stars: Stars) -> int:
        return sum(stars.get(tag_for(number), 0) for number in self.all_numbers)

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
    ending: str = ""
    """The words that close the game, once the last level of the last world has been won."""
    cast: tuple[str, ...] = ()
    """The pictures of those who take a bow above those words."""

    def __post_init__(self) -> None:
        whole = World("", N_("Levels"), range(1, len(self.levels) + 1))
        object.__setattr__(self, "worlds", self.worlds or (whole,))

    def world_of(self, number: int) -> World:
        return next(world for world in self.worlds if number in world.all_numbers)

    def aim_at(self, number: int) -> str:
        """What earns three stars on a level, in the player's language."""
        aim = self.world_of(number).aim or self.aim
        return _(aim).format(count=self.levels[number - 1].marks[0])

    def label_at(self, number: int) -> str:
        return self.world_of(number).label or self.figure[1]

    @property
    def path(self) -> list[int]:
        """Every level but the side levels, in the order in which they are met."""
        return [number for world in self.worlds for number in world.numbers]

    def is_finale(self, number: int | None) -> bool:
        return bool(self.ending) and number == self.path[-1]

    def is_open(self, number: int, stars: Stars) -> bool:
        """A level never waits for one with a higher number, so adding levels shuts none."""
        unwon = self.world_of(number).unwon(stars)
        before = unwon[: unwon.index(number)] if number in unwon else []
        return sum(other < number for other in before) <= MOST_SKIPPED

    def _is_in_the_opening(self, stars: Stars) -> bool:
        won = {self.number(tag) for tag, count in stars.items() if count}
        return bool(self.opening) and won <= {*self.opening, None}

    def next_level(self, stars: Stars) -> int:
        """The level to play next: the first open, unwon one after the furthest level won."""
        if self._is_in_the_opening(stars):
            return self.after_the_opening(stars)
        won = [n for n in self.path if stars.get(tag_for(n)) and n not in self.opening]
        return self.after(won[-1] if won else 0, stars) or self.path[-1]

    def following(self, number: int, stars: Stars) -> int | None:
        """The level to go on to from one that has just been won."""
        if number in self.opening and self._is_in_the_opening(stars):
            return self.after_the_opening(stars)
        side = self.world_of(number).side
        onward = dict(pairwise(side if number in side else self.path)).get(number)
        return onward if onward and self.is_open(onward, stars) else self.after(number, stars)

    def after_the_opening(self, stars: Stars) -> int:
        """The opening's next level; once it is all won, the next in the world where it began."""
        unwon = (number for number in self.opening if not stars.get(tag_for(number)))
        return next(unwon, None) or self.after(self.opening[0], stars) or self.opening[0]

    def after(self, number: int, stars: Stars) -> int | None:
        """The first open, unwon level after this one, wrapping round to the start."""
        path = self.path
        first = number if number in path or not number else self.world_of(number).numbers[0]
        place = path.index(first) if first else 0
        others = (n for n in (*path[place:], *path[:place]) if n != number)
        return next(
            (n for n in others if not stars.get(tag_for(n)) and self.is_open(n, stars)), None
        )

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
