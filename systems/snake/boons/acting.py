"""What several boons do."""

import esper

from components.events import EventKind
from components.grid import Cell
from components.run import Card
from components.snake import Snake
from components.traits import Solid
from components.twists import Twin
from systems.snake.arcade import score_an_apple
from systems.snake.twists.serving import foods
from systems.things import remove
from systems.world import cell_of, emit

SLIMMEST = 14
"""No boon makes a snake shorter than this, since it needs its length in the finale."""


def show(card: Card, cell: Cell, *changed: Cell) -> None:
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
    show(card, cell)


def is_block(thing: int) -> bool:
    return esper.try_component(thing, Solid) == Solid()
