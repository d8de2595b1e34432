"""The steps that a run, a click or a drag stands for. None of them solves the maze for you."""

import math
from collections.abc import Iterator
from itertools import islice

from components.common import Board
from components.grid import Cell, Direction
from components.looks import Floor
from components.traits import Lock, Pushable
from systems.grid import ways_out
from systems.things import trait_at

CLICK_REACH = 200
"""How far along a winding corridor a click may be."""
DRAG_REACH = 6
"""How far ahead of the player a dragged pointer may get and still be followed round corners."""
NEARER = 0.001
"""The least that a step must gain on the pointer, so that rounding decides nothing."""


def corridor(board: Board, start: Cell, direction: Direction) -> Iterator[tuple[Direction, Cell]]:
    """Each step and where it lands, round bends, up to a junction, a dead end or any thing."""
    walked, ways, before = {start}, ways_out(board, start), start
    while cell := ways.get(direction):
        yield direction, cell
        if cell in walked or cell in board.occupants or trait_at(board, cell, Floor) is not None:
            return
        walked.add(cell)
        ways = ways_out(board, cell)
        ways.pop(board.grid.back(before, direction), None)
        if len(ways) != 1:
            return
        (direction,), before = ways, cell


def run_route(board: Board, start: Cell, direction: Direction) -> list[Direction]:
    """The steps of a run. A run into a wall is one step, so that it bumps as a tap would."""
    return [step for step, _ in corridor(board, start, direction)] or [direction]


def click_route(board: Board, start: Cell, target: Cell) -> list[Direction]:
    """The steps to a clicked cell in plain sight, or in a corridor that leads from `start`."""
    if direct := drag_route(board, start, target):
        return direct
    routes = []
    for direction in board.grid.steps(start):
        steps = []
        for step, cell in islice(corridor(board, start, direction), CLICK_REACH):
            steps.append(step)
            if cell == target:
                routes.append(steps)
                break
    return min(routes, key=len, default=[])


def drag_route(board: Board, start: Cell, target: Cell) -> list[Direction]:
    """The steps to a cell that is in a straight line or nearby, each of which comes closer to it.

    A route that bends avoids ice, doors and the like, which the player did not choose to cross.
    """
    grid = board.grid
    (x, y), end = grid.centre(start), grid.centre(target)
    dx, dy = (round(abs(apart), 3) for apart in (end[0] - x, end[1] - y))
    if dx and dy and dx + dy > DRAG_REACH:
        return []
    routes: dict[Cell, list[Direction]] = {start: []}
    for _ in range(math.ceil(2 * (dx + dy))):
        if target in routes:
            break
        routes = {
            near: [*route, way]
            for cell, route in routes.items()
            if cell == start or not (dx and dy) or _is_harmless(board, cell)
            for way, near in ways_out(board, cell).items()
            if math.dist(grid.centre(grid.beside(cell, way)), end) + NEARER
            < math.dist(grid.centre(cell), end)
        }
    return routes.get(target, [])


def _is_harmless(board: Board, cell: Cell) -> bool:
    return not any(trait_at(board, cell, trait) for trait in (Floor, Lock, Pushable))
