"""Our own narrow capitals, two cells thick, which keep a long name's corridors wide on paper."""

import unicodedata
from functools import cache

from game.shapes.stencil import FOLDER, Stencil

ABOVE = {
    "\u0300": (".###..", "..###."),  # Grave
    "\u0301": ("..###.", ".###.."),  # Acute
    "\u0302": ("..##..", "######"),  # Circumflex
    "\u0303": ("..####", "####.."),  # Tilde
    "\u0304": ("######", "######"),  # Macron
    "\u0306": ("##..##", "######"),  # Breve
    "\u0307": ("..##..", "..##.."),  # Dot
    "\u0308": ("##..##", "##..##"),  # Diaeresis
    "\u030a": (".####.", ".####."),  # Ring
    "\u030c": ("######", "..##.."),  # Caron
}
BELOW = {
    "\u0323": ("", "..##..", "..##.."),  # Dot
    "\u0326": ("", "..##..", ".###.."),  # Comma
    "\u0327": ("..##..", "..###.", ".####."),  # Cedilla
    "\u0328": ("....##", "....##"),  # Ogonek
}
TALL, SHORT = (2, 2, 2, 2, 2, 2, 2), (2, 1, 1, 2, 1, 1, 2)
"""How many cells high each of a letter's rows is: on one line, and on two."""
GAP, BETWEEN_LINES = 2, 3


@cache
def _alphabet() -> dict[str, list[str]]:
    """Each letter's seven rows. The file has them in bands, under their names."""
    found = {" ": ["."] * len(TALL)}
    for band in (FOLDER / "capitals.txt").read_text("utf-8").split("\n\n"):
        for name, *rows in zip(*map(str.split, band.splitlines()), strict=True):
            found[name] = rows
    return found


def _rows_of(letter: str, heights: tuple[int, ...]) -> dict[int, str] | None:
    """A letter's rows with its accents, by how far each is below the top of a plain capital."""
    parts = unicodedata.normalize("NFD", letter.replace("\u2019", "'"))
    if parts[0] not in _alphabet() or set(parts[1:]) - ABOVE.keys() - BELOW.keys():
        return None
    rows = [
        row for row, high in zip(_alphabet()[parts[0]], heights, strict=True) for _ in range(high)
    ]
    above = [row for mark in parts[:0:-1] if mark in ABOVE for row in (*ABOVE[mark], "")]
    rows = [*above, *rows, *(row for mark in parts[1:] for row in BELOW.get(mark, ()))]
    width = max(map(len, rows))
    return {y: row.center(width, ".") for y, row in enumerate(rows, -len(above))}


def stencil_of(lines: list[str]) -> Stencil | None:
    """Centred lines of text, with a dot for each cell. None if we have not drawn some letter."""
    rows: list[str] = []
    for line in lines:
        letters = [found for c in line if (found := _rows_of(c, SHORT if lines[1:] else TALL))]
        if len(letters) < len(line):
            return None
        rows += [""] * (BETWEEN_LINES * bool(rows))
        for y in sorted(set().union(*letters)):
            rows.append(("." * GAP).join(each.get(y, "." * len(each[0])) for each in letters))
    width = max(map(len, rows))
    dots = "".join(row.center(width, ".") for row in rows)
    return Stencil(width, len(rows), bytes(dot == "#" for dot in dots))
