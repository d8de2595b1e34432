"""Turns the player's commands into steps."""

import esper

from components.commands import Command, Move, Orders, Undo
from components.common import Board, Mover, Timer
from components.grid import OPPOSITE, Cell, Direction
from components.journal import Journal
from components.maze import DragTo, Run, Wait, Walker, WalkTo
from systems.grid import inside
from systems.journal import begin_turn
from systems.maze.caution import safe_part
from systems.maze.routes import click_route, drag_route, run_route
from systems.maze.sight import is_seen
from systems.maze.turns import is_chasing
from systems.world import GAME, cell_of, playing, the


class PlanningSystem(esper.Processor):
    """Aims the walker along its next step. Commands wait their turn, so none is ever dropped."""

    def process(self) -> None:
        for entity, (walker, orders, mover, timer) in esper.get_components(
            Walker, Orders, Mover, Timer
        ):
            if not playing():
                orders.entries.clear()
                continue
            if mover.forced:  # The plan was for another place.
                walker.plan.clear()
                timer.left = 0 if orders.entries else timer.left or 0
                continue
            journal = esper.try_component(GAME, Journal)
            if journal and is_chasing():
                mover.heading, timer.left = None, 1 if walker.plan or orders.entries else None
                continue
            if orders.entries and not walker.plan:
                _take_command(walker, orders, cell_of(entity), walks_back=journal is None)
            if not walker.plan:
                mover.heading, timer.left = None, 1 if orders.entries else None
            elif orders.entries or not timer.left:
                if journal:
                    begin_turn(journal)
                mover.heading = walker.plan.pop()
                timer.left = 0


def _take_command(walker: Walker, orders: Orders, here: Cell, walks_back: bool) -> None:
    kind = type(orders.entries[0].command)
    if walks_back or kind not in (Undo, Wait):  # Otherwise it is for another system.
        walker.undoing = kind is Undo
        walker.plan = _steps(orders.entries.pop(0).command, walker, here)[::-1]


def _steps(command: Command, walker: Walker, here: Cell) -> list[Direction]:
    board = the(Board)
    match command:
        case Move(direction):
            return [direction]
        case Run(direction):
            return safe_part(run_route(board, here, direction))
        case WalkTo(cell) if inside(board, cell) and is_seen(board, cell):
            walker.carried, walker.pointer, route = False, cell, click_route(board, here, cell)
            return route if len(route) == 1 else safe_part(route)
        case DragTo(cell) if walker.carried and walker.pointer != here:
            walker.pointer = cell  # It has yet to catch up.
        case DragTo(cell) if inside(board, cell) and is_seen(board, cell):
            walker.carried, walker.pointer = False, cell
            return safe_part(drag_route(board, here, cell))
        case Undo() if walker.taken:
            return [OPPOSITE[walker.taken.pop()]]
    return []
