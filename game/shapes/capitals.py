"""Our own narrow capitals, two cells thick, which keep a long name's corridors wide on paper."""

import unicodedata
from functools import cache
from itertools import dropwhile

from game.shapes.stencil import FOLDER, Stencil

ACCENTS = {
    "\u0300": (".##...", "..##.."),
    "\u0301": ("...##.", "..##.."),
    "\u0302": ("..##..", ".####."),
    "\u0303": (".#####", "#####."),
    "\u0308": ("##..##", "##..##"),
}
"""By combining character: grave, acute, circumflex, tilde and diaeresis."""
BETWEEN_LINES = 3


@cache
def _alphabet() -> dict[str, list[str]]:
    """Each letter's rows. The file has them in bands under their names, at half their height."""
    found = {" ": ["."] * 14}
    for band in (FOLDER / "capitals.txt").read_text("ascii").split("\n\n"):
        for name, *rows in zip(*map(str.split, band.splitlines()), strict=True):
            found[name] = [row for row in rows for _twice in range(2)]
    return found


def _rows_of(letter: str) -> list[str] | None:
    parts = unicodedata.normalize("NFD", letter.replace("\u2019", "'"))
    rows, accent = _alphabet().get(parts[0]), ACCENTS.get(parts[1:]) if parts[1:] else ("", "")
    if rows is None or accent is None:
        return None
    width = max(len(rows[0]), len(accent[0]))
    return [row.center(width, ".") for row in (*accent, "", *rows)]


def stencil_of(lines: list[str]) -> Stencil | None:
    """Centred lines of text, with a dot for each cell. None if we have not drawn some letter."""
    rows: list[str] = []
    for line in lines:
        letters = [found for letter in line if (found := _rows_of(letter))]
        if len(letters) < len(line):
            return None
        drawn = [".".join(parts) for parts in zip(*letters, strict=True)]
        rows += [""] * (BETWEEN_LINES * bool(rows))
        rows += dropwhile(lambda row: "#" not in row, drawn)
    width = max(map(len, rows))
    dots = "".join(row.center(width, ".") for row in rows)
    return Stencil(width, len(rows), bytes(dot == "#" for dot in dots))
