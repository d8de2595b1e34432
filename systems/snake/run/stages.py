"""Enough apples open a burrow, and the burrow leads to the next stage."""

from itertools import product

import esper

from components.commands import Move, Orders
from components.common import Board, Event, Events, Mover, Timer, Wall
from components.events import EventKind
from components.grid import ALL_SIDES
from components.looks import Floor, InWorld, Look
from components.run import Burrow, Finale, Run
from components.snake import Arena, Snake
from components.traits import Slippery
from components.twists import ApplesEaten, Twists
from systems.grid import entity_at
from systems.snake.arcade import stand_still
from systems.snake.bodies import moves_made
from systems.snake.hatching import hatch
from systems.snake.run.deeds import count_stage
from systems.snake.twists.fairness import ways_to_start
from systems.snake.twists.serving import MARGIN, bring_in, foods, place_for_food, serve
from systems.things import create, met, occupants_at, remove
from systems.timer import set_timer
from systems.world import GAME, emit, playing, the

WORLDS = ("orchard", "burrow", "larder", "arena", "arena")
FINALE = len(WORLDS) - 1
QUICKER = (0, 2, 4, 5, 3)
"""The moves a second that each stage adds."""
DEAF_TICKS = 30
"""How long keys are ignored after a sudden stop, since they were meant for what went before."""


def the_snake() -> tuple[int, Snake]:
    """The one snake of a run, and its entity."""
    return esper.get_component(Snake)[0]


def happened(kind: str) -> list[Event]:
    return [event for event in the(Events).items if event.kind == kind]


def catch_breath() -> None:
    stand_still()
    set_timer(the(Timer), DEAF_TICKS)


def replenish() -> None:
    """Top the food up, or dig the burrow. With that open, nobody can stay on for the points."""
    run = the(Run)
    if run.stage == FINALE or run.eaten < run.quotas[run.stage]:
        serve()
    elif not esper.get_component(Burrow):
        for food in foods():
            remove(food)
        if cell := place_for_food(MARGIN):
            create(cell, Burrow(), Look("snake/hole"))
            emit(EventKind.DIG, cell)


class StageSystem(esper.Processor):
    """Reads `Events`, `Steps` and `Burrow`; changes `Run`, adds food, and sets out each stage."""

    def process(self) -> None:
        run = the(Run)
        if the(Timer).left == 0:
            the(Timer).left = None
        if not playing():
            return
        if any(met(step, Burrow) for step, _snake in moves_made()):
            _go_down(run)
        elif meals := len(happened(EventKind.EAT)):
            run.eaten += meals
            replenish()


def clear_floor(floor: int) -> None:
    for kind in (Wall, Floor, Slippery):
        if esper.has_component(floor, kind):
            esper.remove_component(floor, kind)


def _go_down(run: Run) -> None:
    board, (entity, snake) = the(Board), the_snake()
    count_stage(snake)
    run.stage, run.eaten = run.stage + 1, 0
    the(Arena).quicker += QUICKER[run.stage] - QUICKER[run.stage - 1]
    for cell in tuple(board.occupants):
        for thing in occupants_at(board, cell):
            remove(thing)
    for floor in board.cells:
        clear_floor(floor)
    for wall, part in product(run.arenas[run.stage], (Wall(ALL_SIDES), Floor("snake/wall"))):
        esper.add_component(entity_at(board, wall), part)
    esper.add_component(GAME, InWorld(WORLDS[run.stage]))
    hatch(entity, snake)
    if run.stage == FINALE:  # The ring is kept clear of blocks and ice, to leave room for a loop.
        esper.add_component(GAME, Finale())
        if esper.has_component(GAME, ApplesEaten):
            esper.remove_component(GAME, ApplesEaten)
    for twist in the(Twists).chosen if run.stage < FINALE else ():
        bring_in(twist)
    serve()
    catch_breath()
    emit(EventKind.STAGE)


class CarefulStartSystem(esper.Processor):
    """Reads `Board` and `Timer`; changes `Orders`, dropping a first key that would be a crash."""

    def process(self) -> None:
        for _, (orders, mover, timer) in esper.get_components(Orders, Mover, Timer):
            if timer.left is None and orders.entries and (ways := ways_to_start(mover)):
                orders.entries = [
                    entry
                    for entry in orders.entries
                    if not isinstance(entry.command, Move) or entry.command.direction in ways
                ]
