"""A maze as text: posts, walls, and marks in the cells."""

from components.grid import DOWN, RIGHT
from game.maze.layout import MazeLayout


def write(layout: MazeLayout) -> bytes:
    marks = dict.fromkeys(layout.goals, " G ")
    marks[layout.start] = "S G" if layout.start in marks else " S "
    lines = ["+" + "---+" * layout.width]
    for y in range(layout.height):
        row = layout.walls[y * layout.width : (y + 1) * layout.width]
        cells = (
            marks.get((x, y), "   ") + ("|" if sides & RIGHT else " ")
            for x, sides in enumerate(row)
        )
        lines.append("|" + "".join(cells))
        lines.append("+" + "".join("---+" if sides & DOWN else "   +" for sides in row))
    return "\n".join([*lines, ""]).encode()
