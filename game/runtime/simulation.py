"""One game's esper world, stepped at a fixed rate. It needs no window and reads no clock."""

import itertools
from typing import Self, TypeVar

import esper

from components.commands import Command, Entry, Inbox
from components.common import (
    TICKS_PER_SECOND,
    Board,
    Clock,
    Event,
    Events,
    Result,
    Rules,
    Seats,
    Status,
    Steps,
)
from game.core.jobs import Job
from game.core.values import replace
from game.runtime.deal import Deal
from systems import timer
from systems.world import the

C = TypeVar("C")

TICK_SECONDS = 1 / TICKS_PER_SECOND
LONGEST_FRAME = 0.1
"""A longer frame counts as this long, so that a stall never fast-forwards the game."""

_EMPTY_WORLD = "default"
_world_numbers = itertools.count(1)


class Simulation:
    """A running game's world. Make one with `spawn`, and `close` it to free its entities."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._world = f"{deal.spec.name} {next(_world_numbers)}"
        self.busy = 0
        """The number of non-idle ticks run so far, which is the cost of replaying to here."""
        self._unspent = 0.0
        self.enter()
        for system in deal.spec.systems:
            esper.add_processor(system())

    @classmethod
    def spawn(cls, deal: Deal) -> Job[Self]:
        simulation = cls(deal)
        board = Board(deal.layout.width, deal.layout.height, grid=deal.layout.geometry)
        computers = tuple(deal.spec.rivals(deal.setup, deal.layout))
        seats = Seats(computers)
        rules = Rules(version=deal.rules)
        esper.create_entity(board, Clock(), Status(), rules, seats, Inbox(), Events(), Steps())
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
        # A job that is dropped half done closes its world whenever the garbage collector runs,
        # which may be in the middle of another world's tick.
        if esper.current_world == self._world:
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
        return max(0, self._unspent) / TICK_SECONDS

    def now(self) -> int:
        """Play time in milliseconds, as the commands and ticks so far tell it."""
        self.enter()
        return timer.now()

    def elapsed(self, ms: int | None = None) -> int:
        """The time that the game has taken, now or when the play clock reads `ms`."""
        self.enter()
        return timer.elapsed(timer.now() if ms is None else ms)

    def same_board(self) -> Deal:
        """The deal that gives this very board again."""
        self.enter()
        setup, layout = self.deal.spec.pin(self.deal.setup, self.deal.layout)
        return replace(self.deal.anew(), setup=setup, layout=layout)

    def send(self, command: Command, ms: int | None = None, player: int = 0) -> Entry:
        """Queue a command for the next tick."""
        entry = Entry(self.tick, timer.now() if ms is None else ms, command, player)
        the(Inbox).entries.append(entry)
        return entry

    def ticks_due(self, seconds: float, speed: float = 1) -> int:
        """Add a frame's length to the unspent time, and return the whole ticks now due."""
        self._unspent += min(seconds, LONGEST_FRAME) * speed
        ticks = max(0, int(self._unspent // TICK_SECONDS))
        self._unspent -= ticks * TICK_SECONDS
        return ticks

    def borrow(self) -> int:
        """Take one tick early and return 1, or return 0 if several are owed already."""
        if self._unspent < -LONGEST_FRAME:
            return 0
        self._unspent -= TICK_SECONDS
        return 1

    def idle(self, most: int) -> int:
        """How many of the next ticks, up to a limit, have nothing to do."""
        if self.get(Inbox).entries:
            return 0
        wait = timer.ticks_to_next_timer()
        return most if wait is None else min(wait, most)

    def run(self, ticks: int) -> list[Event]:
        """Run a number of ticks, and return what happened. Idle ones cost nothing."""
        events = self.get(Events).items
        happened = events.copy()
        events.clear()
        while ticks > 0:
            if idle := self.idle(ticks):
                timer.pass_time(idle)
            else:
                esper.process()
                self.busy += 1
                happened += events
                events.clear()
            ticks -= idle or 1
        return happened
