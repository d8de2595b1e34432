"""One game's esper world, stepped at a fixed rate. It needs no window and reads no clock."""

import itertools
from typing import Self, TypeVar

import esper

from components.commands import Command, Entry, Inbox
from components.common import TICKS_PER_SECOND, Board, Clock, Event, Events, Result, Status
from game.core.deal import Deal
from game.core.jobs import Job
from systems import timer
from systems.world import the

C = TypeVar("C")

TICK_SECONDS = 1 / TICKS_PER_SECOND
LONGEST_FRAME = 0.1
"""A longer frame counts as this long, so that a stall never fast-forwards the game."""

_EMPTY_WORLD = "default"
_world_numbers = itertools.count(1)


class Simulation:
    """Make one with `Simulation.spawn`, and `close` it to free its entities."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._world = f"{deal.spec.name} {next(_world_numbers)}"
        self._unspent = 0.0
        self.enter()
        for system in deal.spec.systems:
            esper.add_processor(system())

    @classmethod
    def spawn(cls, deal: Deal) -> Job[Self]:
        simulation = cls(deal)
        board = Board(deal.layout.width, deal.layout.height)
        esper.create_entity(board, Clock(), Status(), Inbox(), Events())
        try:
            for share in deal.spec.spawn(deal.layout):
                yield share
                simulation.enter()
        except BaseException:  # Cancelled or failed: nobody else holds the half-made world.
            simulation.close()
            raise
        the(Events).items.clear()
        return simulation

    def close(self) -> None:
        esper.switch_world(_EMPTY_WORLD)
        esper.delete_world(self._world)

    def enter(self) -> None:
        """Make this the world that esper's functions act on."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)

    def get(self, kind: type[C]) -> C:
        """The game's one component of this kind."""
        self.enter()
        return the(kind)

    @property
    def tick(self) -> int:
        """The number of the next tick."""
        return self.get(Clock).tick

    @property
    def result(self) -> Result:
        return self.get(Status).result

    @property
    def fraction(self) -> float:
        """How far real time has got toward the next tick, from 0 to 1."""
        return self._unspent / TICK_SECONDS

    def now(self) -> int:
        """Play time in milliseconds, as the commands and ticks so far tell it."""
        self.enter()
        return timer.now()

    def elapsed(self, ms: int | None = None) -> int:
        """The time that the game has taken, now or when the play clock reads `ms`."""
        self.enter()
        return timer.elapsed(timer.now() if ms is None else ms)

    def send(self, command: Command, ms: int | None = None, player: int = 0) -> Entry:
        """Queue a command for the next tick."""
        entry = Entry(self.tick, self.now() if ms is None else ms, command, player)
        the(Inbox).entries.append(entry)
        return entry

    def advance(self, seconds: float) -> list[Event]:
        """Run the ticks that a frame of this length has earned."""
        ticks, self._unspent = divmod(self._unspent + min(seconds, LONGEST_FRAME), TICK_SECONDS)
        return self.run(int(ticks))

    def run(self, ticks: int) -> list[Event]:
        """Run a number of ticks, and return what happened. Idle ones cost nothing."""
        inbox, events = self.get(Inbox), the(Events)
        while ticks > 0:
            idle = 0 if inbox.entries else timer.ticks_to_next_timer()
            if idle == 0:
                esper.process()
                ticks -= 1
            else:
                idle = ticks if idle is None else min(idle, ticks)
                timer.pass_time(idle)
                ticks -= idle
        happened, events.items = events.items, []
        return happened
