"""Reading a text maze in either style (posts and walls, or solid blocks), and writing one."""

from collections.abc import Mapping

from components.grid import ALL_SIDES, DOWN, OPPOSITE, RIGHT, Cell
from components.grids import CIRCLE, GRIDS, SQUARE, make_grid
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.layout import HOLE, MASK_MARKS, mask_of
from game.core.text.board import TextBoard
from game.core.text.lines import Line
from game.core.words import _
from game.maze.formats import blocks, letters, paths, posts
from game.maze.formats.ends import ends_of
from game.maze.formats.posts import POSTS
from game.maze.formats.walls import WallStyle, style_of
from game.maze.layout import MazeLayout
from game.maze.legend import GEM, NEED_GAME_LINE, WITH_FIELDS
from game.shapes.choices import grid_option


def likeness(board: TextBoard) -> int:
    marks = letters.in_blocks(board)
    return max(
        paths.likeness(board) if board.has("grid") else 0,
        posts.likeness(board, letters.in_posts(board)),
        style_of(board, marks).likeness(board, marks),
    )


def reading(board: TextBoard) -> Job[MazeLayout]:
    board.expect("fog", "grid")
    board.lines = [Line(line.number, line.text.expandtabs()) for line in board.lines]
    if (name := board.option(grid_option(*GRIDS), SQUARE)) != SQUARE:
        return (yield from paths.read(board, name))
    marks, in_posts = letters.in_blocks(board), posts.LINES + letters.in_posts(board)
    style = style_of(board, marks)
    yield 0
    if board.likeness(in_posts, POSTS) >= max(2, style.likeness(board, marks)):
        maze = yield from posts.read(board, board.rows(in_posts, letters.NOTE))
    else:
        _respell(board, style, marks)
        maze = yield from blocks.read(board, board.rows("#." + marks, letters.NOTE))
    start, goals = ends_of(maze, board)
    cells, ground = maze.marks.cells, maze.marks.ground
    grid = make_grid(maze.width, maze.height)
    for cell in (cell for cell, mark in ground.items() if mark == HOLE):
        maze.walls[grid.index(cell)] = ALL_SIDES
        for side, near in grid.neighbours(cell).items():
            maze.walls[grid.index(near)] |= OPPOSITE[side]
    maze.marks.check(board.switch("fog"))
    return MazeLayout(
        width=maze.width,
        height=maze.height,
        walls=bytes(maze.walls),
        mask=mask_of(ground.get(cell, "") for cell in grid.cells()) if ground else b"",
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
    letters_used = style.wall + style.floor
    board.respell(
        str.maketrans(letters_used, blocks.WALL * len(style.wall) + "." * len(style.floor))
    )


def write(layout: MazeLayout) -> bytes:
    lines = ["game: maze"] if any(mark in NEED_GAME_LINE for _cell, mark in layout.marks) else []
    if not layout.geometry.is_plain:
        lines.append(f"grid: {layout.grid}")
    if layout.fog:
        lines.append("fog: yes")
    if layout.grid == CIRCLE and {layout.width, layout.height} != {layout.geometry.bounds.width}:
        lines.append(f"size: {layout.width}x{layout.height}")
    if layout.grid != SQUARE:
        return "\n".join([*lines, *paths.drawn(layout), ""]).encode()
    marks: dict[Cell, str] = {}
    for cell, mark in reversed(layout.things()):
        marks[cell] = marks.get(cell, "") + mark
    for index, value in enumerate(layout.mask):
        marks.setdefault(layout.geometry.cell(index), MASK_MARKS.get(value, ""))
    return "\n".join([*lines, *drawn(layout.width, layout.walls, marks), ""]).encode()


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
