"""Turns the player's commands into steps."""

import esper

from components.commands import Aim, Command, Move, Orders, Restart, Undo
from components.common import Board, Mover, Timer
from components.events import EventKind
from components.grid import Cell, Direction
from components.grids import SQUARE
from components.journal import Journal
from components.maze import DragTo, Puzzle, Run, Wait, Walker, WalkTo
from components.traits import Chaser
from systems.grid import inside
from systems.maze.aiming import nearest_way
from systems.maze.player import turns_so_far
from systems.maze.routes import click_route, drag_route, run_route
from systems.maze.rulebook import CAUGHT, PureRules, Rulebook, is_known
from systems.maze.sight import is_seen
from systems.mechanics.chasing import is_chasing
from systems.undo.journal import begin_turn
from systems.world import GAME, cell_of, emit, playing, the


class PlanningSystem(esper.Processor):
    """Reads `Orders`, `Board`, `Puzzle` and `Chaser`; changes `Walker`, `Mover` and `Timer`.

    Aims the walker along its next step, and begins a turn in any `Journal`. Commands queue in
    `Orders` until they are taken, so none is dropped during play.
    """

    def __init__(self, rules: PureRules) -> None:
        self._rules = rules

    def process(self) -> None:
        for entity, (walker, orders, mover, timer) in esper.get_components(
            Walker, Orders, Mover, Timer
        ):
            if not playing():
                orders.entries.clear()
                continue
            if mover.forced:  # A slide has taken the player off the planned route.
                walker.plan.clear()
                timer.left = 0 if orders.entries else timer.left or 0
                continue
            journal = esper.try_component(GAME, Journal)
            if journal and is_chasing():
                mover.heading, timer.left = None, 1 if walker.plan or orders.entries else None
                continue
            if orders.entries and not walker.plan:
                self._take_command(walker, orders, cell_of(entity), walks_back=journal is None)
            if not walker.plan:
                mover.heading, timer.left = None, 1 if orders.entries else None
            elif orders.entries or not timer.left:
                if journal:
                    begin_turn(journal)
                mover.heading = walker.plan.pop()
                timer.left = 0

    def _take_command(self, walker: Walker, orders: Orders, here: Cell, walks_back: bool) -> None:
        kind = type(orders.entries[0].command)
        if walks_back or kind not in (Undo, Restart, Wait):  # Other systems take the rest.
            walker.undoing = kind is Undo
            walker.plan = self._steps(orders.entries.pop(0).command, walker, here)[::-1]

    def _steps(self, command: Command, walker: Walker, here: Cell) -> list[Direction]:
        board = the(Board)
        match command:
            case Move(direction) if board.grid.name == SQUARE:
                runs = isinstance(command, Run)
                return self._safe_part(run_route(board, here, direction)) if runs else [direction]
            case Move() | Aim():
                aim = command if isinstance(command, Aim) else command.as_aim()
                way = nearest_way(board, here, aim.degrees, *walker.ways_back[-1:])
                walker.pointer = None
                return self._safe_part(run_route(board, here, way)) if aim.runs else [way]
            case WalkTo(cell) if inside(board, cell) and is_seen(board, cell):
                walker.carried, walker.pointer, route = False, cell, click_route(board, here, cell)
                if not route and cell != here:
                    emit(EventKind.TOO_FAR)
                return route if len(route) == 1 else self._safe_part(route)
            case DragTo(cell) if walker.carried and walker.pointer != here:
                walker.pointer = cell  # The pointer has yet to catch up with the player.
            case DragTo(cell) if inside(board, cell) and is_seen(board, cell):
                walker.carried, walker.pointer = False, cell
                return self._safe_part(drag_route(board, here, cell))
            case Undo() if walker.ways_back:
                return [walker.ways_back.pop()]
        return []

    def _safe_part(self, route: list[Direction]) -> list[Direction]:
        """The part of a run, a drag or a long click that stops short of the player being caught."""
        puzzle = esper.try_component(GAME, Puzzle)
        if not (puzzle and esper.get_component(Chaser) and is_known(puzzle, self._rules)):
            return route
        book = Rulebook(puzzle, self._rules)
        *_, state = book.states(turns_so_far())
        for count, way in enumerate(route):
            after = book.turn(state, way)
            if after == CAUGHT:
                emit(EventKind.BALK)
                return route[:count]
            if after is None or after[0] != state[0] + book.strides[way]:  # The route ends here.
                return route[: count + 1]
            state = after
        return route
