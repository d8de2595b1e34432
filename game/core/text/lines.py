"""The lines of a text board, what can be wrong with one, and rows with a mark in every cell."""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from game.core.errors import GridcadeError
from game.core.options import MAX_SIDE
from game.core.words import _, as_sentence


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> GridcadeError:
        return GridcadeError(_("line {number}: {cause}").format(number=self.number, cause=cause))

    def sentence(self, remark: str) -> str:
        return as_sentence(_("Line {number}: {remark}").format(number=self.number, remark=remark))


def squeezed(text: str) -> str:
    return "".join(text.split())


def is_row(text: str, letters: str) -> bool:
    return bool(text) and not text.strip(letters + " \t")


def two_boards(blank: Line) -> GridcadeError:
    return blank.error(_("this blank line may part two boards; a file holds one"))


def too_large() -> GridcadeError:
    return GridcadeError(_("too large: a side may be at most {count} cells").format(count=MAX_SIDE))


def gap_in(rows: list[Line], blank: str) -> Line | None:
    """The first row with spaces that seem to stand for the `blank` mark, not just to part cells."""
    texts = [row.text.strip() for row in rows]
    if any(blank in text for text in texts) or not any(re.search(r"\S\S", text) for text in texts):
        return None
    return next((row for row in rows if len(row.text.split()) > 1), None)


def rectangle(rows: list[Line]) -> list[Line]:
    """The rows without spaces or blank lines, checked to form one rectangle of marks."""
    heights = [
        len(list(run)) for filled, run in groupby(rows, lambda row: bool(row.text)) if filled
    ]
    if len(heights) > 1 and min(heights) == max(heights) > 1:
        raise two_boards(next(row for row in rows if not row.text))
    rows = [Line(row.number, squeezed(row.text)) for row in rows if row.text]
    lengths = [len(row.text) for row in rows]
    if max(len(rows), *lengths) > MAX_SIDE:
        raise too_large()
    width = Counter(lengths).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != width:
            message = _("this row has {count} cells, and the others have {width}")
            raise row.error(message.format(count=len(row.text), width=width))
    return rows
