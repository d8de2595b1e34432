"""A snake eats what is edible."""

import esper

from components.common import Steps
from components.events import EventKind
from components.snake import Snake
from components.traits import Edible
from systems.things import met, remove
from systems.world import emit, the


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
