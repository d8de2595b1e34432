"""The one stage that removes what typing, email and spreadsheets add to a text board.

Each function keeps the number of lines, so that a message can name the line in the file.
"""

import re

MOST_SIZE_LINES = 2
_QUOTE = re.compile(r"\s*(?:>(?:\s|$))+")
_GAME = re.compile(r"\s*game\s*[:=\uff1a]", re.IGNORECASE)
_SIZES = re.compile(r"\s*(\d{1,4})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,4}))?[\s,;]*", re.IGNORECASE)
_WORDS = re.compile(r"(?![Xx]{3})[^\W\d]{3}")
DELIMITERS = ",;\t"


def unquoted(lines: list[str]) -> list[str]:
    """The lines without the `> ` that a mail program puts before each. A level's own `>` stays."""
    quoted = [bool(_QUOTE.match(line)) for line in lines if line.strip()]
    if not any(quoted):
        return lines
    mostly = 2 * sum(quoted) > max(4, len(quoted))
    if not all(quoted) and (not mostly or any(map(_GAME.match, lines))):
        return lines
    depth = min(found[0].count(">") for line in lines if (found := _QUOTE.match(line)))
    quote = re.compile(rf"^\s*(?:>(?:\s|$)){{{depth}}}")
    return [quote.sub("", line) for line in lines]


def undelimited(lines: list[str]) -> list[str]:
    """The lines with one character a cell, if commas, semicolons or tabs separated the cells."""
    for delimiter in DELIMITERS:
        table = {n: cells for n, line in enumerate(lines) if (cells := _cells(line, delimiter))}
        if not table:
            continue
        others = (line for n, line in enumerate(lines) if n not in table and line.strip())
        drawn = sum(not (_WORDS.search(line) or sizes_in(line)) for line in others)
        if sum(map(any, table.values())) > drawn:
            rows = _joined(table, delimiter)
            return [rows.get(number, line.rstrip(delimiter)) for number, line in enumerate(lines)]
    return lines


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter not in line:
        return []
    cells = [cell.strip(" \t\"'[]{}()") for cell in line.split(delimiter)]
    return cells if max(map(len, cells)) <= 1 else []


def _joined(table: dict[int, list[str]], delimiter: str) -> dict[int, str]:
    """Join cells into rows. An empty one is floor, or padding at a row's end if floor is marked."""
    rows = {number: "".join(cell or " " for cell in cells) for number, cells in table.items()}
    marks = set("".join(rows.values()))
    if not marks.isdisjoint(".0?"):
        gap = "" if delimiter == "\t" else "."  # Several tabs may only line the cells up.
        return {number: row.strip().replace(" ", gap) for number, row in rows.items()}
    left, right = 0, max(map(len, rows.values()))
    if "*" not in marks:  # Empty columns lie outside a maze, but are part of a minefield.
        left = min(len(row) - len(row.lstrip()) for row in rows.values())
        right = max(len(row.rstrip()) for row in rows.values())
    return {n: row.ljust(right)[left:right].replace(" ", ".") for n, row in rows.items()}


def sizes_in(line: str) -> list[int]:
    """The one or two numbers that a line holds, if it holds nothing else."""
    found = _SIZES.fullmatch(line) if len(line) < 600 else None
    return [int(number) for number in found.groups() if number] if found else []


def size_lines(lines: list[str]) -> list[int]:
    """The indices of the lines at the top that give a board's size, and are not rows of it."""
    filled = [place for place, line in enumerate(lines) if line.strip()]
    for count in range(MOST_SIZE_LINES, 0, -1):
        above, below = filled[:count], filled[count:]
        if len(below) < 2 or not all(sizes_in(lines[place]) for place in above):
            continue
        # A board may itself be digits. Its rows are alike, and neither is a size of 0 or 01.
        shapes = {_shape(lines[place]) for place in above}
        numbers = " ".join(lines[place] for place in above)
        if _shape(lines[below[0]]) not in shapes and not re.search(r"\b0", numbers):
            return above
    return []


def _shape(line: str) -> str:
    return re.sub(r"[^\s,;]", "#", line.strip())
