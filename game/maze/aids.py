"""Maze's hint and autopilot. In fog they know only what the player has seen."""

from collections.abc import Sequence
from itertools import pairwise

import esper

from components.commands import Aim, Move
from components.common import Board
from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell, Direction
from components.grids import SQUARE
from components.maze import Fog, Goal, Par, Puzzle, Walker
from components.traits import Collectible, Solid
from game.core.aids import Hint, Turns
from game.core.jobs import Job
from game.core.words import _
from game.maze.choices import MazeSetup
from game.maze.puzzles import advice
from game.maze.search import route_through
from systems.grid import BoardGraph, walls_at, way_to, ways_out
from systems.maze.sight import is_seen
from systems.search import SLICE
from systems.things import cells_with, trait_at
from systems.world import GAME, the

HINT_STEPS = 12
TOWARD_THE_EXIT = (RIGHT, DOWN, LEFT, UP)


def _way_on(ways: Sequence[Direction] = TOWARD_THE_EXIT) -> Job[list[Cell]]:
    """The cells to walk next, starting with the player's own."""
    if esper.has_component(GAME, Fog):
        return (yield from _explore(ways)) or (yield from _explore(ways, anyway=True))
    board, walls = the(Board), bytearray()
    for y, length in enumerate(board.grid.row_lengths):
        walls.extend(walls_at(board, (x, y)) for x in range(length))
        yield 0
    for cell in cells_with(Solid):
        walls[board.grid.index(cell)] = ALL_SIDES
    graph = BoardGraph(board.grid, bytes(walls), board.links)
    here, gems, goals = cells_with(Walker)[0], cells_with(Collectible), cells_with(Goal)
    return (yield from route_through(graph, here, gems, goals)) or []


def _explore(ways: Sequence[Direction], anyway: bool = False) -> Job[list[Cell]]:
    """The route to the nearest gem or goal that has been seen, or else to the edge of the fog.

    `anyway` is for when something stands between the player and all that has been seen.
    """
    board, here = the(Board), cells_with(Walker)[0]
    gems = cells_with(Collectible)
    wanted = {cell for cell in gems or cells_with(Goal) if is_seen(board, cell)}
    # While some gems are still hidden, a nearer unexplored turning is as good as a known gem.
    explores = anyway or not wanted or len(wanted) < len(gems)
    came_from: dict[Cell, Cell | None] = {here: None}
    queue = [here]
    for count, cell in enumerate(queue, 1):
        exits = ways_out(board, cell)
        onward = [exits.pop(way) for way in ways if way in exits] + list(exits.values())
        if cell in wanted or (explores and not all(is_seen(board, near) for near in onward)):
            route = [cell]
            while before := came_from[route[-1]]:
                route.append(before)
            return route[::-1]
        for near in onward:
            if near not in came_from and is_seen(board, near) and not trait_at(board, near, Solid):
                came_from[near] = cell
                queue.append(near)
        if count % SLICE == 0:
            yield 0
    return []


def is_puzzle() -> bool:
    return esper.has_component(GAME, Puzzle)


def hint() -> Job[Hint]:
    if is_puzzle():
        return (yield from advice.hint())
    route = yield from _way_on()
    text = _("Follow the arrows: they are on the shortest route from here.")
    if esper.has_component(GAME, Fog) or not the(Par).steps:
        text = _("Follow the arrows: from what you have seen, they are the best way on.")
    facing: dict[Cell, int] = {}
    for place, cell in enumerate(route[1 : HINT_STEPS + 1], 1):
        if cell in facing or cell == route[0]:  # One arrow cannot show both in and out again.
            break
        turns_back = route[place + 1 :][:1] in ([], [route[place - 1]])
        here, there = (route[place - 1], cell) if turns_back else (cell, route[place + 1])
        facing[cell] = the(Board).grid.bearing(here, way_to(the(Board), here, there))
    return Hint(text, dict.fromkeys(facing, "maze/hint"), facing=facing)


def pilot(setup: MazeSetup, ways: Sequence[Direction] = TOWARD_THE_EXIT) -> Turns:
    """The autopilot's turns. `ways` is the order in which it tries equally near turnings."""
    if is_puzzle():
        yield from advice.pilot()
        return
    while len(route := (yield from _way_on(ways))) > 1:
        for here, there in pairwise(route):
            grid, way = the(Board).grid, way_to(the(Board), here, there)
            yield [Move(way) if grid.name == SQUARE else Aim(grid.bearing(here, way))]
            if cells_with(Walker) != [there]:  # Something has carried it off its route.
                break
