"""Maze's Minotaur as a hunter: a step toward the nearest head for every three moves."""

import esper

from components.common import Mover, Step, Steps, Timer
from components.events import EventKind
from components.grid import Cell, Direction
from components.looks import Layer, Look
from components.snake import Snake
from components.traits import Chaser, Deadly, Solid
from components.twists import Hunting
from systems.grid import beside
from systems.mechanics.chasing import way_to_chase
from systems.snake.bodies import distance_to_a_head, moves_made
from systems.snake.twists.fairness import is_bare, near_heads, random_cells
from systems.things import create, remove
from systems.timer import set_timer
from systems.world import cell_of, emit, the

HUNTER = "hunter"
WARNING_MOVES = 2


def hunter_parts() -> tuple[object, ...]:
    return (
        Chaser(),
        Hunting(),
        Solid(HUNTER),
        Deadly(HUNTER),
        Timer(),
        Mover(event=EventKind.STOMP),
    )


def release_hunter() -> None:
    """Place the hunter far from every head. Play is standing still, which is warning enough."""
    near = near_heads()
    if cells := list(random_cells(lambda cell: is_bare(cell) and cell not in near)):
        cell = max(cells, key=distance_to_a_head)
        create(cell, Look("snake/hunter", Layer.ACTOR), *hunter_parts())
        emit(EventKind.SERVE, cell)


def send_hunters_away() -> bool:
    """Remove every hunter, and return whether there were any."""
    hunters = [entity for entity, _ in esper.get_component(Hunting)]
    for hunter in hunters:
        remove(hunter)
    return bool(hunters)


def count_a_move(moves: int, moves_a_step: int) -> int:
    """`Hunting.moves` after one more move."""
    return 0 if moves + 1 >= moves_a_step else moves + 1


def daze(hunter: int, moves: int) -> None:
    """Stop a hunter for some moves. It forgets any step that it was about to take."""
    chaser = esper.component_for_entity(hunter, Chaser)
    chaser.aim, chaser.steps = None, 0
    esper.component_for_entity(hunter, Hunting).moves = -moves


class HunterSystem(esper.Processor):
    """Reads `Steps`, `Deadly` and `Position`; changes `Hunting`, `Chaser`, `Timer` and `Steps`.

    The hunter shows where it will step two moves ahead, which is time enough to dodge.
    """

    def process(self) -> None:
        for step in tuple(the(Steps).refused):
            if deadly := esper.try_component(step.mover, Deadly):
                _catch(step, deadly)
        if not moves_made():
            return
        for entity, (hunting, chaser, timer) in esper.get_components(Hunting, Chaser, Timer):
            hunting.moves = count_a_move(hunting.moves, hunting.moves_a_step)
            if hunting.moves == hunting.moves_a_step - WARNING_MOVES:
                chaser.aim = way_to_chase(cell_of(entity))
            elif hunting.moves == 0 and chaser.aim:
                chaser.steps = 1
                set_timer(timer, 1)


def aimed_at() -> dict[Cell, Direction]:
    """The cell that each hunter is about to step into."""
    hunters = esper.get_component(Chaser)
    return {beside(cell_of(e), chaser.aim): chaser.aim for e, chaser in hunters if chaser.aim}


def _catch(step: Step, deadly: Deadly) -> None:
    """Crash a snake whose head the hunter steps at, as if the snake's own step had been refused."""
    for entity, (_, mover, timer) in esper.get_components(Snake, Mover, Timer):
        if (head := cell_of(mover.lead)) == step.target and timer.left is not None:
            caught = Step(head, head, step.direction, mover=entity, refusal=deadly.cause)
            the(Steps).refused.append(caught)
