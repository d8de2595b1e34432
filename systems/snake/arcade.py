"""The arcade run: combos, golden apples, and a new twist to choose every few apples."""

from random import Random
from typing import TypeVar

import esper

from components.commands import Orders
from components.common import Chance, Events, Timer
from components.events import EventKind
from components.grid import Cell
from components.looks import Look
from components.run import Finale
from components.snake import Snake
from components.twists import Arcade, Choose, Golden, Twist, Twists
from systems.chance import below, next_random, take
from systems.snake.bodies import meals, moves_made, shorten_at_most
from systems.snake.twists.serving import clear_food, place_for_food, serve, set_up_twist
from systems.things import create, met, remove
from systems.timer import hold_clock, now
from systems.world import GAME, emit, playing, the

T = TypeVar("T")
APPLES_A_TWIST = 8
ON_OFFER = 2
GOLDEN_MOVES, GOLDEN_POINTS = 40, 10
GOLDEN_AFTER = range(5, 8)
"""How many apples are eaten between one golden apple and the next."""
SHORTEST = 4


def twist_multiplier() -> int:
    return 1 + len(the(Twists).chosen)


def multiplier() -> int:
    return 0 if esper.has_component(GAME, Finale) else twist_multiplier()


def score_an_apple(snake: Snake) -> None:
    arcade = the(Arcade)
    arcade.apples += 1
    arcade.combo, arcade.combo_moves = min(arcade.most_combo, arcade.combo + 1), arcade.most_moves
    arcade.best_combo = max(arcade.best_combo, arcade.combo)
    snake.score += arcade.combo * multiplier()


class ComboSystem(esper.Processor):
    """Reads `Steps`, `Events` and `Twists`; changes `Arcade` and the `Snake`'s score.

    An apple is worth its combo times the multiplier. Pushing a crate uses none of a combo's moves.
    """

    def process(self) -> None:
        arcade, happened = the(Arcade), {event.kind for event in the(Events).items}
        for _step, snake in moves_made():
            if snake.grew:
                score_an_apple(snake)
                snake.score -= 1  # Eating it has scored one already.
            elif arcade.combo_moves <= 1 or EventKind.POISON in happened:
                arcade.combo = arcade.combo_moves = 0
            elif EventKind.PUSH not in happened:
                arcade.combo_moves -= 1


class GoldenSystem(esper.Processor):
    """Reads `Steps` and `Twists`; changes `Snake` and `Arcade`; adds, ages and removes `Golden`."""

    def process(self) -> None:
        arcade = the(Arcade)
        for step, snake in moves_made():
            for entity, golden in tuple(esper.get_component(Golden)):
                golden.moves -= 1
                if eaten := entity in met(step, Golden):
                    snake.score += GOLDEN_POINTS * multiplier()
                    emit(
                        EventKind.GOLDEN,
                        step.target,
                        *shorten_at_most(snake, arcade.golden_sheds, SHORTEST),
                    )
                if eaten or not golden.moves:
                    remove(entity)
            if arcade.apples >= arcade.golden_at and (cell := place_for_food()):
                arcade.golden_at += GOLDEN_AFTER[below(next_random(the(Chance)), len(GOLDEN_AFTER))]
                serve_golden(cell)


def serve_golden(cell: Cell) -> None:
    create(cell, Golden(GOLDEN_MOVES), Look("snake/golden"))
    emit(EventKind.SERVE, cell)
    emit(EventKind.GLINT)


def stand_still() -> None:
    """Stop the snake and the clock, until the player steers again."""
    for _, (snake, timer) in esper.get_components(Snake, Timer):
        snake.turns, timer.left = [], None
    hold_clock(now())


class OfferSystem(esper.Processor):
    """Reads `Steps`, `Twists` and `Chance`; changes `Arcade`, `Snake`, `Timer` and `Clock`.

    Offers come from the seed alone, so players who make the same choices get the same offers.
    """

    def process(self) -> None:
        arcade, left = the(Arcade), [twist for twist in Twist if twist not in the(Twists).chosen]
        if left and meals() and arcade.apples % APPLES_A_TWIST == 0 and playing():
            rng = Random(the(Chance).seed * len(Twist) + len(left) - 1)
            arcade.offer = [take(rng, left) for _ in range(min(ON_OFFER, len(left)))]
            stand_still()
            emit(EventKind.OFFER)


class ChoosingSystem(esper.Processor):
    """Reads `Choose` in `Orders`; changes `Arcade` and `Twists`, and replaces the food.

    While twists are on offer no other command counts. After the choice, play waits to be steered.
    """

    def process(self) -> None:
        if twist := take_choice(the(Arcade).offer):
            clear_food()
            the(Twists).chosen.append(twist)
            set_up_twist(twist)
            serve()
            emit(EventKind.TWIST)


def take_choice(offer: list[T]) -> T | None:
    """Empty the offer and return what the player chose, if anything. Other commands are dropped."""
    for _, orders in esper.get_component(Orders):
        while offer and orders.entries:
            command = orders.entries.pop(0).command
            if isinstance(command, Choose) and 0 <= command.place < len(offer):
                choice = offer[command.place]
                offer.clear()
                return choice
    return None
