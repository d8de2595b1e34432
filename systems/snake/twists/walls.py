"""Every second apple leaves a block."""

import esper

from components.twists import Masonry, Twist
from systems.snake.bodies import meals
from systems.snake.twists.omens import foretell
from systems.world import the

APPLES_A_BLOCK = 2


class WallsSystem(esper.Processor):
    def process(self) -> None:
        masonry = the(Masonry)
        for step, _snake in meals():
            masonry.apples += 1
            if masonry.apples % APPLES_A_BLOCK == 0:
                foretell(Twist.WALLS, [step.target])
