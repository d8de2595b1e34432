"""Undo in a maze where a step cannot simply be walked back."""

import esper

from components.commands import Orders, Undo
from components.common import Board, Result, Status
from components.journal import Journal
from components.maze import Walker
from systems.undo.journal import start_journal, undo_turn
from systems.world import GAME, the


class RewindingSystem(esper.Processor):
    """Reads `Undo` in `Orders`; changes `Journal`, and every component that the last turn changed.

    Takes a whole turn back. In a plain maze it leaves undo to the `PlanningSystem`.
    """

    def process(self) -> None:
        if not esper.has_component(GAME, Journal):
            if not the(Board).links:
                return
            for _ in start_journal():  # A link may lead only one way.
                pass
        for entity, (walker, orders) in esper.get_components(Walker, Orders):
            if _takes_undo(walker, orders):
                undo_turn(the(Journal))
                esper.component_for_entity(entity, Walker).plan.clear()


def _takes_undo(walker: Walker, orders: Orders) -> bool:
    """Take an `Undo` if it is next in the queue. After a loss, other commands are dropped."""
    result = the(Status).result
    if result is Result.LOST:
        walker.plan.clear()
        orders.entries = [entry for entry in orders.entries if isinstance(entry.command, Undo)]
    is_next = orders.entries and isinstance(orders.entries[0].command, Undo) and not walker.plan
    if not is_next or result is Result.WON:
        return False
    del orders.entries[0]
    return True
