"""A tail's cell is free as it leaves."""

import esper

from components.common import Mover
from components.snake import Arena, Snake
from components.traits import Edible
from systems.things import met
from systems.world import the


class TailSystem(esper.Processor):
    """Takes the tails that are leaving out of what snakes hit. One that is about to eat stays."""

    def process(self) -> None:
        snakes = esper.get_components(Snake, Mover)
        for _, (_, mover) in snakes:
            step = mover.step
            if step and step.hits and not the(Arena).fatal_tail:
                leaving = [
                    snake.tail
                    for _, (snake, its) in snakes
                    if its.step and not met(its.step, Edible)
                ]
                step.hits = tuple(entity for entity in step.hits if entity not in leaving)
