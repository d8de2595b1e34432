"""Every second apple leaves a block."""

import esper

from components.twists import ApplesEaten, Twist
from systems.snake.bodies import meals
from systems.snake.twists.obstacles import foretell
from systems.world import the

APPLES_A_BLOCK = 2


class WallsSystem(esper.Processor):
    """Reads `Steps` and `Snake`; changes `ApplesEaten` and adds a `PendingObstacle`."""

    def process(self) -> None:
        masonry = the(ApplesEaten)
        for step, _snake in meals():
            masonry.apples += 1
            if masonry.apples % APPLES_A_BLOCK == 0:
                foretell(Twist.WALLS, [step.target])
