"""The order in which systems run in a tick, for every game in which things move."""

from collections.abc import Callable
from dataclasses import dataclass

import esper

from systems.collision import CollisionSystem
from systems.commit import CommitSystem, SweepSystem
from systems.input import InputSystem
from systems.movement import MovementSystem
from systems.timer import TimerSystem
from systems.undo.journal import JournalSystem
from systems.world import GAME

System = Callable[[], esper.Processor]
"""A processor's class, or anything else that makes one."""
Systems = tuple[System, ...]


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """A game's own systems and its mechanics, by the stage at which they run."""

    intend: Systems = ()
    """Systems that aim each `Mover`."""
    veto: Systems = ()
    """Systems that may refuse a `Step`. Nothing has moved yet, so the order favours no mover."""
    react: Systems = ()
    """Systems that act on the `Steps` that were made or refused."""
    judge: Systems = ()
    """Systems that decide whether the game goes on."""

    def __post_init__(self) -> None:
        if any(map(callable, vars(self).values())):
            raise TypeError("each stage must be a tuple of systems; is a comma missing?")

    @property
    def systems(self) -> Systems:
        """Every system of a tick, in order, for `GameSpec.systems`."""
        proposing: Systems = (InputSystem, *self.intend, MovementSystem, CollisionSystem)
        settling = (*self.veto, CommitSystem, *self.react, *self.judge)
        return (*proposing, *settling, JournalSystem, SweepSystem, TimerSystem)


def only_with(component: type, *systems: System) -> System:
    """Wrap systems to run only in a game that has this component, so they slow no other game."""
    return _only_if(component, True, systems)


def unless(component: type, *systems: System) -> System:
    """Wrap systems to run only in a game that lacks this component."""
    return _only_if(component, False, systems)


def _only_if(component: type, is_there: bool, systems: Systems) -> System:
    class OnlyIf(esper.Processor):
        def __init__(self) -> None:
            self.systems = [system() for system in systems]

        def process(self) -> None:
            if esper.has_component(GAME, component) is is_there:
                for system in self.systems:
                    system.process()

    return OnlyIf
