"""Mazes as text: posts and walls, as ours and micromouse contests' are, or solid blocks."""

import re
from collections import Counter
from itertools import pairwise

from components.grid import ALL_SIDES, DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell
from game.core.errors import GridcadeError
from game.core.legend import meanings
from game.core.options import MAX_SIDE
from game.core.text_board import Line, TextBoard, too_large, two_boards
from game.core.words import _
from game.maze.layout import MAX_GEMS, MazeLayout
from game.maze.legend import GEM, GOAL, LEGEND, START, WITH_FIELDS
from systems.grid import beside

POSTS = "+oO"
IN_POSTS = POSTS + "-|" + WITH_FIELDS
IN_BLOCKS = "#." + WITH_FIELDS
"""What each format is drawn with. The legend may add marks."""
_WORD = re.compile(r"^\s*#?[^#.|+]*[A-Za-z]{2}[^#|+]*$")


def _letters() -> tuple[str, str]:
    """All that a maze with posts may hold, and one in blocks."""
    marks = "".join(LEGEND)
    return IN_POSTS + marks + marks.lower(), IN_BLOCKS + "".join(meanings(LEGEND))


def likeness(board: TextBoard) -> int:
    in_posts, in_blocks = _letters()
    return max(board.likeness(in_posts, "-|"), board.likeness(in_blocks, "#"))


