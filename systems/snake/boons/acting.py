"""What several boons do."""

import esper

from components.common import Timer
from components.events import EventKind
from components.grid import Cell
from components.run import Card
from components.snake import Snake
from components.traits import Solid
from components.twists import Arcade, Resting, Twin
from systems.snake.arcade import multiplier, score_an_apple
from systems.snake.twists.fairness import exit_count, is_bare, within
from systems.snake.twists.serving import foods
from systems.things import remove
from systems.timer import set_timer
from systems.world import cell_of, emit, the

SLIMMEST = 14
"""No boon makes a snake shorter than this, since it needs its length in the finale."""


def announce_boon(card: Card, cell: Cell, *changed: Cell) -> None:
    """Say that a boon has acted on a cell, so that its picture is seen there."""
    emit(card, cell, *changed)
    emit(EventKind.BOON, cell)


def swallow(thing: int, snake: Snake, card: Card) -> None:
    """Score a thing from afar, as an apple. The snake grows no longer by it."""
    cell, is_food = cell_of(thing), thing in foods()
    twin = esper.try_component(thing, Twin)
    for gone in (thing, twin.other) if twin and esper.entity_exists(twin.other) else (thing,):
        remove(gone)
    score_an_apple(snake)
    if is_food:
        emit(EventKind.EAT, cell)
    announce_boon(card, cell)


def is_block(thing: int) -> bool:
    return esper.try_component(thing, Solid) == Solid()


def room_near(cell: Cell, steps: int) -> list[Cell]:
    """The bare cells within some steps, where food would not be in a dead end."""
    return sorted(near for near in within(steps, cell) if is_bare(near) and exit_count(near) > 1)


def slow_the_next_move(entity: int, times: int) -> None:
    timer = esper.component_for_entity(entity, Timer)
    if timer.left and not esper.has_component(entity, Resting):
        set_timer(timer, times * timer.left)


def triple_the_apple(snake: Snake) -> None:
    """Score an apple that has just been scored twice more."""
    snake.score += 2 * the(Arcade).combo * multiplier()
