"""The types in which a game reports its figures, results and records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct


@dataclass(frozen=True)
class Figure:
    label: str
    text: str
    share: float | None = None
    """If set, how full to draw a progress line under the figure in the bar, from 0 to 1."""
    picture: str = ""
    """If set, a picture that the bar shows in place of the label."""
    warning: tuple[str, str] | None = None
    """If set, two short lines of warning that the bar shows instead."""
    share_label: str = ""
    """What that progress line measures."""
    is_hot: bool = False
    """Whether to make it stand out just now."""
    is_the_timer: bool = False
    """Whether to leave it out for a player who hides the timer."""
    is_technical: bool = False
    """Whether to leave it out of the results of a player who has won only a few games."""


@dataclass(frozen=True)
class Bar:
    """What the bar above the board shows during play."""

    figures: tuple[Figure, ...]
    digits: str = ""
    """If set, figures are drawn with the pack's pictures named by this prefix and a digit."""
    counter: str = ""
    """The picture behind those digits."""
    face: str = ""
    """If set, the picture on a button between the figures that deals a new board."""
    pressed_face: str = ""
    note: str = ""
    """If set, a line to show under the board."""
    headline: str = ""
    """If set, a few words to show large across the board, such as who took a round."""
    is_good_news: bool = True
    """Whether that headline is something to celebrate."""
    toggle: tuple[str, str] | None = None
    """The name of an on-off setting to give a button in the bar, and that button's picture."""
    badges: tuple[str, ...] = ()
    """Small pictures to show after the board's name."""
    badge_words: tuple[tuple[str, str], ...] = ()
    """If set, each badge's name and what it does, for the pause menu."""
    combo: int = 0
    """How many scores have come in quick succession. Each sounds a note higher than the last."""


@dataclass(frozen=True)
class Summary:
    """The results of a finished game: what happened, why, and the figures."""

    headline: str
    detail: str
    figures: tuple[Figure, ...]
    stars: int = 0
    shared: bool = False
    """Whether several people played, so that one of them has won and no personal best is set."""
    record: bool = False
    podium: tuple[Figure, ...] = ()
    """Each player of a match, with a picture and a count, the winner first."""
    badges: tuple[str, ...] = ()
    """Small pictures of what the game was played with."""
    badge_counts: tuple[int, ...] = ()
    """If set, how many times each of those things acted."""
    news: tuple[tuple[str, str], ...] = ()
    """A small picture and a line, for each thing that has been won or is within reach."""


class Column(Struct, frozen=True):
    """One of a game's own figures, for a list of past games."""

    label: str
    value: Callable[[Mapping[str, int], int], float]
    """Takes the figures and the time. Raises `LookupError` or `ZeroDivisionError` if no value."""
    show: Callable[[float], str] = "{:.0f}".format

    @classmethod
    def of(cls, label: str, figure: str) -> "Column":
        return cls(label, lambda figures, ms: figures[figure])


class Record(Column, frozen=True):
    """A column that is also an extra ranking of the games that can set a record."""

    is_high: bool = True
    """Whether higher is better."""
    line: str = ""


class Measure(Struct, frozen=True):
    """A figure for competitive players, with a line that explains it."""

    label: str
    line: str
    text: Callable[[Mapping[str, Any]], str]
    """Formats a replay's facts. Raises `TypeError` or `ZeroDivisionError` if there is no value."""
    is_listed: bool = False
    """Whether the list of past games shows this measure as well as its columns."""

    def of(self, facts: Mapping[str, Any]) -> str:
        try:
            return self.text(facts)
        except (TypeError, ZeroDivisionError):
            return "–"


@dataclass(frozen=True)
class Ranking:
    """What a game's records measure."""

    value: Callable[[int], int | None]
    """The finished game's score, given its time; `None` if it cannot set a record."""
    show: Callable[[int], str]
    higher_is_better: bool = False
    charted: Callable[[int], int] = lambda mark: mark
    """Extracts the figure to plot and to average from a score that packs two figures together."""

    def beats(self, value: int, best: int | None) -> bool:
        return best is None or (value > best if self.higher_is_better else value < best)