def read(board: TextBoard) -> MazeLayout:
    board.expect("fog")
    board.lines = [Line(line.number, line.text.expandtabs()) for line in board.lines]
    in_posts, in_blocks = _letters()
    has_posts = board.likeness(in_posts, POSTS) >= max(2, board.likeness(in_blocks, "#"))
    marks = _Marks()
    if has_posts:
        width, walls = _read_posts(board.rows(in_posts, _WORD), marks)
        height = len(walls) // width
        across, down = ({(side - 1) // 2, side // 2} for side in (width, height))
        start, goals = (0, height - 1), [(x, y) for x in across for y in down]
    else:
        width, walls, (start, last) = _read_blocks(board.rows(in_blocks, _WORD), marks)
        goals = [last]
    return MazeLayout(
        width=width,
        height=len(walls) // width,
        walls=bytes(walls),
        start=next(iter(marks.cells[START]), start),
        goals=tuple(marks.cells[GOAL] or sorted(goals, key=lambda cell: cell[::-1])),
        gems=tuple(marks.cells[GEM]),
        fog=board.switch("fog"),
        marks=tuple(
            (cell, mark)
            for mark, cells in marks.cells.items()
            for cell in cells
            if mark not in WITH_FIELDS
        ),
    )


class _Marks:
    def __init__(self) -> None:
        self.cells: dict[str, list[Cell]] = {mark: [] for mark in LEGEND}
        self._meanings = meanings(LEGEND)

    def add(self, line: Line, cell: Cell, letters: str) -> None:
        for mark in {self._meanings.get(letter, letter) for letter in letters} - {" ", "."}:
            if mark not in self.cells:
                raise line.error(_("a wall or a post is out of line with those above and below"))
            self.cells[mark].append(cell)
        if len(self.cells[START]) > 1:
            raise line.error(_("a second start"))
        if len(self.cells[GEM]) > MAX_GEMS:
            raise line.error(_("more than {count} gems").format(count=MAX_GEMS))


def _has_posts(line: Line) -> bool:
    return any(post in line.text for post in POSTS)


def _read_posts(rows: list[Line], marks: _Marks) -> tuple[int, bytearray]:
    while rows[0].text.strip(" -") == "":  # A rule under a title, or over the notes.
        del rows[0]
    while rows[-1].text.strip(" -") == "":
        del rows[-1]
    for end in (rows[0], rows[-1]):
        if not _has_posts(end):
            raise end.error(_("a line of posts is missing beside this one"))
    edges = [place for place, row in enumerate(rows) if _has_posts(row)]
    columns = _post_columns([rows[place] for place in edges])
    width, height = len(columns) - 1, len(edges) - 1
    if max(width, height) > MAX_SIDE:
        raise too_large()
    across = [_walls_across(rows[place], columns) for place in edges]
    walled = any(row.text[columns[0] : columns[0] + 1] == "|" for row in rows)
    walls = bytearray()
    for y, (above, under) in enumerate(pairwise(edges)):
        between = [row for row in rows[above + 1 : under] if row.text]
        if len(between) > 1:
            raise between[1].error(_("a line of posts is missing beside this one"))
        if not between and (walled or under == above + 1):
            raise rows[under].error(
                _("a row of cells is missing above this line; a file holds one maze")
            )
        bars = _cells_and_bars(between[0] if between else rows[above + 1], y, columns, marks)
        for x in range(width):
            walls.append(
                UP * (y == 0 or across[y][x])
                | DOWN * (y == height - 1 or across[y + 1][x])
                | LEFT * (x == 0 or bars[x])
                | RIGHT * (x == width - 1 or bars[x + 1])
            )
    return width, walls


def _post_columns(lines: list[Line]) -> range:
    """From how most lines have their posts, so that a slip is blamed on the line that has it."""
    places = [[x for x, letter in enumerate(line.text) if letter in POSTS] for line in lines[:50]]
    gaps = Counter(second - first for row in places for first, second in pairwise(row))
    pitch = gaps.most_common(1)[0][0] if gaps else 0
    if pitch < 2 or len(lines) < 2:
        raise lines[0].error(_("posts need walls or spaces between them, as in +---+"))
    first, last = Counter((row[0], row[-1]) for row in places).most_common(1)[0][0]
    return range(first, max(last, first + pitch) + 1, pitch)


def _fitted(line: Line, columns: range, on_posts: str) -> str:
    text = line.text.ljust(columns[-1] + 1)
    outside = text[: columns[0]] + text[columns[-1] + 1 :]
    if outside.strip() or text[columns[0] :: columns.step].strip(on_posts):
        raise line.error(_("a wall or a post is out of line with those above and below"))
    return text


def _walls_across(line: Line, columns: range) -> list[bool]:
    text = _fitted(line, columns, POSTS + " -")
    stretches = [text[left + 1 : right] for left, right in pairwise(columns)]
    if any(stretch.strip("-") and stretch.strip(" ") for stretch in stretches):
        raise line.error(_("between two posts there must be only dashes or only spaces"))
    return ["-" in stretch for stretch in stretches]


def _cells_and_bars(line: Line, y: int, columns: range, marks: _Marks) -> list[bool]:
    text = _fitted(line, columns, "| ")
    for x, (left, right) in enumerate(pairwise(columns)):
        if letters := text[left + 1 : right].strip():
            marks.add(line, (x, y), letters)
    return [text[column] == "|" for column in columns]


def _read_blocks(rows: list[Line], marks: _Marks) -> tuple[int, bytearray, list[Cell]]:
    """Also returns the first and the last open cell."""
    full = [row for row in rows if row.text]
    left = min(len(row.text) - len(row.text.lstrip()) for row in full)
    width = max(len(row.text) for row in full) - left
    if max(width, len(full)) > MAX_SIDE:
        raise too_large()
    # A blank line could be a row of open cells, unless there is a wall round all the others.
    framed = all(row.text[left] != " " for row in full)
    double_spaced = not any(first.text and second.text for first, second in pairwise(rows))
    if len(full) < len(rows) and not (framed or double_spaced):
        blank = next(row for row in rows if not row.text)
        raise blank.error(_("a blank line inside the maze; remove it, or write open cells as dots"))
    _check_shape(rows, full)
    open_cells: dict[Cell, None] = {}
    for y, row in enumerate(full):
        for x, letter in enumerate(row.text[left:].ljust(width)):
            if letter != "#":
                open_cells[x, y] = None
                if letter not in " .":
                    marks.add(row, (x, y), letter)
    if not open_cells:
        raise GridcadeError(_("the maze has no open cell"))
    walls = bytearray([ALL_SIDES]) * (width * len(full))
    for cell in open_cells:
        walls[cell[1] * width + cell[0]] = sum(
            way for way in DIRECTIONS if beside(cell, way) not in open_cells
        )
    return width, walls, [next(iter(open_cells)), next(reversed(open_cells))]


def _check_shape(rows: list[Line], full: list[Line]) -> None:
    """In a maze that is otherwise a walled box, one row that does not fit the box is a slip."""
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if not row.text and set(above.text.strip()) == set(below.text.strip()) == {"#"}:
            raise two_boards(row)
    spans = [(len(row.text) - len(row.text.lstrip()), len(row.text)) for row in full]
    (left, right), count = Counter(spans).most_common(1)[0]
    if (
        len(full) < 4
        or count != len(full) - 1
        or any(r.text.strip()[0] + r.text[-1] != "##" for r in full)
    ):
        return
    row, (start, end) = next(
        pair for pair in zip(full, spans, strict=True) if pair[1] != (left, right)
    )
    # A door in the outer wall leaves two spaces at least: the door, and the cell inside it.
    if start < left or end > right or right - end == 1:
        raise row.error(_("this row does not line up with the others"))


def write(layout: MazeLayout) -> bytes:
    marks: dict[Cell, str] = {}
    for cell, mark in reversed(layout.things()):
        marks[cell] = marks.get(cell, "") + mark
    lines = ["fog: yes"] * layout.fog + ["+" + "---+" * layout.width]
    for y in range(layout.height):
        row = layout.walls[y * layout.width : (y + 1) * layout.width]
        inside = (
            " ".join(marks.get((x, y), "")[:2]).center(3) + ("|" if sides & RIGHT else " ")
            for x, sides in enumerate(row)
        )
        lines.append("|" + "".join(inside))
        lines.append("+" + "".join("---+" if sides & DOWN else "   +" for sides in row))
    return "\n".join([*lines, ""]).encode()
