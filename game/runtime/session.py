"""`Session`: a game being played in real time."""

from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Self

import esper

from components.commands import Assist, Command, Configure, Entry, Inbox, Restart, Sync, Undo
from components.common import Clock, Event, Result, Rules, Status, Timer
from components.journal import Journal
from game.core.jobs import Task
from game.runtime.pilot import Pilot
from game.runtime.playback import Playback
from game.runtime.recording import Recording
from game.runtime.simulation import LONGEST_FRAME, Simulation
from game.runtime.timeline import Ghost
from game.runtime.track import Track, TrackPoint
from systems.world import GAME

WORK_PER_FRAME = 0.05
"""Seconds of each frame spent on `GameSpec.supply` work, while the rules wait for it."""
THINKING_PER_FRAME = 0.012


class Session:
    """Keeps the play clock, which is real time less pauses, and records each command by it."""

    def __init__(self, simulation: Simulation, clock: Callable[[], float] | None = None) -> None:
        self.simulation = simulation
        self.spec = simulation.deal.spec
        self.entries: list[Entry] = []
        self.track = Track()
        self.ghost: Ghost | None = None
        self.settings: Mapping[str, int] = {}
        """The game's own settings. A change is recorded with the next command."""
        self.task: Task[Command] | None = None
        self.pilot: Pilot | None = None
        self.computers = Pilot(simulation, self.note, None)
        self.speed = 1
        """How many times faster than real time the autopilot plays."""
        self._clock = clock or perf_counter  # On Windows, `monotonic` may move in 16 ms steps.
        self._configured = dict(simulation.get(Rules).values)
        self._only_shown = {s.option.name for s in self.spec.settings if not s.is_rule}
        self._events: list[Event] = []
        self._seconds = 0.0
        """Play time at the last update."""
        self._updated: float | None = None
        """Real time at the last update, or none while the game stands still."""

    @classmethod
    def resume_from(cls, playback: Playback) -> Self:
        """Make a session that continues from wherever a playback has reached."""
        simulation, recording = playback.simulation, playback.recording
        session = cls(simulation)
        session.entries = list(recording.entries[: playback.sent])
        ms = max([simulation.now(), *(entry.ms for entry in session.entries[-1:])])
        if simulation.tick == recording.ticks:
            ms = recording.ms
            for entry in recording.entries[playback.sent :]:
                session.entries.append(simulation.send(entry.command, entry.ms, entry.player))
        session._seconds = ms / 1000
        session.track = recording.track.part(0, recording.track.until(ms))
        return session

    @property
    def running(self) -> bool:
        return self._updated is not None

    @property
    def over(self) -> bool:
        return self.simulation.result is not Result.PLAYING

    @property
    def ended(self) -> bool:
        """Whether the game is over for good. A loss that the game forgives can still be undone."""
        return self.over and not (self.spec.forgives and self.can_undo_loss)

    @property
    def under_way(self) -> bool:
        return self.simulation.get(Clock).started is not None and not self.ended

    @property
    def players(self) -> int:
        return self.spec.players(self.simulation.deal.layout)

    @property
    def people(self) -> int:
        return self.players - len(self.computers.seats)

    @property
    def can_undo_loss(self) -> bool:
        return self.simulation.result is Result.LOST and Undo in self.spec.commands

    @property
    def restarts_in_place(self) -> bool:
        """Whether a restart is a command within this game, and not the start of another."""
        self.simulation.enter()
        has_journal = esper.has_component(GAME, Journal)
        return has_journal and Restart in self.spec.commands and not self.ended

    def ms(self) -> int:
        since = 0.0 if self._updated is None or self.pilot else self._clock() - self._updated
        return round((self._seconds + since) * 1000)

    def elapsed(self) -> int:
        return self.simulation.elapsed(self.ms())

    def recording(self) -> Recording:
        deal, tick = self.simulation.deal, self.simulation.tick
        return Recording(deal, self.entries[:], tick, self.ms(), self.track.part())

    def show(self) -> None:
        """Resume on showing the board: a puzzle's clock runs; a moving game waits for a key.

        A break in play, during which keys are ignored, runs out first.
        """
        self.simulation.enter()
        is_a_break = bool((timer := esper.try_component(GAME, Timer)) and timer.left)
        may_run = self.pilot or is_a_break or not self.spec.speed.realtime
        if self.entries and not self.ended and may_run:
            self._start()

    def stop(self) -> None:
        """Stop the clock, after acting on every command sent so far."""
        if self.running:
            self._seconds, self._updated = self.ms() / 1000, None
            if self.simulation.get(Inbox).entries:
                self._events += self.simulation.run(1)

    def send(self, command: Command, player: int = 0) -> None:
        if self.over and not (isinstance(command, Undo | Restart) and self.can_undo_loss):
            return
        self._start()
        self.pilot = None
        self._configure()
        self.note(command, player)

    def send_from_keys(self, command: Command, player: int) -> None:
        """Send a command from this player's keys. A lone human may use any player's keys."""
        player = player if self.people > 1 else 0
        if player not in self.computers.seats and player < self.players:
            self.send(command, player)

    def point(self, x: float, y: float) -> None:
        """Record the pointer's position, in cells. Before play begins only the last is kept."""
        if not self.entries:
            self.track = Track()
        if not self.over and (self.running or not self.entries):
            self.track.follow(TrackPoint(self.ms(), len(self.entries), x, y))

    def assist(self) -> None:
        if not self.simulation.get(Status).assisted and not self.ended:
            self._start()
            self.note(Assist())

    def start_autopilot(self) -> None:
        """Let the autopilot play, until the player next sends a command."""
        if self.spec.aids.autopilot and not self.over:
            self._start()
            self._configure()
            self._seconds = self.ms() / 1000
            self.pilot = Pilot(self.simulation, self._note_for_pilot, self.spec.aids.autopilot)

    def _note_for_pilot(self, command: Command, player: int) -> None:
        """Under the autopilot, play time is the time that the ticks add up to."""
        self._seconds = max(self._seconds, self.simulation.now() / 1000)
        self.note(command, player)

    def _configure(self) -> None:
        for name, value in self.settings.items():
            if self._configured.get(name) != value and name not in self._only_shown:
                self._configured[name] = value
                self.note(Configure(name, int(value)))

    def note(self, command: Command, player: int = 0) -> None:
        """Queue and record a command, without setting a waiting game going."""
        self.entries.append(self.simulation.send(command, self.ms(), player))

    def update(self) -> list[Event]:
        """Catch up with real time, and return what has happened since the last update."""
        if self._updated is not None:
            now = self._clock()
            seconds, self._updated = now - self._updated, now
            if self.pilot:
                ticks = self.simulation.ticks_due(seconds, self.speed)
                self._events += self.pilot.run(ticks, THINKING_PER_FRAME)
                self._seconds = max(self._seconds, self.simulation.now() / 1000)
                if self.pilot.is_stuck:
                    self.pilot = None
            else:
                self._seconds += seconds
                run = self.computers.run if self.computers.seats else self.simulation.run
                self._events += run(self.simulation.ticks_due(seconds, self._hurry()))
                if seconds > LONGEST_FRAME and self.under_way:
                    self.note(Sync())
            self._act_at_once()
            self._supply()
            self._act_at_once()
            if self.ended and not self.simulation.get(Inbox).entries:
                self.stop()
        happened, self._events = self._events, []
        return happened

    def _act_at_once(self) -> None:
        """In a turn-based game, act on a waiting command at once, not at the next tick."""
        if self.simulation.get(Inbox).entries and not (self.spec.speed.realtime or self.pilot):
            self._events += self.simulation.run(self.simulation.borrow())

    def _hurry(self) -> int:
        self.simulation.enter()
        return self.spec.hurry()

    def _start(self) -> None:
        if not self.running:
            self._updated = self._clock()

    def _supply(self) -> None:
        if self.task is None and not self.simulation.get(Inbox).entries:
            job = self.spec.supply(self.simulation.deal.setup)
            self.task = Task(job) if job else None
        if self.task and (command := self.task.work(WORK_PER_FRAME)):
            self.task = None
            self.note(command)
