"""From a setup to a maze."""

from random import Random

from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP
from game.core.jobs import Job, part
from game.maze.carvers import CARVERS
from game.maze.layout import MazeLayout, MazeSetup
from game.maze.search import SLICE, shortest


def generate(setup: MazeSetup) -> Job[MazeLayout]:
    layout = MazeLayout(
        width=setup.width,
        height=setup.height,
        walls=(yield from part(_carve(setup), 0, 0.8)),
        start=(0, 0),
        goals=((setup.width - 1, setup.height - 1),),
    )
    if (yield from part(shortest(layout), 0.8, 1)) is None:
        raise AssertionError(f"{setup} gave a maze with no route")
    return layout


def _carve(setup: MazeSetup) -> Job[bytes]:
    width = setup.width
    walls = bytearray([ALL_SIDES]) * (width * setup.height)
    up, right, down, left = (ALL_SIDES ^ side for side in (UP, RIGHT, DOWN, LEFT))
    passages = CARVERS[setup.algorithm](width, setup.height, Random(setup.seed))
    for count, (first, second) in enumerate(passages, 1):
        if first > second:
            first, second = second, first
        if second - first == width:
            walls[first] &= down
            walls[second] &= up
        else:
            walls[first] &= right
            walls[second] &= left
        if count % SLICE == 0:
            yield count / len(walls)
    return bytes(walls)
