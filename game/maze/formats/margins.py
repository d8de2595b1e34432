"""Deciding whether the spaces round a maze in blocks are an indent or a corridor."""

import re

from game.core.legend import meanings
from game.core.text.board import TextBoard
from game.core.text.lines import Line
from game.core.words import _
from game.maze.legend import GOAL, LEGEND, START


def with_floor(
    board: TextBoard, rows: list[Line], texts: list[str], indent: int, is_spaced: bool
) -> tuple[list[Line], list[str]]:
    """The maze's lines, and their cells, with each margin of spaces that is floor.

    In a maze that `is_spaced`, with spaces between its cells, those at its sides say nothing.
    """
    cells = "".join(texts)
    if "." in cells or min(len(texts), len(texts[0])) < 2:
        return rows, texts
    meant = meanings(LEGEND)
    missing = len({START, GOAL} - {meant.get(letter) for letter in set(cells)})
    end = indent + len(texts[0])
    columns = ["".join(text[x] for text in texts) for x in (0, 1, -1, -2)]
    left = indent * _is_open(columns[0], columns[1], missing)
    right = max(0, min(board.lengths[row.number] for row in rows) - end)
    right *= _is_open(columns[2], columns[3], missing)
    left, right = (0, 0) if is_spaced else (left, right)
    blank = {n for n, text in board.lines if not text and board.lengths[n] >= end}
    first, last = rows[0].number - 1, rows[-1].number + 1
    above = [Line(first, "")] * (first in blank and _is_open(texts[0], texts[1], missing))
    below = [Line(last, "")] * (last in blank and _is_open(texts[-1], texts[-2], missing))
    if left or right or above or below:
        board.note(_("The spaces beside it were read as floor."))
    texts = [""] * len(above) + texts + [""] * len(below)
    return above + rows + below, [
        (" " * left + t).ljust(left + end - indent + right) for t in texts
    ]


def _is_open(side: str, inside: str, marks_missing: int) -> bool:
    """Whether a side has gaps to walk between, other than the doors that are the maze's ends."""
    gaps = list(re.finditer("[^#]+", side))
    unmarked = sum(not (gap[0] + inside[slice(*gap.span())]).strip(" #") for gap in gaps)
    is_a_wall = 2 * side.count("#") > len(side)
    return len(gaps) > 1 and (unmarked > marks_missing or not is_a_wall)
