"""Reading a text maze in either style (posts and walls, or solid blocks), and writing one."""

from collections.abc import Mapping

from components.grid import DOWN, RIGHT, Cell
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.text.board import TextBoard
from game.core.text.lines import Line
from game.core.words import _
from game.maze.formats import blocks, letters, posts
from game.maze.formats.ends import ends_of
from game.maze.formats.posts import POSTS
from game.maze.formats.walls import WallStyle, style_of
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, WITH_FIELDS


def likeness(board: TextBoard) -> int:
    marks = letters.in_blocks(board)
    return max(
        posts.likeness(board, letters.in_posts(board)),
        style_of(board, marks).likeness(board, marks),
    )


def reading(board: TextBoard) -> Job[MazeLayout]:
    board.expect("fog")
    board.lines = [Line(line.number, line.text.expandtabs()) for line in board.lines]
    marks, in_posts = letters.in_blocks(board), posts.LINES + letters.in_posts(board)
    style = style_of(board, marks)
    yield 0
    if board.likeness(in_posts, POSTS) >= max(2, style.likeness(board, marks)):
        maze = yield from posts.read(board, board.rows(in_posts, letters.NOTE))
    else:
        _respell(board, style, marks)
        maze = yield from blocks.read(board, board.rows("#." + marks, letters.NOTE))
    start, goals = ends_of(maze, board)
    cells = maze.marks.cells
    maze.marks.check(board.switch("fog"))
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


def _respell(board: TextBoard, style: WallStyle, marks: str) -> None:
    """Rewrite the walls as `#`. Raises an error if the text could be another game's board."""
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
    lines = ["fog: yes"] * layout.fog + drawn(layout.width, layout.walls, marks)
    return "\n".join([*lines, ""]).encode()


def drawn(width: int, walls: bytes, marks: Mapping[Cell, str]) -> list[str]:
    lines = ["+" + "---+" * width]
    for y in range(len(walls) // width):
        row = walls[y * width : (y + 1) * width]
        inside = (
            " ".join(marks.get((x, y), "")[:2]).center(3) + ("|" if sides & RIGHT else " ")
            for x, sides in enumerate(row)
        )
        lines.append("|" + "".join(inside))
        lines.append("+" + "".join("---+" if sides & DOWN else "   +" for sides in row))
    return lines
