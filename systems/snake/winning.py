"""Checking after each meal whether the target is reached, and serving more food if not."""

import esper

from components.common import Result, Steps
from components.grid import Cell
from components.snake import Arena, Snake
from systems.snake.rounds import end_round, is_duel
from systems.snake.twists.starting import serve
from systems.timer import finish, now
from systems.world import playing, the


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
