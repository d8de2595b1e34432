"""Bringing twists into play, and serving food as they would have it: in pairs, in crates…."""

from collections.abc import Callable
from itertools import count, product

import esper

from components.common import Board
from components.events import EventKind
from components.grid import Cell
from components.snake import Arena
from components.traits import Edible, Lock, Pushable
from components.twists import ApplesEaten, Fleeing, Twin, Twist, Twists
from systems.grid import walls_at, ways_out
from systems.snake.bodies import heads
from systems.snake.food import APPLE, serve_food
from systems.snake.twists.crates import CRATE, MOUSE
from systems.snake.twists.fairness import exit_count, is_bare, near_heads, random_cells
from systems.snake.twists.hunter import release_hunter
from systems.snake.twists.ice import lay_ice
from systems.snake.twists.poison import plant_near
from systems.things import create, remove, trait_at
from systems.world import GAME, emit, the

MARGIN = 2
"""The gap between the edge and food that a head may come out of, or must get behind to push."""


def foods() -> list[int]:
    """Every food entity on the board, crates included."""
    return sorted(e for trait in (Edible, Pushable) for e, _ in esper.get_component(trait))


def clear_food() -> None:
    for food in foods():
        remove(food)


def serve_twisted_food() -> bool:
    """`serve_food` with twists. A board's own food counts, so none is added until it runs low."""
    chosen = the(Twists).chosen
    while len(foods()) - len(esper.get_component(Twin)) // 2 < the(Arena).apples:
        if not (cell := place_for_food(MARGIN * bool({Twist.PORTALS, Twist.CRATES} & {*chosen}))):
            break
        first = _create_food(cell)
        if Twist.PORTALS in chosen and (other := place_for_food(MARGIN)):
            taken = {twin.pair for _, twin in esper.get_component(Twin)}
            second, pair = _create_food(other), next(n for n in count() if n not in taken)
            esper.add_component(first, Twin(second, pair))
            esper.add_component(second, Twin(first, pair))
        if Twist.POISON in chosen:
            plant_near(cell)
    return bool(foods())


def _create_food(cell: Cell) -> int:
    chosen = the(Twists).chosen
    legs = [Fleeing()] * (Twist.MICE in chosen)
    loose = (Edible(), MOUSE if legs else APPLE)
    emit(EventKind.SERVE, cell)
    return create(cell, *legs, *((Pushable(), CRATE) if Twist.CRATES in chosen else loose))


def place_for_food(margin: int = 0) -> Cell | None:
    """A cell for food, away from the heads and out of dead ends; on a crowded board, anywhere."""
    board, near, can_reach = the(Board), near_heads(), _reach()

    def is_free(cell: Cell) -> bool:
        return cell not in board.occupants and not walls_at(board, cell) and can_reach(cell)

    def is_good(cell: Cell) -> bool:
        return is_free(cell) and is_bare(cell) and exit_count(cell) > 1

    def is_best(cell: Cell) -> bool:
        x, y = cell
        inset = min(x, y, board.width - 1 - x, board.height - 1 - y) >= margin
        return inset and cell not in near and is_good(cell)

    everywhere = (product(range(board.width), range(board.height)) for _ in range(2))
    tries = (
        random_cells(is_best),
        random_cells(is_good),
        *map(filter, (is_good, is_free), everywhere),
    )
    return next((cell for cells in tries for cell in cells), None)


def _reach() -> Callable[[Cell], bool]:
    """A test of whether a cell is on the snakes' side of every door."""
    if not esper.get_component(Lock):
        return lambda cell: True
    board, queue = the(Board), heads()
    reached = set(queue)
    for cell in queue:
        for near in ways_out(board, cell).values():
            if near not in reached and not trait_at(board, near, Lock):
                reached.add(near)
                queue.append(near)
    return reached.__contains__


def set_up_twist(twist: Twist, again: bool = False) -> None:
    """Set out what a twist needs, if anything. `again` is for a new round, which keeps the ice."""
    if twist is Twist.WALLS:
        esper.add_component(GAME, ApplesEaten())
    elif twist is Twist.HUNTER:
        release_hunter()
    elif twist is Twist.ICE and not again:
        lay_ice()


def serve() -> bool:
    """Top the food up. False if the board is left with no food at all."""
    return serve_twisted_food() if esper.has_component(GAME, Twists) else serve_food()
