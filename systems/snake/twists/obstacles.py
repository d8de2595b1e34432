"""A block or a toadstool starts as a harmless outline, and becomes real only when that is fair."""

from collections.abc import Iterable

import esper

from components.common import TICKS_PER_SECOND, Board, Timer
from components.events import EventKind
from components.grid import Cell
from components.looks import Look
from components.traits import Solid
from components.twists import ApplesEaten, PendingObstacle, Poisonous, Twist
from systems.snake.bodies import meals, moves_made
from systems.snake.twists.fairness import can_take_an_obstacle, is_bare, near_heads, random_cells
from systems.things import create, occupants_at
from systems.world import cell_of, emit, the

WARNING_TICKS = TICKS_PER_SECOND // 2
PICTURES = {Twist.WALLS: "snake/block", Twist.POISON: "snake/toadstool"}


def add_pending_obstacle(twist: Twist, wanted: Iterable[Cell]) -> None:
    """Add a `PendingObstacle` in the first wanted cell that suits, or else a random one, if any."""
    cell = next(filter(can_take_an_obstacle, wanted), None)
    if cell := cell or next(random_cells(lambda c: is_bare(c) and can_take_an_obstacle(c)), None):
        create(cell, PendingObstacle(twist, WARNING_TICKS), Look(f"{PICTURES[twist]}_coming"))


class PendingObstacleSystem(esper.Processor):
    """Reads `Steps` and `Timer`; changes `PendingObstacle` into `Solid` or `Poisonous`.

    List this system after any that moves a head, and before any that calls `add_pending_obstacle`.
    """

    def process(self) -> None:
        if not (made := moves_made()):
            return
        near, waited = None, esper.component_for_entity(made[0][0].mover, Timer).period
        for entity, obstacle in sorted(esper.get_component(PendingObstacle)):
            if occupants_at(the(Board), cell := cell_of(entity)) != (entity,):
                obstacle.ticks = WARNING_TICKS  # Something hides the outline, so start again.
            elif obstacle.ticks > 0:
                obstacle.ticks -= waited
            elif cell not in (near := near or near_heads()):
                esper.remove_component(entity, PendingObstacle)
                esper.add_component(entity, Solid() if obstacle.of is Twist.WALLS else Poisonous())
                esper.add_component(entity, Look(PICTURES[obstacle.of]))
                emit(EventKind.SERVE, cell)
                if obstacle.of is Twist.WALLS:
                    emit(EventKind.BUILD)


APPLES_A_BLOCK = 2


class WallsSystem(esper.Processor):
    """Reads `Steps` and `Snake`; changes `ApplesEaten` and adds a `PendingObstacle`."""

    def process(self) -> None:
        eaten = the(ApplesEaten)
        for step, _snake in meals():
            eaten.apples += 1
            if eaten.apples % APPLES_A_BLOCK == 0:
                add_pending_obstacle(Twist.WALLS, [step.target])
