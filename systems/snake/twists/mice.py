"""Food runs from the head, at half the snake's speed."""

import esper

from components.common import Board, Chance
from components.events import EventKind
from components.traits import Edible
from components.twists import Fleeing
from systems.chance import next_random, take
from systems.grid import ways_out
from systems.snake.bodies import distance_to_a_head, moves_made
from systems.snake.twists.fairness import exit_count, is_bare
from systems.things import move
from systems.world import cell_of, emit, the

MOVES_A_STEP = 2
FRIGHT = 6
"""A mouse sits still while every head is further off than this."""


class MiceSystem(esper.Processor):
    """Reads `Steps`, `Edible` and `Board`; changes `Fleeing`, `Chance` and a mouse's `Position`."""

    def process(self) -> None:
        if not moves_made():
            return
        for mouse, (fleeing, _) in sorted(esper.get_components(Fleeing, Edible)):
            fleeing.moves = (fleeing.moves + 1) % MOVES_A_STEP
            if (
                fleeing.moves == 0
                and (fear := distance_to_a_head(here := cell_of(mouse))) <= FRIGHT
            ):
                cells = ways_out(the(Board), here).values()
                away = [
                    c
                    for c in cells
                    if distance_to_a_head(c) > fear and is_bare(c) and exit_count(c) > 1
                ]
                if away:
                    move(mouse, there := take(next_random(the(Chance)), away))
                    emit(EventKind.SCURRY, here, there, entity=mouse)
