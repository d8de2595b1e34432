"""Maze's hint and autopilot. In fog they know only what the player has seen."""

from collections.abc import Sequence
from itertools import pairwise

import esper

from components.commands import Move
from components.common import Board
from components.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from components.maze import Fog, Gem, Goal, Walker
from game.core.aids import Hint, Turns
from game.core.jobs import Job
from game.core.words import _
from game.maze.layout import MazeLayout, MazeSetup
from game.maze.search import SLICE, best_route
from systems.grid import beside, direction_between, walls_at
from systems.maze.sight import is_seen
from systems.world import GAME, cell_of, the

HINT_STEPS = 12
TOWARD_THE_EXIT = (RIGHT, DOWN, LEFT, UP)


def _cells_with(kind: type[object]) -> list[Cell]:
    return sorted(cell_of(found[0]) for found in esper.get_component(kind))


def _way_on(ways: Sequence[Direction] = TOWARD_THE_EXIT) -> Job[list[Cell]]:
    """The cells to walk next, from the player's own."""
    if esper.has_component(GAME, Fog):
        return (yield from _explore(ways))
    board, walls = the(Board), bytearray()
    for y in range(board.height):
        walls.extend(walls_at(board, (x, y)) for x in range(board.width))
        yield 0
    layout = MazeLayout(
        width=board.width,
        height=board.height,
        walls=bytes(walls),
        start=_cells_with(Walker)[0],
        goals=tuple(_cells_with(Goal)),
        gems=tuple(_cells_with(Gem)),
    )
    return (yield from best_route(layout)) or []


def _explore(ways: Sequence[Direction]) -> Job[list[Cell]]:
    """To the nearest gem or goal that has been seen, or else to the edge of the fog."""
    board, here = the(Board), _cells_with(Walker)[0]
    gems = _cells_with(Gem)
    wanted = {cell for cell in gems or _cells_with(Goal) if is_seen(board, cell)}
    # While some gems are still hidden, a nearer unexplored turning is as good as a known gem.
    explores = not wanted or len(wanted) < len(gems)
    came_from: dict[Cell, Cell | None] = {here: None}
    queue = [here]
    for count, cell in enumerate(queue, 1):
        onward = [beside(cell, way) for way in ways if not walls_at(board, cell) & way]
        if cell in wanted or (explores and not all(is_seen(board, near) for near in onward)):
            route = [cell]
            while before := came_from[route[-1]]:
                route.append(before)
            return route[::-1]
        for near in onward:
            if near not in came_from and is_seen(board, near):
                came_from[near] = cell
                queue.append(near)
        if count % SLICE == 0:
            yield 0
    return []


def hint() -> Job[Hint]:
    route = yield from _way_on()
    text = _("Follow the dots: they are on the shortest route from here.")
    if esper.has_component(GAME, Fog):
        text = _("Follow the dots: from what you have seen, they are the best way on.")
    return Hint(text, dict.fromkeys(route[1 : HINT_STEPS + 1], "maze/hint"))


def pilot(setup: MazeSetup, ways: Sequence[Direction] = TOWARD_THE_EXIT) -> Turns:
    """`ways` is the order in which it tries turnings that are equally near."""
    while len(route := (yield from _way_on(ways))) > 1:
        for here, there in pairwise(route):
            yield [Move(direction_between(here, there))]


def steps() -> int:
    return esper.get_component(Walker)[0][1].steps
