"""Breadth-first search through a maze."""

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from game.core.jobs import Job
from game.maze.layout import MazeLayout

SLICE = 2048
"""Cells to work through between reports of progress."""


def shortest(layout: MazeLayout) -> Job[int | None]:
    """The fewest steps from the start to a goal, or none if there is no route."""
    walls = layout.walls
    strides = {UP: -layout.width, RIGHT: 1, DOWN: layout.width, LEFT: -1}
    exits = [
        [stride for side, stride in strides.items() if not sides & side]
        for sides in range(ALL_SIDES + 1)
    ]
    goals = {layout.index(goal) for goal in layout.goals}
    queue = [layout.index(layout.start)]
    distances = [-1] * len(walls)
    distances[queue[0]] = 0
    for count, cell in enumerate(queue, 1):
        if cell in goals:
            return distances[cell]
        for stride in exits[walls[cell]]:
            if distances[near := cell + stride] < 0:
                distances[near] = distances[cell] + 1
                queue.append(near)
        if count % SLICE == 0:
            yield count / len(walls)
    return None
