"""`MouseLog`, the board and mouse inputs of another program's replay, and helpers to read one."""

import re
import struct
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct

from components.grid import Cell
from game.core.errors import GridcadeError, cut_short
from game.core.words import _
from game.formats.replay_file import MAX_COMMANDS, too_many

MOST_INPUTS = 1_000_000
STANDARD, SEEN_BEFORE, CHEAT, DENSITY, OPENS, NO_GUESSING = range(6)
JUDGES_GUESSES, PLAYS_ITSELF = range(6, 11), range(11, 17)
"""The game modes, as EVF and RMV number them."""


class InputKind(StrEnum):
    """The kinds of input. Each value is the name in RAWVF, where RAWVF has one."""

    MOVE = "mv"
    LEFT_DOWN, LEFT_UP = "lc", "lr"
    RIGHT_DOWN, RIGHT_UP = "rc", "rr"
    MIDDLE_DOWN, MIDDLE_UP = "mc", "mr"
    FLAG = "pf"
    """A flag that was placed before the clock started."""
    OTHER_DOWN = "cc"
    """A press of whichever of the left and right buttons is still up."""
    LEFT_TOGGLE, RIGHT_TOGGLE, MIDDLE_TOGGLE = "l", "r", "m"
    SHIFT_DOWN = "sc"
    """A left press with Shift, which acts as the middle button."""
    MARKS = "mt"
    """Question marks are switched on or off."""


CODES = dict(zip(range(1, 13), InputKind, strict=False))
"""The kinds of input by EVF's event codes. RMV shares the first seven."""


class Input(NamedTuple):
    ms: int
    kind: InputKind
    x: int
    y: int
    """`x` and `y` are in pixels from the board's top left."""


class MouseLog(Struct, frozen=True):
    program: str
    player: str
    width: int
    height: int
    mined: list[Cell]
    inputs: list[Input]
    question_marks: bool = False
    cell_size: int = 16
    mode: int = STANDARD
    started: datetime | None = None
    ended: datetime | None = None
    may_be_cut: bool = False
    """Whether nothing in the file shows that its events are all there."""


def check_count(events: int) -> None:
    if events > MOST_INPUTS:
        raise too_many(MOST_INPUTS)


def check_events(content: bytes, at: int, event: bytes) -> None:
    """Refuse too many events. Counting them by pattern is far quicker than reading them."""
    if re.compile(b"(?:%s){%d}+" % (event, MOST_INPUTS + 1), re.DOTALL).match(content, at):
        raise too_many(MOST_INPUTS)


def limited(inputs: Iterable[Input]) -> list[Input]:
    found, clicks = [], 0
    for each in inputs:
        found.append(each)
        clicks += each.kind is not InputKind.MOVE
        if clicks > MAX_COMMANDS:
            raise too_many()
    return found


def check_mode(mode: int) -> None:
    if mode in PLAYS_ITSELF:
        raise GridcadeError(_("its program flagged or chorded by itself, which cannot be replayed"))


def date_at(seconds: float) -> datetime | None:
    """The date of a Unix time. None if it is zero or out of range."""
    return datetime.fromtimestamp(seconds, UTC) if 0 < seconds < 2**32 else None


def date_of(*parts: int) -> datetime | None:
    """A date by the player's own clock, from year, month, day, hour, minute and second."""
    try:
        return datetime(*parts) if 1980 <= parts[0] < 2100 else None  # type: ignore[arg-type]
    except ValueError:
        return None


def date_in(text: str) -> datetime | None:
    """The first date and time in the text. Either the day or the year may come first."""
    if not (found := re.search(r"\D".join([r"(\d{1,4})"] * 6), text, re.ASCII)):
        return None
    first, month, last, *time = map(int, found.groups())
    return date_of(max(first, last), month, min(first, last), *time)


def damaged(cause: str) -> GridcadeError:
    return GridcadeError(_("damaged: {cause}").format(cause=cause))


def unknown_event() -> GridcadeError:
    return damaged(_("it has an event of no known kind"))


def unknown_version(ending: str) -> GridcadeError:
    return GridcadeError(_("not a version of {format} that Gridcade reads").format(format=ending))


class ByteReader:
    """Reads big-endian fields in turn, and never past the end, whatever size a file states."""

    def __init__(self, content: bytes, at: int = 0) -> None:
        self.content, self.at = content, at

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.content):
            raise cut_short()
        self.at += count
        return self.content[self.at - count : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size))

    def fields(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f">{layout}", self.take(struct.calcsize(f">{layout}")))

    def text(self) -> bytes:
        """Read a string that ends at a zero byte."""
        end = self.content.find(0, self.at)
        return self.take((len(self.content) if end < 0 else end) + 1 - self.at)[:-1]

    def counted_text(self) -> bytes:
        return self.take(self.number())

    def cells(self, count: int, first: int = 0) -> list[Cell]:
        """Read `count` cells, each stored as a column and a row counted from `first`."""
        return [(x - first, y - first) for x, y in struct.iter_unpack("BB", self.take(2 * count))]
