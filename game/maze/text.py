"""Mazes as text: posts and walls, as ours and micromouse contests' are, or solid blocks."""

import re

from components.grid import DOWN, RIGHT, Cell
from game.core.errors import GridcadeError
from game.core.jobs import Job, complete
from game.core.legend import meanings
from game.core.text_board import Line, TextBoard
from game.core.words import _
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, GOAL, LEGEND, WITH_FIELDS
from game.maze.reading import blocks, posts
from game.maze.reading.ends import ends_of
from game.maze.reading.posts import POSTS as POSTS
from game.maze.reading.walls import Style, style_of

IN_POSTS = posts.LINES + WITH_FIELDS
IN_BLOCKS = "#." + WITH_FIELDS
"""What each format is drawn with. The legend may add marks."""
FINISH = "Ff"
_WORD = re.compile(r"^(?!\s*#[A-Z$][^a-z]*$)\s*#?[^#.|+]*[A-Za-z]{2}[^#|+]*$")


def _in_posts(board: TextBoard) -> str:
    """The marks of a maze with posts. Their other spellings count only if its cells use them."""
    cells = set().union(*(line.text for line in board.lines if "|" in line.text))
    usual = "".join(LEGEND) + "".join(LEGEND).lower()
    return usual + "".join(cells & meanings(LEGEND).keys())


def _in_blocks(board: TextBoard) -> str:
    """The marks of a maze in blocks. `F` is the finish only if no other letter is."""
    meant = meanings(LEGEND)
    marks = "".join(letter for letter in meant if letter not in FINISH)
    if not any(letter in line.text for line in board.lines for letter in FINISH):
        return marks
    rows = [row for row in style_of(board, marks + FINISH).mixed if len(row) > len("# F")]
    goals = {letter for letter in set("".join(rows)) if meant.get(letter) == GOAL}
    return marks + FINISH if goals and goals <= set(FINISH) else marks


def likeness(board: TextBoard) -> int:
    marks = _in_blocks(board)
    return max(
        posts.likeness(board, _in_posts(board)), style_of(board, marks).likeness(board, marks)
    )


def read(board: TextBoard) -> MazeLayout:
    return complete(reading(board))


def reading(board: TextBoard) -> Job[MazeLayout]:
    board.expect("fog")
    board.lines = [Line(line.number, line.text.expandtabs()) for line in board.lines]
    marks, in_posts = _in_blocks(board), posts.LINES + _in_posts(board)
    style = style_of(board, marks)
    yield 0
    if board.likeness(in_posts, POSTS) >= max(2, style.likeness(board, marks)):
        maze = yield from posts.read(board, board.rows(in_posts, _WORD))
    else:
        _respell(board, style, marks)
        maze = yield from blocks.read(board, board.rows("#." + marks, _WORD))
    start, goals = ends_of(maze, board)
    cells = maze.marks.cells
    return MazeLayout(
        width=maze.width,
        height=maze.height,
        walls=bytes(maze.walls),
        start=start,
        goals=tuple(goals),
        gems=tuple(cells[GEM]),
        fog=board.switch("fog"),
        marks=tuple(
            (cell, mark) for mark in cells if mark not in WITH_FIELDS for cell in cells[mark]
        ),
    )


def _respell(board: TextBoard, style: Style, marks: str) -> None:
    """Write the walls as `#`, unless it could as well be another game's board."""
    if style.wall == blocks.WALL:
        return
    wall = style.wall[0]
    marked = board.likeness(style.wall + style.floor + marks, marks)
    if wall in "X1" and style.mixed and not (style.framed or marked or board.has("game")):
        message = _(
            "it has no outer wall of {wall} and no marks, so what it shows is not clear. If it is "
            "a maze with {wall} for its walls, put `game: maze` above it; a minefield is drawn "
            "with * and ."
        )
        raise GridcadeError(message.format(wall=wall))
    if wall in "1*" and not board.has("game"):
        board.note(_("It was read as a maze, with {wall} for its walls.").format(wall=wall))
    spelt = style.wall + style.floor
    board.respell(str.maketrans(spelt, blocks.WALL * len(style.wall) + "." * len(style.floor)))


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
