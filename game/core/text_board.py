"""A board in a text file, as people type and save one: with a title, notes, an indent and so on."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from typing import Any, NamedTuple

from game.core.errors import GridcadeError, OptionError
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.options import MAX_SIDE, Switch
from game.core.words import _, one_line

FIELDS = ("name", "game")
"""Those of every game. Each reader adds its own, with `TextBoard.expect`."""
MAX_LINES = 5000
MAX_LINE_LENGTH = 5000
_FIELD = re.compile(r"\s*([A-Za-z]\w[\w -]{0,30}?)\s*[:\uff1a](.*)")
_REMARK = re.compile(r"\s(#|//|;).*")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\x0c"))


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> GridcadeError:
        return GridcadeError(_("line {number}: {cause}").format(number=self.number, cause=cause))


@dataclass(frozen=True)
class Study:
    """Something that can be analysed but not played, such as a Minesweeper position."""

    width: int
    height: int
    facts: Callable[[], Job[dict[str, Any]]]


class TextBoard:
    def __init__(self, text: str) -> None:
        lines = text.rstrip().split("\n", MAX_LINES)
        if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
            raise too_large()
        self.lines: list[Line] = []
        """Those that are not fields, with no spaces at the end."""
        self._fields: dict[str, Line] = {}
        self._expected = set(FIELDS)
        for number, raw in enumerate(lines, 1):
            if field := _FIELD.fullmatch(raw := raw.translate(_INVISIBLE)):
                key, value = field[1].lower(), field[2]
                value = value if key == "name" else _REMARK.sub("", value).strip().strip("\"'")
                self._fields.setdefault(key, Line(number, value.strip()))
            else:  # Word processors put in no-break spaces, and one character for three dots.
                self.lines.append(Line(number, unicodedata.normalize("NFKC", raw).rstrip()))

    def expect(self, *names: str) -> None:
        """These are fields of the game that is reading it."""
        self._expected.update(names)

    def field(self, name: str) -> Line | None:
        """A field that is missing but has a misspelt twin is an error, not a default."""
        for key, line in self._fields.items() if name not in self._fields else ():
            twin = sorted(key) == sorted(name) or get_close_matches(key, [name], cutoff=0.8)
            if twin and key not in self._expected:
                message = _("{name} is not used").format(name=key) + _(
                    "; did you mean {name}?"
                ).format(name=name)
                raise line.error(message)
        return self._fields.get(name)

    def number(self, name: str, low: int, high: int) -> int | None:
        if (line := self.field(name)) is None:
            return None
        if not (line.text.isdecimal() and len(line.text) < 30 and low <= int(line.text) <= high):
            message = _("{option} must be from {low} to {high}, not {value}")
            raise line.error(message.format(option=name, low=low, high=high, value=line.text[:30]))
        return int(line.text)

    @property
    def name(self) -> str:
        return one_line(line.text)[:80] if (line := self.field("name")) else ""

    def likeness(self, letters: str, telling: str) -> int:
        """How many lines are made of these letters, provided that one has a telling letter."""
        rows = [line.text for line in self.lines if _is_row(line.text, letters)]
        return len(rows) * any(not set(telling).isdisjoint(row) for row in rows)

    def switch(self, name: str) -> bool:
        if (line := self.field(name)) is None:
            return False
        try:
            return bool(Switch(name, name, "").read(line.text))
        except OptionError as error:
            raise line.error(str(error)) from error

    def rows(self, letters: str, word: re.Pattern[str] | None = None) -> list[Line]:
        """The board's lines, blank ones included, without what stands above and below it.

        A line that is nearly a row is an error and not a note: passing over it would give
        another board than the one that was meant. `word` finds notes that happen to be spelt in
        the board's own letters.
        """
        places = [n for n, line in enumerate(self.lines) if _is_row(line.text, letters)]
        del places[: self._headings([self.lines[n] for n in places])]
        while word and places and word.search(self.lines[places[0]].text) and len(places) > 1:
            del places[0]
        while word and places and word.search(self.lines[places[-1]].text) and len(places) > 1:
            del places[-1]
        if not places:
            raise GridcadeError(_("no board was found in it"))
        if len(places) > 1 and self._underlines(places[0], places[1]):
            del places[0]
        first, last = places[0], places[-1]
        width = len(_squeezed(self.lines[first].text))
        for place, line in enumerate(self.lines):
            strange = [mark for mark in _squeezed(line.text) if mark not in letters]
            beside = first - 2 <= place <= last + 2 and _nearly_a_row(line.text, letters, width)
            if strange and (first < place < last or beside):
                message = _("{letter!r} has no meaning in this board")
                raise line.error(message.format(letter=strange[0]))
        return self.lines[first : last + 1]

    def _headings(self, rows: list[Line]) -> int:
        """How many of the first rows are really a year or a banner, above the fields."""
        fields = [line.number for key, line in self._fields.items() if key in self._expected]
        above = [row.text.strip() for row in rows if row.number < min(fields, default=0)]
        plain = all(text.isdigit() or len(set(text)) == 1 for text in above)
        return len(above) if plain and 2 * len(above) <= len(rows) else 0

    def _underlines(self, place: int, following: int) -> bool:
        """Whether the first row is really a rule under a title. If it could be either, an error."""
        rule, row = (self.lines[n].text.strip() for n in (place, following))
        title = self.lines[place - 1].text.strip() if place else ""
        if not title or len(set(rule)) > 1:
            return False
        set_apart = following > place + 1 and any(
            line.text for line in self.lines[following + 1 :][:1]
        )
        if len(rule) == len(title) == len(row) and rule[0] == "*" and not set_apart:
            raise self.lines[place].error(
                _(
                    "this could be a row or a rule under the title; put a blank line between the "
                    "title and the board"
                )
            )
        return set_apart or len(title) == len(rule) != len(row)


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _nearly_a_row(text: str, letters: str, width: int) -> bool:
    """A row with a slip in it, or with a note beside it."""
    marks, symbols = _squeezed(text), "".join(mark for mark in letters if not mark.isalpha())
    known = sum(mark in letters for mark in marks)
    leading = marks[: len(marks) - len(marks.lstrip(letters))]
    if sum(mark in symbols for mark in leading) >= max(3, width * 0.6):
        return True
    if re.search(r"(?![OoXx]{3})[^\W\d]{3}", text):
        return False
    as_wide = len(marks) == width and (
        not set(symbols).isdisjoint(marks) or not marks.strip("OoXx")
    )
    return as_wide or 3 * known >= 2 * len(marks)


def _is_row(text: str, letters: str) -> bool:
    return bool(text) and not text.strip(letters + " \t")


def gap_in(rows: list[Line], blank: str) -> Line | None:
    """The first row with spaces that seem to stand for the `blank` mark, not just to part cells."""
    texts = [row.text.strip() for row in rows]
    if any(blank in text for text in texts) or not any(re.search(r"\S\S", text) for text in texts):
        return None
    return next((row for row in rows if len(row.text.split()) > 1), None)


def grid(rows: list[Line]) -> list[Line]:
    """For boards with a mark in every cell, where spaces and blank lines mean nothing."""
    heights = [
        len(list(run)) for filled, run in groupby(rows, lambda row: bool(row.text)) if filled
    ]
    if len(heights) > 1 and min(heights) == max(heights) > 1:
        raise two_boards(next(row for row in rows if not row.text))
    rows = [Line(row.number, _squeezed(row.text)) for row in rows if row.text]
    lengths = [len(row.text) for row in rows]
    if max(len(rows), *lengths) > MAX_SIDE:
        raise too_large()
    width = max(lengths, key=lengths.count)
    for row in rows:
        if len(row.text) != width:
            message = _("this row has {count} cells, and the others have {width}")
            raise row.error(message.format(count=len(row.text), width=width))
    return rows


def two_boards(blank: Line) -> GridcadeError:
    return blank.error(_("this blank line may part two boards; a file holds one"))


def too_large() -> GridcadeError:
    return GridcadeError(_("too large: a side may be at most {count} cells").format(count=MAX_SIDE))


@dataclass(frozen=True)
class Reader:
    """How a game reads its boards."""

    likeness: Callable[[TextBoard], int]
    """How much a text with no `game` line looks like one of them; 0 for not at all."""
    text: Callable[[TextBoard], Layout | Study]
    other: Callable[[bytes, str], Layout | None] = lambda content, name: None
    """For formats that are not text boards. None if the content is not one of them."""
