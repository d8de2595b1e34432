"""Arrows stop a player who goes against them."""

import esper

from components.commands import Orders
from components.common import Board, Mover, Step
from components.events import EventKind
from components.grid import OPPOSITE
from components.traits import OneWay
from systems.things import trait_at
from systems.world import emit, the

ARROW = "arrow"
"""The refusal given to a step against an arrow."""


class OneWaySystem(esper.Processor):
    """Reads `Mover`, `Orders` and `OneWay`; changes the refusal of a `Step` against an arrow.

    List this system after the `BlockingSystem`, which refuses a step off the board.
    """

    def process(self) -> None:
        for _, (mover, _orders) in esper.get_components(Mover, Orders):
            if (step := mover.step) and not step.refusal and _goes_against(step):
                step.refusal = ARROW
                if not step.forced:
                    emit(EventKind.AGAINST)


def _goes_against(step: Step) -> bool:
    under, ahead = (trait_at(the(Board), cell, OneWay) for cell in (step.origin, step.target))
    if under and under.way is not step.direction:
        return True
    return ahead is not None and ahead.way is OPPOSITE[step.direction]
