"""Enough apples open a burrow, and the burrow leads to the next stage."""

from itertools import product

import esper

from components.commands import Move, Orders
from components.common import Board, Mover, Timer, Wall
from components.events import EventKind
from components.grid import ALL_SIDES
from components.looks import Floor, InWorld, Look
from components.run import Burrow, Finale, RunState
from components.snake import Arena
from components.traits import Slippery
from components.twists import ApplesEaten, Twists
from systems.grid import entity_at
from systems.snake.arcade import stand_still
from systems.snake.bodies import moves_made, the_snake
from systems.snake.placing import place_snake
from systems.snake.run.deeds import count_stage
from systems.snake.twists.fairness import ways_to_start
from systems.snake.twists.serving import (
    MARGIN,
    clear_food,
    place_for_food,
    serve,
    set_up_twist,
)
from systems.things import create, met, remove_all
from systems.timer import set_timer
from systems.world import GAME, emit, happened, playing, the

WORLDS = ("orchard", "burrow", "larder", "arena", "arena")
FINALE = len(WORLDS) - 1
QUICKER = (0, 2, 4, 5, 3)
"""The moves a second that each stage adds."""
IGNORE_KEYS_TICKS = 30
"""How long keys are ignored after a sudden stop, since they were meant for what went before."""


def pause_and_ignore_keys() -> None:
    stand_still()
    set_timer(the(Timer), IGNORE_KEYS_TICKS)


def serve_or_dig_burrow() -> None:
    """Top the food up; or, once the quota is eaten, remove the food and open the burrow."""
    run = the(RunState)
    if run.stage == FINALE or run.eaten < run.quotas[run.stage]:
        serve()
    elif not esper.get_component(Burrow):
        clear_food()
        if cell := place_for_food(MARGIN):
            create(cell, Burrow(), Look("snake/hole"))
            emit(EventKind.DIG, cell)


class StageSystem(esper.Processor):
    """Reads `Events`, `Steps` and `Burrow`; changes `RunState`; sets out food and stages."""

    def process(self) -> None:
        run = the(RunState)
        if the(Timer).left == 0:
            the(Timer).left = None
        if not playing():
            return
        if any(met(step, Burrow) for step, _snake in moves_made()):
            _go_down(run)
        elif meals := len(happened(EventKind.EAT)):
            run.eaten += meals
            serve_or_dig_burrow()


def clear_floor(floor: int) -> None:
    for kind in (Wall, Floor, Slippery):
        if esper.has_component(floor, kind):
            esper.remove_component(floor, kind)


def _go_down(run: RunState) -> None:
    board, (entity, snake) = the(Board), the_snake()
    count_stage(snake)
    run.stage, run.eaten = run.stage + 1, 0
    the(Arena).quicker += QUICKER[run.stage] - QUICKER[run.stage - 1]
    remove_all()
    for floor in board.cells:
        clear_floor(floor)
    for wall, part in product(run.arenas[run.stage], (Wall(ALL_SIDES), Floor("snake/wall"))):
        esper.add_component(entity_at(board, wall), part)
    esper.add_component(GAME, InWorld(WORLDS[run.stage]))
    place_snake(entity, snake)
    if run.stage == FINALE:  # The ring is kept clear of blocks and ice, to leave room for a loop.
        esper.add_component(GAME, Finale())
        if esper.has_component(GAME, ApplesEaten):
            esper.remove_component(GAME, ApplesEaten)
    else:
        for twist in the(Twists).chosen:
            set_up_twist(twist)
    serve()
    pause_and_ignore_keys()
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
