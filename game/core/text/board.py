"""Reading a board from text as people type and save it: with a title, notes, an indent and so on.

A file is read as its author meant, or refused with the line and the cause. Whatever was assumed or
passed over is said in a note.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from typing import Any

from game.core.errors import OptionError
from game.core.jobs import Job
from game.core.layout import Layout
from game.core.options import Option, Switch
from game.core.text import tidying
from game.core.text.fields import FREE_TEXT_LIMITS, Fields, remark_in
from game.core.text.finding import find_rows
from game.core.text.lines import Line, is_row, squeezed, too_large
from game.core.words import _, ngettext, one_line

MAX_LINES = 5000
MAX_LINE_LENGTH = 5000
MOST_FIELD_NOTES = 10
_WORD = re.compile(r"(?![x]{3})[^\W\dA-Z]{3}")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\x0c"))


@dataclass(frozen=True)
class Study:
    """Something that can be analysed but not played, such as a Minesweeper position."""

    width: int
    height: int
    facts: Callable[[], Job[dict[str, Any]]]


class TextBoard:
    """A board's text, tidied, with its `key: value` fields separated from its other lines."""

    def __init__(self, text: str) -> None:
        typed = text.rstrip("\n").split("\n", MAX_LINES)
        if len(typed) > MAX_LINES or max(map(len, typed)) > MAX_LINE_LENGTH:
            raise too_large()
        self._notes: list[str] = []
        self._fields = Fields()
        self._rows: list[Line] = []
        typed = [line.translate(_INVISIBLE) for line in typed]
        if (bare := tidying.unquoted(typed)) != typed:
            self.note(_("The > before each line was passed over."))
        self._typed = bare
        plain = [line for line in map(Line, count(1), bare) if not self._fields.take(line)]
        # Word processors put in no-break spaces, and one character for three dots.
        texts = [unicodedata.normalize("NFKC", line.text) for line in plain]
        self._sizes: list[Line] = []
        for place in tidying.size_lines(texts):
            self._sizes.append(Line(plain[place].number, texts[place]))
            texts[place] = ""
        if (tidy := tidying.undelimited(texts)) != texts:  # A spreadsheet pads fields too.
            self._change_fields(lambda key, value: value.strip(tidying.DELIMITERS + " "))
        self.lines = [Line(line.number, t.rstrip()) for line, t in zip(plain, tidy, strict=True)]
        """The lines that are not fields, without trailing spaces."""
        self.lengths = {line.number: len(t) for line, t in zip(plain, tidy, strict=True)}
        """The length of each of `lines`, including its trailing spaces, by line number."""

    # Fields.

    def expect(self, *names: str) -> None:
        """Declare these names as fields of the game that is reading the text."""
        self._fields.expected.update(names)

    def has(self, name: str) -> bool:
        return self._fields.has(name)

    def field(self, name: str) -> Line | None:
        return self._fields.get(name)

    def number(self, name: str, low: int, high: int) -> int | None:
        if (line := self.field(name)) is None:
            return None
        if not (line.text.isdecimal() and len(line.text) < 30 and low <= int(line.text) <= high):
            message = _("{option} must be from {low} to {high}, not {value}")
            raise line.error(message.format(option=name, low=low, high=high, value=line.text[:30]))
        return int(line.text)

    def switch(self, name: str, default: bool = False) -> bool:
        return bool(self.option(Switch(name, name, ""), default))

    def option(self, option: Option, default: Any) -> Any:
        if (line := self.field(option.name)) is None:
            return default
        try:
            return option.read(line.text)
        except OptionError as error:
            raise line.error(str(error)) from error

    @property
    def name(self) -> str:
        return self.words("name")

    def words(self, field: str) -> str:
        return one_line(line.text)[: FREE_TEXT_LIMITS[field]] if (line := self.field(field)) else ""

    def _change_fields(self, change: Callable[[str, str], str]) -> None:
        given = self._fields.given
        given[:] = [(key, Line(line.number, change(key, line.text))) for key, line in given]

    # Rows.

    def likeness(self, letters: str, telling: str) -> int:
        """How many lines are made of these letters, provided that one has a telling letter."""
        rows = [line.text for line in self.lines if is_row(line.text, letters)]
        return len(rows) * any(not set(telling).isdisjoint(row) for row in rows)

    def is_prose(self, rows: int) -> bool:
        """Whether the text is mostly words, apart from this many lines that look like rows."""
        texts = [line.text for line in self.lines if line.text]
        drawn = [text for text in texts if not _WORD.search(text)]
        only_rules = all(len(set(squeezed(text))) == 1 for text in drawn)
        return len(texts) > rows and (only_rules or len(texts) > 8 * rows)

    def respell(self, table: dict[int, int]) -> None:
        """Translate the file's marks into the reader's own, even in a row that has a label."""
        self.lines = [Line(number, text.translate(table)) for number, text in self.lines]
        known = self._fields.expected
        self._change_fields(lambda key, value: value if key in known else value.translate(table))

    def rows(self, letters: str, word: re.Pattern[str] | None = None) -> list[Line]:
        """The board's lines, blank ones included, without what stands above and below it.

        `word` finds notes that happen to be spelt in the board's own letters.
        """
        self.take(rows := find_rows(self.lines, self._fields, letters, word))
        return rows

    def take(self, rows: list[Line]) -> None:
        """Record that these lines are the board, and that all others were ignored."""
        self._rows = rows.copy()

    def with_board(
        self, fields: Mapping[str, str], kept: Collection[str], rows: Sequence[str]
    ) -> str:
        """The text that has been read, with another board in it. Its remarks stay where they are.

        The lines of the `kept` fields are left as they were typed.
        """
        first, last = self._rows[0].number, self._rows[-1].number
        gone = {line.number for line in self.lines if first <= line.number <= last}
        gone |= {line.number for line in self._sizes}
        lines = {n: text for n, text in enumerate(self._typed, 1) if n not in gone}
        missing = {key: value for key, value in fields.items() if value and key not in kept}
        for key, line in self._fields.given:
            if key in self._fields.expected and key not in kept:
                value, remark = (
                    missing.pop(key, ""),
                    remark_in(line.text) * (key not in FREE_TEXT_LIMITS),
                )
                lines[line.number] = f"{key}: {value}{remark}" if value else remark.strip()
                if not lines[line.number]:
                    del lines[line.number]
        lines[first] = "\n".join([*(f"{key}: {value}" for key, value in missing.items()), *rows])
        return "".join(f"{lines[number]}\n" for number in sorted(lines))

    # Notes.

    def note(self, sentence: str) -> None:
        """Add a note that something was assumed or ignored."""
        self._notes.append(sentence)

    def notes(self, width: int, height: int) -> list[str]:
        """The notes on all that was assumed or ignored, once a board of this size has been read.

        Raises an error if the text says that there should have been more of it.
        """
        found = [*self._notes]
        sizes = self._sizes or [
            v for key, v in self._fields.unknown() if key in ("width", "height")
        ]
        stated = [number for line in sizes for number in tidying.sizes_in(line.text)]
        if (
            len(stated) == 2
            and width != height
            and width in stated
            and sum(stated) > width + height
        ):
            message = _("the size above the board gives it {count} rows, and it ends here")
            raise self._rows[-1].error(message.format(count=sum(stated) - width))
        if not set(stated) <= {width, height}:
            message = _("Line {number} may give a size, but the board is {width}×{height}.")
            found.append(message.format(number=sizes[0].number, width=width, height=height))
        elif self._sizes:
            found.append(_("The size above the board was passed over."))
        found += self._fields.notes(MOST_FIELD_NOTES)
        taken = {row.number for row in self._rows}
        if others := [line.number for line in self.lines if line.text and line.number not in taken]:
            message = ngettext(
                "Line {numbers} is no part of the board, and was passed over.",
                "Lines {numbers} are no part of the board, and were passed over.",
                len(others),
            )
            found.append(message.format(numbers=_spans(others)))
        return found


def _spans(numbers: list[int]) -> str:
    """Line numbers written as ranges, such as `1–3, 9`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(spans if len(spans) < 6 else [*spans[:4], "…", spans[-1]])


@dataclass(frozen=True)
class Reader:
    likeness: Callable[[TextBoard], int]
    """Scores how likely a text with no `game` line is to be this game's: the lines it can read."""
    read: Callable[[TextBoard], Job[Layout | Study]]
    other: Callable[[bytes, str], Layout | None] = lambda content, name: None
    """Reads formats other than text boards. Returns `None` if the content is in none of them."""
