"""Reading a maze drawn in solid blocks, with `#` for its walls."""

import math
import re
from collections import Counter
from itertools import pairwise

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.legend import meanings
from game.core.options import MAX_SIDE
from game.core.text.board import TextBoard
from game.core.text.lines import Line, too_large, two_boards
from game.core.words import _
from game.maze.formats.drawing import Drawing, Marks
from game.maze.legend import GOAL, LEGEND, START


def with_floor(
    board: TextBoard, rows: list[Line], texts: list[str], indent: int, is_spaced: bool
) -> tuple[list[Line], list[str]]:
    """The rows and their cells, widened by any blank margin that is really floor.

    If `is_spaced`, the side margins are ignored.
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


WALL = "#"
WIDEST_DOOR = 3


def read(board: TextBoard, rows: list[Line]) -> Job[Drawing]:
    board.take(rows := _without_ornaments(rows))
    if (closed := _close_up(rows)) != rows:
        board.note(_("The spaces between its cells were passed over."))
    is_spaced, rows = closed != rows, closed
    full = [row for row in rows if row.text]
    left = min(_indent(row) for row in full)
    width, height = max(len(row.text) for row in full) - left, len(full)
    if max(width, height) > MAX_SIDE:
        raise too_large()
    _check_blank_lines(rows, full, left)
    _check_shape(board, full)
    texts = [row.text[left:].ljust(width) for row in full]
    full, texts = with_floor(board, full, texts, left, is_spaced)
    width, height = len(texts[0]), len(texts)
    maze = Drawing(width, height, Marks(), full[-1], thick_walls=True)
    beyond = WALL * width
    for y, (row, text) in enumerate(zip(full, texts, strict=True)):
        for mark in re.finditer(r"[^#. ]", text):
            maze.marks.add(row, (mark.start(), y), mark[0])
        above, below = texts[y - 1] if y else beyond, texts[y + 1] if y + 1 < height else beyond
        maze.walls.extend(map(_sides, text, above, text[1:] + WALL, below, WALL + text))
        outermost = range(width) if y in (0, height - 1) else (0, width - 1)
        maze.gaps.update((x, y) for x in outermost if text[x] != WALL)
        yield y / height
    cells = "".join(texts)
    if not cells.strip(WALL):
        raise GridcadeError(_("the maze has no open cell"))
    first, last = len(cells) - len(cells.lstrip(WALL)), len(cells.rstrip(WALL)) - 1
    maze.usual_start, maze.usual_goals = divmod(first, width)[::-1], [divmod(last, width)[::-1]]
    return maze


def _sides(own: str, up: str, right: str, down: str, left: str) -> int:
    if own == WALL:
        return ALL_SIDES
    return (
        UP * (up == WALL) | RIGHT * (right == WALL) | DOWN * (down == WALL) | LEFT * (left == WALL)
    )


def _indent(row: Line) -> int:
    return len(row.text) - len(row.text.lstrip())


def _without_ornaments(rows: list[Line]) -> list[Line]:
    """The rows without a line of dots outside a walled maze, or a rule of another length."""
    for end, inward in ((0, 1), (-1, -1)):
        full = [row.text.strip() for row in rows if row.text]
        if len(full) < 4:
            break
        outer, inner = full[end], full[end + inward]
        walled = 3 * inner.count(WALL) > 2 * len(inner.replace(" ", "."))
        sided = all(WALL in (text[0], text[-1]) for text in full[1:-1])
        rule = set(outer) == set(inner) == {WALL} and len(outer) != len(inner) == len(
            full[len(full) // 2]
        )
        if rule or (set(outer) == {"."} and walled and sided):
            rows = rows[1:] if end == 0 else rows[:-1]
            while not rows[end].text:
                rows = rows[1:] if end == 0 else rows[:-1]
    return rows


def _close_up(rows: list[Line]) -> list[Line]:
    """The rows without spaces between cells, if the marks stand every two to four columns."""
    full = [row for row in rows if row.text]
    left, pitch = min(map(_indent, full)), 0
    for row in full:
        pitch = math.gcd(pitch, *(mark.start() - left for mark in re.finditer(r"\S", row.text)))
        if pitch == 1:
            return rows
    evident = any(len(row.text.split()) > 2 or "." in row.text for row in full)
    spaced = 1 < pitch <= 4 and len(full) > 1 and evident
    return [Line(row.number, row.text[left::pitch]) for row in rows] if spaced else rows


def _check_blank_lines(rows: list[Line], full: list[Line], left: int) -> None:
    """Refuse a blank line that could be open cells, unless a wall runs down all the other rows."""
    framed = all(row.text[left] != " " for row in full)
    double_spaced = not any(first.text and second.text for first, second in pairwise(rows))
    if len(full) < len(rows) and not (framed or double_spaced):
        blank = next(row for row in rows if not row.text)
        raise blank.error(_("a blank line inside the maze; remove it, or write open cells as dots"))
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if not row.text and set(above.text.strip()) == set(below.text.strip()) == {WALL}:
            raise two_boards(row)


def _check_shape(board: TextBoard, full: list[Line]) -> None:
    """Refuse a row that does not line up, in a maze that is otherwise a rectangle."""
    spans = [(_indent(row), len(row.text)) for row in full]
    (left, right), count = Counter(spans).most_common(1)[0]
    if len(full) < 3 or 2 * count <= len(full):
        return
    boxed = len(full) > 3 and all(row.text.strip()[0] + row.text[-1] == WALL * 2 for row in full)
    for place, (row, (start, end)) in enumerate(zip(full, spans, strict=True)):
        near = [other for _start, other in spans[max(0, place - 1) : place + 2]]
        juts = end > right and row.text[-1] in "#." and sum(other > right for other in near) == 1
        # A door in the outer wall leaves two spaces at least: the door, and the cell inside it.
        slips = start < left or right - end == 1
        if juts or (slips and boxed and count == len(full) - 1):
            raise row.error(_("this row does not line up with the others"))
    last, missing = full[-1], right - spans[-1][1]
    if missing >= WIDEST_DOOR and set(last.text.strip()) <= {WALL, "."}:
        raise last.error(_("this line stops short, as if the file had been cut off"))
    if missing > 0:
        board.note(last.sentence(_("it is shorter than the others, and the rest of it is open")))
