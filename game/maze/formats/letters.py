"""Which characters are marks in a given text, and which lines are only notes that look like rows.

Titles are often spelt with the puzzle marks, so these count only if the drawing itself has some.
"""

import re
from statistics import median_high

from game.core.layout import HOLE, PLANKS
from game.core.legend import meanings
from game.core.text.board import TextBoard
from game.core.text.lines import is_row
from game.maze.formats.posts import POSTS
from game.maze.formats.walls import style_of
from game.maze.legend import GOAL, LEGEND, NEED_GAME_LINE, PUZZLE_MARKS

FINISH = "Ff"
_EVERY = "".join(dict.fromkeys(PUZZLE_MARKS.upper() + PUZZLE_MARKS.lower()))
_PUZZLE = "".join(mark for mark in _EVERY if mark.upper() not in NEED_GAME_LINE)
NOTE = re.compile(
    r"^(?!\s*#[A-Z$][^a-z]*$)\s*#?[^#.|+]*[A-Za-z]{2}[^#|+]*$"  # A word.
    rf"|^[\s0{re.escape(_PUZZLE)}]+$"
    r"|^\s*(#\s*\d+|v?(\d+\.)+\d*|\d+x\d+|> \w)$"  # A number, a size or a quotation.
)
"""Matches a line that is a note, not a row, if it stands above or below all the rows."""


def _plain() -> str:
    return "".join(letter for letter in meanings(LEGEND) if letter not in _EVERY)


def _puzzle_marks(board: TextBoard) -> str:
    return _EVERY if board.has("game") else _PUZZLE


def in_posts(board: TextBoard) -> str:
    """The marks of a maze with posts. All but the usual ones count only if its cells use them."""
    texts = [line.text for line in board.lines]
    posted = [any(post in text for post in POSTS) and "-" in text for text in texts]
    between = (
        text for text, *ends in zip(texts[1:], posted, posted[2:], strict=False) if all(ends)
    )
    cells = set().union(*(text for text in texts if "|" in text))
    cells |= set().union(*between).intersection(_puzzle_marks(board))
    cells -= set(_EVERY).difference(_puzzle_marks(board))
    usual = "".join(mark for mark in LEGEND if mark not in PUZZLE_MARKS)
    others = "".join(sorted(cells & meanings(LEGEND).keys()))
    return usual + usual.lower() + others + (HOLE + PLANKS) * (HOLE in cells and board.has("grid"))


def in_blocks(board: TextBoard) -> str:
    """The marks of a maze in blocks. `F` is the finish only if no other letter is."""
    meant = meanings(LEGEND)
    marks = "".join(letter for letter in _plain() if letter not in FINISH)
    # So that a year above it is a note.
    marks += _puzzle_marks(board) + "0" if _is_puzzle(board) else ""
    if not any(letter in line.text for line in board.lines for letter in FINISH):
        return marks
    rows = [row for row in style_of(board, marks + FINISH).mixed if len(row) > len("# F")]
    goals = {letter for letter in set("".join(rows)) if meant.get(letter) == GOAL}
    return marks + FINISH if goals and goals <= set(FINISH) else marks


def _is_puzzle(board: TextBoard) -> bool:
    """Whether a puzzle mark stands in the drawing: from its first full row to its last."""
    walls = "#Xx█" + "*" * board.has("game")  # Stars and digits are more likely a minefield.
    letters = walls + "." + _plain() + _puzzle_marks(board)
    texts = [line.text for line in board.lines if line.text.strip(". ")]
    others = {place: text for place, text in enumerate(texts) if not NOTE.search(text)}
    drawn = {place: len(text) for place, text in others.items() if is_row(text, letters)}
    if 2 * len(drawn) <= len(others) or board.has("mines"):
        return False
    usual = median_high(drawn.values())
    full = [place for place, width in drawn.items() if width == usual]
    return not set(_puzzle_marks(board)).isdisjoint("".join(texts[full[0] : full[-1] + 1]))
