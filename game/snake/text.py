"""A Snake board as text: `.` is floor and `>` the head."""

from game.snake.layout import SnakeLayout


def write(layout: SnakeLayout) -> bytes:
    rows = ["." * layout.width] * layout.height
    x, y = layout.head
    rows[y] = f"{rows[y][:x]}>{rows[y][x + 1 :]}"
    return "\n".join(["game: snake", f"speed: {layout.speed}", *rows, ""]).encode()
