"""What a game tells the player and the history about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct


@dataclass(frozen=True)
class Figure:
    label: str
    text: str
    share: float | None = None
    """If set, a line under it in the bar is this full."""
    picture: str = ""
    """If set, it stands in the bar in place of the label."""
    warning: tuple[str, str] | None = None
    """If set, two short lines that stand there instead."""


@dataclass(frozen=True)
class Bar:
    """What the bar above the board shows during play."""

    figures: tuple[Figure, ...]
    digits: str = ""
    """If set, figures are drawn with the pack's pictures of this name, followed by a digit."""
    counter: str = ""
    """The picture behind them."""
    face: str = ""
    """If set, the picture on a button between the figures that deals a new board."""
    pressed_face: str = ""
    note: str = ""
    """If set, a line to show under the board."""
    toggle: tuple[str, str] | None = None
    """One of the game's on-off settings to have at hand, and the picture on its button."""
    badges: tuple[str, ...] = ()
    """Small pictures, for after the board's name."""


@dataclass(frozen=True)
class Summary:
    """The results of a finished game: what happened, why, and the figures."""

    headline: str
    detail: str
    figures: tuple[Figure, ...]
    stars: int = 0
    shared: bool = False
    """Several people played, so it is good news for one of them, and nobody's best."""
    record: bool = False


class Column(Struct, frozen=True):
    """One of a game's own figures, for a list of past games."""

    label: str
    value: Callable[[Mapping[str, int], int], float]
    """Given the figures and the time. Raises `LookupError` or `ZeroDivisionError` for none."""
    show: Callable[[float], str] = "{:.0f}".format

    @classmethod
    def of(cls, label: str, figure: str) -> "Column":
        return cls(label, lambda figures, ms: figures[figure])


class Record(Column, frozen=True):
    """Another way to rank the games that are open to a record."""

    is_high: bool = True
    """Whether higher is better."""
    line: str = ""


class Measure(Struct, frozen=True):
    """A figure for those who compete, with a line that explains it."""

    label: str
    line: str
    text: Callable[[Mapping[str, Any]], str]
    """Given a replay's facts. Raises `TypeError` or `ZeroDivisionError` for none."""
    is_listed: bool = False
    """Whether past games are compared by it, besides their columns."""

    def of(self, facts: Mapping[str, Any]) -> str:
        try:
            return self.text(facts)
        except (TypeError, ZeroDivisionError):
            return "–"


@dataclass(frozen=True)
class Ranking:
    """What a game's records measure."""

    value: Callable[[int], int | None]
    """The finished game's mark, given its time; none if it cannot set a record."""
    show: Callable[[int], str]
    higher_is_better: bool = False
    charted: Callable[[int], int] = lambda mark: mark
    """Of a mark that holds two figures, the one to plot and to average."""

    def beats(self, value: int, best: int | None) -> bool:
        return best is None or (value > best if self.higher_is_better else value < best)
