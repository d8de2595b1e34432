"""Keys and doors: picking keys up, and spending one to pass each door."""

import esper

from components.commands import Orders
from components.common import Mover
from components.events import EventKind
from components.traits import Key, Keyring, Lock
from systems.things import met, players_steps, remove
from systems.world import emit

DOOR = "door"
"""The refusal given to a step into a `Lock` without a key."""


def keys_of(player: int) -> int:
    keyring = esper.try_component(player, Keyring)
    return keyring.keys if keyring else 0


class LockSystem(esper.Processor):
    """Reads `Mover`, `Lock` and `Keyring`; changes the `Step` of a mover with no key to refused."""

    def process(self) -> None:
        for entity, mover in esper.get_component(Mover):
            step = mover.step
            if step and not step.refusal and met(step, Lock) and not keys_of(entity):
                step.refusal = DOOR
                if esper.has_component(entity, Orders) and not step.forced:
                    emit(EventKind.LOCKED)


class KeySystem(esper.Processor):
    """Reads `Steps`, `Key` and `Lock`; changes `Keyring` and removes the keys and doors met."""

    def process(self) -> None:
        for step in players_steps():
            for trait, gain, event in ((Key, 1, EventKind.KEY), (Lock, -1, EventKind.UNLOCK)):
                for thing in met(step, trait):
                    remove(thing)
                    esper.add_component(step.mover, Keyring(keys_of(step.mover) + gain))
                    emit(event, step.target)
