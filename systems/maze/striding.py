"""Counting and pacing the player's steps, and the trail that they leave."""

import esper

from components.commands import Orders
from components.common import Board, Steps, Timer
from components.events import EventKind
from components.grid import Direction
from components.journal import Journal
from components.maze import Trail, Walker
from systems.grid import entity_at
from systems.timer import now, set_timer, start_clock
from systems.undo.journal import cancel_turn
from systems.world import GAME, emit, the

RUN_TICKS = 2
"""Ticks between the steps of a run: quick, but slow enough for the eye to follow."""


class StrideSystem(esper.Processor):
    """Reads `Steps` and `Orders`; changes `Walker`, `Timer`, `Clock` and any `Journal`.

    A forced step is part of the step that led to it, and is not counted.
    """

    def process(self) -> None:
        steps, journal = the(Steps), esper.try_component(GAME, Journal)
        for step in steps.refused:
            if walker := esper.try_component(step.mover, Walker):
                walker.plan.clear()
                _wait(step.mover, walker)
                emit(EventKind.BUMP, step.origin, way=step.direction)
                if journal and not step.forced:
                    cancel_turn(journal)
        for step in steps.made:
            if walker := esper.try_component(step.mover, Walker):
                _wait(step.mover, walker)
                if not walker.steps:
                    start_clock(now())
                if not step.forced:
                    walker.steps += 1
                if not journal and not walker.undoing:
                    walker.ways_back.append(the(Board).grid.back(step.origin, step.direction))


def _wait(entity: int, walker: Walker) -> None:
    """Set the delay before the next step. A run hurries when more commands are waiting."""
    strolls = walker.plan and not esper.component_for_entity(entity, Orders).entries
    set_timer(esper.component_for_entity(entity, Timer), RUN_TICKS if strolls else 1)


class TrailSystem(esper.Processor):
    """Reads `Steps`, `Walker` and `Board`; adds or changes `Trail` at both ends of each step."""

    def process(self) -> None:
        for step in the(Steps).made:
            if esper.has_component(step.mover, Walker):
                board = the(Board)
                _cross(entity_at(board, step.origin), step.direction)
                _cross(entity_at(board, step.target), board.grid.back(step.origin, step.direction))


def _cross(cell: int, side: Direction) -> None:
    trail = esper.try_component(cell, Trail)
    if trail is None:
        esper.add_component(cell, trail := Trail())
    trail.walked |= side
    trail.kept ^= side
