"""Every second apple leaves a block."""

import esper

from components.twists import ApplesEaten, Twist
from systems.snake.bodies import meals
from systems.snake.twists.obstacles import add_pending_obstacle
from systems.world import the

APPLES_A_BLOCK = 2


class WallsSystem(esper.Processor):
    """Reads `Steps` and `Snake`; changes `ApplesEaten` and adds a `PendingObstacle`."""

    def process(self) -> None:
        eaten = the(ApplesEaten)
        for step, _snake in meals():
            eaten.apples += 1
            if eaten.apples % APPLES_A_BLOCK == 0:
                add_pending_obstacle(Twist.WALLS, [step.target])
