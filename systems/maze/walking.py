"""Maze's rules: walls stop a step, gems are collected, and then the goal wins."""

import esper

from components.commands import Orders
from components.common import Board, Contact, Mover, Result, Step, Timer
from components.grid import OPPOSITE, Cell, Direction
from components.maze import Gem, Trail, Walker
from systems.grid import entity_at
from systems.timer import finish, now, set_timer, start_clock
from systems.world import emit, place, the

RUN_TICKS = 2
"""Ticks between the steps of a run: quick, but slow enough for the eye to follow."""


class WalkingSystem(esper.Processor):
    def process(self) -> None:
        for entity, (walker, orders, mover, timer) in esper.get_components(
            Walker, Orders, Mover, Timer
        ):
            step, mover.step = mover.step, None
            if not step:
                continue
            # A run hurries when more commands are waiting.
            set_timer(timer, RUN_TICKS if walker.plan and not orders.entries else 1)
            if step.contact in (Contact.EDGE, Contact.WALL):
                emit("bump", step.origin)
            else:
                _take(entity, walker, step)


def _take(entity: int, walker: Walker, step: Step) -> None:
    start_clock(now())
    place(entity, step.target)
    walker.steps += 1
    if not walker.undoing:
        walker.taken.append(step.direction)
    _mark(step.origin, step.direction)
    _mark(step.target, OPPOSITE[step.direction])
    emit("step", step.origin, step.target)
    if step.contact is Contact.OCCUPANT:
        _meet(step.target)


def _meet(cell: Cell) -> None:
    occupants = the(Board).occupants
    if esper.has_component(occupants[cell], Gem):
        esper.delete_entity(occupants.pop(cell), immediate=True)
        emit("eat", cell)
    elif esper.get_component(Gem):
        emit("nudge", cell)
    else:
        finish(Result.WON, now(), "", cell)


def _mark(cell: Cell, side: Direction) -> None:
    entity = entity_at(the(Board), cell)
    trail = esper.try_component(entity, Trail)
    if trail is None:
        esper.add_component(entity, trail := Trail())
    trail.walked |= side
    trail.kept ^= side
