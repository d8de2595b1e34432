"""Reading a maze drawn with posts and walls, as Gridcade and micromouse contests write them."""

import re
from collections import Counter
from itertools import pairwise

from components.grid import DOWN, LEFT, RIGHT, UP
from game.core.jobs import Job
from game.core.options import MAX_SIDE
from game.core.text.board import TextBoard
from game.core.text.lines import Line, too_large
from game.core.words import _
from game.maze.formats.drawing import Drawing, Marks

POSTS = "+oO"
LINES = POSTS + "-|"


def likeness(board: TextBoard, marks: str) -> int:
    drawn = any(re.search(r"[+oO][- ]*-[- ]*[+oO]", line.text) for line in board.lines)
    return board.likeness(LINES + marks, "-|") if drawn else 0


def read(board: TextBoard, rows: list[Line]) -> Job[Drawing]:
    for end in (0, -1):
        while not (_has_posts(rows[end]) or "|" in rows[end].text):  # A rule, or a note.
            if len(mark := rows[end].text.strip()) == 1 and mark.isupper():
                raise rows[end].error(_("this mark is outside the maze; put it in a cell"))
            del rows[end]
        if not _has_posts(rows[end]):
            raise rows[end].error(_("a line of posts is missing beside this one"))
    board.take(rows)
    yield 0
    edges = [place for place, row in enumerate(rows) if _has_posts(row)]
    columns = _post_columns([rows[place] for place in edges])
    width, height = len(columns) - 1, len(edges) - 1
    if max(width, height) > MAX_SIDE:
        raise too_large()
    if len(rows[-1].text) <= columns[-2]:
        raise rows[-1].error(_("this line stops short, as if the file had been cut off"))
    maze = Drawing(width, height, Marks(), rows[-1], usual_start=(0, height - 1))
    across, down = (sorted({(side - 1) // 2, side // 2}) for side in (width, height))
    maze.usual_goals = [(x, y) for y in down for x in across]
    walled = any(row.text[columns[0] : columns[0] + 1] == "|" for row in rows)
    below = _walls_across(rows[0], columns)
    yield 0
    for y, (top, bottom) in enumerate(pairwise(edges)):
        between = [row for row in rows[top + 1 : bottom] if row.text]
        if len(between) > 1:
            raise between[1].error(_("a line of posts is missing beside this one"))
        if not between and (walled or bottom == top + 1):
            raise rows[bottom].error(
                _("a row of cells is missing above this line; a file holds one maze")
            )
        bars = _cells_and_bars(between[0] if between else rows[top + 1], y, columns, maze.marks)
        above, below = below, _walls_across(rows[bottom], columns)
        _add_row(maze, y, above, bars, below)
        yield y / height
    return maze


def _add_row(maze: Drawing, y: int, above: list[bool], bars: list[bool], below: list[bool]) -> None:
    """Add a row's walls to the maze. The outer wall is closed, and any gaps in it are noted."""
    for x in range(maze.width):
        drawn = UP * above[x] | DOWN * below[x] | LEFT * bars[x] | RIGHT * bars[x + 1]
        outer = UP * (y == 0) | DOWN * (y == maze.height - 1)
        outer |= LEFT * (x == 0) | RIGHT * (x == maze.width - 1)
        maze.walls.append(drawn | outer)
        if outer & ~drawn:
            maze.gaps.add((x, y))


def _has_posts(line: Line) -> bool:
    return any(post in line.text for post in POSTS)


def _post_columns(lines: list[Line]) -> range:
    """The posts' columns, taken from most lines, so that a slip is blamed on its own line."""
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


def _cells_and_bars(line: Line, y: int, columns: range, marks: Marks) -> list[bool]:
    text = _fitted(line, columns, "| ")
    for x, (left, right) in enumerate(pairwise(columns)):
        if letters := text[left + 1 : right].strip():
            marks.add(line, (x, y), letters)
    return [text[column] == "|" for column in columns]
