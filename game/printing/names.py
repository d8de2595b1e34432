"""Reading a class list: one name to a line, as typed, pasted or saved from a spreadsheet."""

import csv
import re

from game.core.errors import GridcadeError
from game.core.words import _, one_line

MOST = 200
HEADINGS = ("name", "names", "first name", "first names", "pupil", "student", "姓名", "名字")
_LEAD = re.compile(r"^\s*(?:\d+\s*[.):、]|\d+\s|[-*•·>])\s*")
"""A number or a bullet before a name."""


def names_in(text: str) -> list[str]:
    """Each line's name: of several columns, the first that has a letter in it."""
    lines = re.sub(r"[;\t，]", ",", text.replace("\0", "")).splitlines()  # noqa: RUF001
    names = []
    for line in (line[:1000] for line in lines if line.strip()):
        cells = (
            " ".join(one_line(_LEAD.sub("", cell)).split())
            for cell in next(csv.reader([line], skipinitialspace=True))
        )
        names += [cell for cell in cells if any(map(str.isalpha, cell))][:1]
        if len(names) > MOST + 1:
            break
    if names and names[0].lower().rstrip(":") in HEADINGS:
        del names[0]
    if len(names) > MOST:
        raise GridcadeError(_("a list may have up to {count} names").format(count=MOST))
    return names
