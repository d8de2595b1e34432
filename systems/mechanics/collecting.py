"""A player picks up what can be collected."""

import esper

from components.commands import Orders
from components.common import Steps
from components.events import EventKind
from components.traits import Collectible
from systems.things import met, remove
from systems.world import emit, the


class CollectingSystem(esper.Processor):
    """Reads `Steps`, `Orders` and `Collectible`; removes each collectible that a player meets."""

    def process(self) -> None:
        for step in the(Steps).made:
            if not (step.hits or step.oncoming):
                continue
            if esper.try_component(step.mover, Orders):
                for thing in met(step, Collectible):
                    remove(thing)
                    emit(EventKind.EAT, step.target)
