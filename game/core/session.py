"""A game being played in real time."""

from collections.abc import Callable
from time import monotonic

from components.commands import Command, Entry, Inbox, Sync
from components.common import Clock, Event, Result
from game.core.deal import Deal
from game.core.jobs import Task
from game.core.simulation import LONGEST_FRAME, Simulation

WORK_PER_FRAME = 0.004
"""Seconds of each frame given to work that the rules are waiting for."""


class Session:
    """Keeps the play clock, which is real time less pauses, and stamps each command with it."""

    def __init__(self, simulation: Simulation, clock: Callable[[], float] | None = None) -> None:
        self.simulation = simulation
        self.spec = simulation.deal.spec
        self.entries: list[Entry] = []
        self.task: Task[Command] | None = None
        self._clock = clock or monotonic
        self._events: list[Event] = []
        self._seconds = 0.0
        """Play time at the last update."""
        self._updated: float | None = None
        """Real time at the last update, or none while the game stands still."""

    @property
    def running(self) -> bool:
        return self._updated is not None

    @property
    def over(self) -> bool:
        return self.simulation.result is not Result.PLAYING

    @property
    def under_way(self) -> bool:
        return self.simulation.get(Clock).started is not None and not self.over

    def ms(self) -> int:
        since = 0.0 if self._updated is None else self._clock() - self._updated
        return round((self._seconds + since) * 1000)

    def elapsed(self) -> int:
        return self.simulation.elapsed(self.ms())

    def same_board(self) -> Deal:
        """The deal that gives this very board again."""
        self.simulation.enter()
        deal = self.simulation.deal
        return Deal(self.spec, *self.spec.pin(deal.setup, deal.layout))

    def show(self) -> None:
        """The board is in sight: a puzzle's clock runs, but a moving game waits for a key."""
        if self.under_way and not self.spec.realtime:
            self._start()

    def stop(self) -> None:
        """Stand still, after acting on every command sent so far."""
        if self.running:
            self._seconds, self._updated = self.ms() / 1000, None
            if self.simulation.get(Inbox).entries:
                self._events += self.simulation.run(1)

    def send(self, command: Command, player: int = 0) -> None:
        if not self.over:
            self._start()
            self.entries.append(self.simulation.send(command, self.ms(), player))

    def update(self) -> list[Event]:
        """Catch up with real time, and return what has happened since the last update."""
        if self._updated is not None:
            now = self._clock()
            seconds, self._updated = now - self._updated, now
            self._seconds += seconds
            self._events += self.simulation.advance(seconds)
            if seconds > LONGEST_FRAME and self.under_way:
                self.send(Sync())
            self._supply()
        happened, self._events = self._events, []
        return happened

    def _start(self) -> None:
        if not self.running:
            self._updated = self._clock()

    def _supply(self) -> None:
        if self.task is None and not self.simulation.get(Inbox).entries:
            job = self.spec.supply(self.simulation.deal.setup)
            self.task = Task(job) if job else None
        if self.task and (command := self.task.work(WORK_PER_FRAME)):
            self.task = None
            self.send(command)
