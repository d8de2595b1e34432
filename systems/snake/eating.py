"""A snake eats; then it has either reached its target, or more food is served."""

import esper

from components.common import Result, Steps
from components.events import EventKind
from components.grid import Cell
from components.snake import Arena, Snake
from components.traits import Edible
from systems.snake.rounds import end_round, is_duel
from systems.snake.twists.serving import serve
from systems.things import met, remove
from systems.timer import finish, now
from systems.world import emit, playing, the


class EatingSystem(esper.Processor):
    """Reads `Steps` and `Edible`; changes `Snake` and removes the food that it eats."""

    def process(self) -> None:
        for step in the(Steps).made:
            if snake := esper.try_component(step.mover, Snake):
                snake.grew = False
                if food := met(step, Edible):
                    remove(food[0])
                    snake.score += 1
                    snake.grew = True
                    emit(EventKind.EAT, step.target)


class WinningSystem(esper.Processor):
    """Reads `Steps`, `Snake` and `Arena`; adds food, ends a round or changes `Status`."""

    def process(self) -> None:
        for step in the(Steps).made:
            snake = esper.try_component(step.mover, Snake)
            if snake and snake.grew and playing():
                _after_a_meal(step.target)
                return  # Once is enough, however many have eaten.


def _after_a_meal(cell: Cell) -> None:
    """End the game or the round, or serve more food. A tied race goes to the first snake."""
    arena = the(Arena)
    if is_duel() and not arena.race:
        if not serve():
            end_round()
        return
    there = [0 < arena.target <= snake.score for _, snake in sorted(esper.get_component(Snake))]
    if there[0]:
        finish(Result.WON, now(), "target", cell)
    elif any(there):
        finish(Result.LOST, now(), "rival", cell)
    elif not serve():
        finish(Result.WON, now(), "full", cell)
