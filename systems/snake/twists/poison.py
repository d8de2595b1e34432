"""A toadstool costs segments and points."""

import esper

from components.common import Chance, Mover
from components.events import EventKind
from components.grid import Cell
from components.snake import Snake
from components.twists import PendingObstacle, Poisonous, Twist
from systems.chance import next_random, take
from systems.snake.bodies import moves_made, shorten
from systems.snake.twists.fairness import is_bare, within
from systems.snake.twists.obstacles import add_pending_obstacle
from systems.things import met, remove
from systems.world import emit, the

POISON = "poison"
"""The refusal given to a step into a toadstool, if the snake is too short to survive it."""
COST = 3
MOST_TOADSTOOLS = 8
"""The most toadstools on the board. At this limit, the oldest is removed as another comes."""


def plant_near(apple: Cell) -> None:
    coming = [
        entity
        for entity, obstacle in esper.get_component(PendingObstacle)
        if obstacle.of is Twist.POISON
    ]
    toadstools = [*coming, *(entity for entity, _ in esper.get_component(Poisonous))]
    if len(toadstools) >= MOST_TOADSTOOLS:
        remove(min(toadstools))
    cells, rng = sorted(filter(is_bare, within(2, apple))), next_random(the(Chance))
    add_pending_obstacle(Twist.POISON, (take(rng, cells) for _ in range(len(cells))))


class FatalPoisonSystem(esper.Processor):
    """Reads `Snake`, `Mover` and `Poisonous`; changes a `Step` to refused if it would be fatal."""

    def process(self) -> None:
        for _, (snake, mover) in esper.get_components(Snake, Mover):
            if (step := mover.step) and snake.length <= COST and met(step, Poisonous):
                step.refusal = step.refusal or POISON


class PoisonSystem(esper.Processor):
    """Reads `Steps` and `Poisonous`; changes `Snake`; removes the toadstool and some segments."""

    def process(self) -> None:
        for step, snake in moves_made():
            for toadstool in met(step, Poisonous):
                remove(toadstool)
                snake.score = max(0, snake.score - COST)
                emit(EventKind.POISON, step.target, *shorten(snake, COST))
