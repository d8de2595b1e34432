"""Undo, redo and restart, in a maze that keeps a `Journal`."""

import esper

from components.commands import Entry, Move, Orders, Redo, Restart, Undo
from components.common import Board, Mover, Result, Status
from components.grid import Direction
from components.journal import Journal
from components.maze import TurnsTaken, Wait, Walker
from systems.maze.player import steps_taken, turns_so_far
from systems.mechanics.chasing import is_chasing
from systems.undo.journal import start_journal, undo_all, undo_turn
from systems.world import GAME, the


class RewindingSystem(esper.Processor):
    """Reads `Orders`; changes `Journal`, `TurnsTaken`, and all that the turns taken back changed.

    In a plain maze it leaves undo to the `PlanningSystem`.
    """

    def process(self) -> None:
        if not esper.has_component(GAME, Journal):
            if not the(Board).links:
                return
            for _ in start_journal():  # A link may lead only one way.
                pass
        result = the(Status).result
        for entity, (walker, orders, mover) in esper.get_components(Walker, Orders, Mover):
            if result is Result.LOST:  # Other commands are dropped.
                walker.plan.clear()
                orders.entries = [
                    e for e in orders.entries if isinstance(e.command, Undo | Restart)
                ]
            if walker.plan or not orders.entries or result is Result.WON:
                continue
            match (entry := orders.entries[0]).command:
                case Undo():
                    _undo()
                case Restart():
                    _restart(is_caught=result is Result.LOST)
                case Redo() if not (mover.forced or is_chasing()) and (way := undone()) is not None:
                    again = Move(Direction(way)) if way else Wait()
                    orders.entries[0] = Entry(entry.tick, entry.ms, again)
                    continue
                case _:
                    continue
            del orders.entries[0]
            esper.component_for_entity(entity, Walker).plan.clear()


def undone() -> int | None:
    """The turn that was undone last, unless another has been taken since."""
    taken = esper.try_component(GAME, TurnsTaken)
    return next(iter(taken.ways[steps_taken() :]), None) if taken else None


def _undo() -> None:
    taken = esper.try_component(GAME, TurnsTaken)
    if taken and taken.before_restarts and not steps_taken():
        taken.ways = taken.before_restarts.pop()
    undo_turn(the(Journal))


def _restart(is_caught: bool) -> None:
    if is_caught:  # Nobody wants to come back to that.
        undo_turn(the(Journal))
    if steps_taken():
        if taken := esper.try_component(GAME, TurnsTaken):
            taken.before_restarts.append(turns_so_far())
        undo_all(the(Journal))
