"""A portal moves a player to the other portal of its pair."""

import esper

from components.common import Board, Mover
from components.events import EventKind
from components.traits import Deadly, Warp
from systems.things import met, move, players_steps, trait_at
from systems.world import cell_of, emit, the


class WarpingSystem(esper.Processor):
    """Reads `Steps`, `Warp` and `Deadly`; changes the player's `Position` and the `Board`.

    A player who meets something deadly on the way into a portal is not moved.
    """

    def process(self) -> None:
        for step in players_steps():
            if (warp := trait_at(the(Board), step.target, Warp)) and not met(step, Deadly):
                ends = (cell_of(end) for end, other in esper.get_component(Warp) if other == warp)
                twin = next(cell for cell in ends if cell != step.target)
                lead = esper.component_for_entity(step.mover, Mover).lead
                move(lead, twin)
                emit(EventKind.WARP, step.target, twin, entity=lead)
