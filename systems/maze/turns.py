"""A puzzle's turn: the player moves or waits, and then the Minotaur takes its two steps.

The steps are spread over ticks so that the eye can follow them, and hurry when a command is
waiting. What comes of a turn never depends on how long it took.
"""

import esper

from components.commands import Orders
from components.common import Board, Mover, Result, Steps, Timer
from components.events import EventKind
from components.journal import Journal
from components.looks import Layer, Look
from components.maze import TurnsTaken, Wait, Walker
from components.traits import Chaser, Deadly
from systems.mechanics.chasing import is_chasing
from systems.things import trait_at
from systems.timer import finish, now, set_timer, start_clock
from systems.undo.journal import begin_turn
from systems.world import GAME, cell_of, emit, playing, the

CHASER_STEPS = 2
SLIDE_TICKS = 3
STOMP_TICKS = 8
STOMP_TICKS_IN_A_RUN = 3
CAUGHT = Look("maze/player_caught", Layer.ACTOR)


class WaitingSystem(esper.Processor):
    """Reads `Orders` and `Mover`; changes `Walker`, `Chaser`, `Timer`, `Journal` and `TurnsTaken`.

    Takes a `Wait` once the previous turn is over, and hurries that turn if any command is waiting.
    """

    def process(self) -> None:
        for entity, (walker, orders, mover) in esper.get_components(Walker, Orders, Mover):
            if not (orders.entries and playing()):
                continue
            is_still = not (walker.plan or mover.heading or mover.forced)
            if is_chasing():
                for _, (_chaser, timer) in esper.get_components(Chaser, Timer):
                    timer.left = 0
            elif is_still and isinstance(orders.entries[0].command, Wait):
                del orders.entries[0]
                if esper.get_component(Chaser):  # With no chaser, a wait is not a turn.
                    _wait(entity, walker)


def _wait(entity: int, walker: Walker) -> None:
    begin_turn(the(Journal))
    start_clock(now())
    walker.steps += 1
    _note(walker, 0)
    emit(EventKind.WAIT, cell_of(entity))
    _start_chasers(walker)


class TurnSystem(esper.Processor):
    """Reads `Steps`, `Mover` and `Orders`; changes `Walker`, `TurnsTaken`, `Chaser` and `Timer`.

    Paces a slide, and hands the turn to the chasers when the player has come to rest.
    """

    def process(self) -> None:
        steps = the(Steps)
        for step in (*steps.made, *(step for step in steps.refused if step.forced)):
            if walker := esper.try_component(step.mover, Walker):
                slides = esper.component_for_entity(step.mover, Mover).forced
                if not step.forced:
                    _note(walker, step.direction)
                if slides or step.forced or cell_of(step.mover) != step.target:
                    walker.plan.clear()
                    walker.carried = True
                if slides:
                    hurried = esper.component_for_entity(step.mover, Orders).entries
                    timer = esper.component_for_entity(step.mover, Timer)
                    set_timer(timer, 1 if hurried else SLIDE_TICKS)
                else:
                    _start_chasers(walker)


def _note(walker: Walker, way: int) -> None:
    """Note a turn. Those that were undone can still be redone if it is the first of them."""
    taken = esper.try_component(GAME, TurnsTaken)
    if taken and taken.ways[walker.steps - 1 : walker.steps] != [way]:
        taken.ways[walker.steps - 1 :] = [way]


def _start_chasers(walker: Walker) -> None:
    for _, (chaser, timer) in esper.get_components(Chaser, Timer):
        chaser.steps = CHASER_STEPS
        set_timer(timer, STOMP_TICKS_IN_A_RUN if walker.plan else STOMP_TICKS)


class CatchingSystem(esper.Processor):
    """Reads the `Walker`'s `Position` and `Deadly`; changes `Status` and the player's `Look`.

    The player is caught by sharing a cell with something deadly, whichever of them moved.
    """

    def process(self) -> None:
        for entity, _walker in esper.get_component(Walker):
            cell = cell_of(entity)
            if playing() and (deadly := trait_at(the(Board), cell, Deadly)):
                esper.add_component(entity, CAUGHT)
                finish(Result.LOST, now(), deadly.cause, cell)
