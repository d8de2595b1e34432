"""The steps that a run, a click or a drag stands for. None of them solves the maze for you."""

from collections.abc import Iterator
from itertools import islice

from components.common import Board
from components.grid import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP, Cell, Direction
from systems.grid import beside, inside, walled

CLICK_REACH = 200
"""How far along a winding corridor a click may be."""
DRAG_REACH = 6
"""How far ahead of the player a dragged pointer may get and still be followed round corners."""


def exits(board: Board, cell: Cell) -> list[Direction]:
    return [
        direction
        for direction in DIRECTIONS
        if inside(board, target := beside(cell, direction))
        and not walled(board, cell, target, direction)
    ]


def corridor(board: Board, start: Cell, direction: Direction) -> Iterator[tuple[Direction, Cell]]:
    """Each step and where it lands, round bends, up to a junction, a dead end or an occupant."""
    cell = start
    ways = [direction] if direction in exits(board, start) else []
    while len(ways) == 1:
        direction = ways[0]
        cell = beside(cell, direction)
        yield direction, cell
        if cell == start or cell in board.occupants:
            return
        ways = [way for way in exits(board, cell) if way != OPPOSITE[direction]]


def run_route(board: Board, start: Cell, direction: Direction) -> list[Direction]:
    """A run into a wall is one step, so that it bumps as a tap would."""
    return [step for step, _ in corridor(board, start, direction)] or [direction]


def click_route(board: Board, start: Cell, target: Cell) -> list[Direction]:
    """To a cell in plain sight, or in one of the corridors that meet here."""
    if direct := drag_route(board, start, target):
        return direct
    routes = []
    for direction in DIRECTIONS:
        steps = []
        for step, cell in islice(corridor(board, start, direction), CLICK_REACH):
            steps.append(step)
            if cell == target:
                routes.append(steps)
                break
    return min(routes, key=len, default=[])


def drag_route(board: Board, start: Cell, target: Cell) -> list[Direction]:
    """To a cell in a straight line, or a near one, by steps that each come closer to it."""
    dx, dy = target[0] - start[0], target[1] - start[1]
    if dx and dy and abs(dx) + abs(dy) > DRAG_REACH:
        return []
    routes: dict[Cell, list[Direction]] = {start: []}
    for _ in range(abs(dx) + abs(dy)):
        routes = {
            beside(cell, way): [*route, way]
            for cell, route in routes.items()
            for way in exits(board, cell)
            if _nears(cell, target, way)
        }
    return routes.get(target, [])


def _nears(cell: Cell, target: Cell, way: Direction) -> bool:
    dx, dy = target[0] - cell[0], target[1] - cell[1]
    return {UP: dy < 0, RIGHT: dx > 0, DOWN: dy > 0, LEFT: dx < 0}[way]
