"""Where a maze starts and ends: at its marks, or else its doors, or else the usual places."""

from itertools import groupby

from components.grid import Cell
from components.grids import make_grid
from game.core.text.board import TextBoard
from game.core.words import _
from game.maze.formats.blocks import WIDEST_DOOR
from game.maze.formats.drawing import Drawing
from game.maze.legend import GOAL, START
from game.maze.mechanics.arrows import ARROWS
from systems.grid import BoardGraph, ways_out


def ends_of(maze: Drawing, board: TextBoard) -> tuple[Cell, list[Cell]]:
    starts, goals = maze.marks.cells[START], maze.marks.cells[GOAL]
    _check_bottom(maze, board)
    doors = _doors(maze, {*starts, *goals})
    by_doors = len(doors) == (not starts) + (not goals)
    if not starts:
        starts = [doors[0][0] if by_doors else maze.usual_start]
        message = _("No start is marked, so it starts at {cell}.")
        if by_doors:
            message = _("No start is marked, so it starts at the door at {cell}.")
        board.note(message.format(cell=list(starts[0])))
        if any(maze.marks.cells[arrow] for arrow in ARROWS) and not board.has("game"):
            board.note(
                _("Its arrows are a maze's. If it is a Snake level, put `game: snake` above it.")
            )
    if not goals:
        goals = [doors[-1][-1]] if by_doors else maze.usual_goals
        message = _("No goal is marked, so it ends at {cell}.")
        if by_doors:
            message = _("No goal is marked, so it ends at the door at {cell}.")
        board.note(message.format(cell=", ".join(str(list(cell)) for cell in goals)))
    for cell in (*starts, *goals):
        if line := maze.marks.lines.get(cell):
            cause = _(
                "it would start or end on this line's mark; put S and G in cells of their own"
            )
            raise line.error(cause)
    return starts[0], goals


def _check_bottom(maze: Drawing, board: TextBoard) -> None:
    """Report a maze that has walls on three sides but none below: it has lost its last lines."""
    bottom = [x for x, y in maze.gaps if y == maze.height - 1]
    open_below = len(bottom) > max(2, maze.width / 3)
    if not open_below or len(maze.gaps) - len(bottom) > 2 or maze.height < 2:
        return
    cause = _("the maze has no wall below this line, as if the file had been cut off")
    if not maze.marks.cells[GOAL]:
        raise maze.last_line.error(cause)
    board.note(maze.last_line.sentence(cause))


def _doors(maze: Drawing, marked: set[Cell]) -> list[list[Cell]]:
    """The gaps in the outer wall that no mark stands by, and each one's cells, in reading order."""
    if not maze.thick_walls:
        return [[cell] for cell in sorted(maze.gaps - marked, key=lambda cell: cell[::-1])]
    graph = BoardGraph(make_grid(maze.width, maze.height), bytes(maze.walls))
    rim = _rim(maze.width, maze.height)
    if 2 * len(maze.gaps) > len(rim) > 8:
        return []
    first_wall = next((place for place, cell in enumerate(rim) if cell not in maze.gaps), 0)
    runs = groupby(rim[first_wall:] + rim[:first_wall], maze.gaps.__contains__)
    doors = []
    for door in (sorted(run, key=lambda cell: cell[::-1]) for is_gap, run in runs if is_gap):
        inside = {near for cell in door for near in ways_out(graph, cell).values()} - set(door)
        if inside and len(door) > WIDEST_DOOR:
            return []
        if inside and marked.isdisjoint({*door, *inside}):
            doors.append(door)
    return sorted(doors, key=lambda door: door[0][::-1])


def _rim(width: int, height: int) -> list[Cell]:
    """The outermost cells, clockwise."""
    top, right = [(x, 0) for x in range(width)], [(width - 1, y) for y in range(height)]
    bottom, left = [(x, height - 1) for x in range(width)], [(0, y) for y in range(height)]
    return list(dict.fromkeys(top + right + bottom[::-1] + left[::-1]))
