"""After a meal: the target may have been reached, and if not, more food is served."""

import esper

from components.common import Result, Steps
from components.snake import Arena, Snake
from systems.snake.food import serve_food
from systems.snake.rounds import end_round, is_duel
from systems.timer import finish, now
from systems.world import playing, the


class WinningSystem(esper.Processor):
    def process(self) -> None:
        for step in the(Steps).made:
            snake = esper.try_component(step.mover, Snake)
            if not (snake and snake.grew and playing()):
                continue
            if is_duel():
                if not serve_food():
                    end_round()
            elif 0 < the(Arena).target <= snake.score:
                finish(Result.WON, now(), "target", step.target)
            elif not serve_food():
                finish(Result.WON, now(), "full", step.target)
            return  # Once is enough, however many have eaten.
