"""Ice carries a player on."""

import esper

from components.common import Board, Mover
from components.events import EventKind
from components.traits import Slippery
from systems.things import players_steps, trait_at
from systems.world import emit, the


class SlidingSystem(esper.Processor):
    """Reads `Steps` and `Slippery`; changes `Mover`, forcing a player on ice to step onward."""

    def process(self) -> None:
        for step in players_steps():
            if trait_at(the(Board), step.target, Slippery):
                esper.component_for_entity(step.mover, Mover).forced = step.direction
                if not step.forced:
                    emit(EventKind.SLIDE)
