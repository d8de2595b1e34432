"""Letting a snake step into the cell that a tail is leaving."""

import esper

from components.common import Mover
from components.snake import Arena, Snake
from components.traits import Edible
from systems.things import met
from systems.world import the


class TailSystem(esper.Processor):
    """Reads `Snake`, `Mover`, `Arena` and `Edible`; changes the hits of each snake's `Step`.

    Tails that are leaving do not count as hits. The tail of a snake that is about to eat stays.
    """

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
