"""Playing a recording back through a simulation."""

import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import closing
from typing import Any, Self

from components.common import Event
from game.core.errors import GridcadeError
from game.core.jobs import Job, part
from game.core.words import _
from game.runtime import checkpoint
from game.runtime.outcome import Outcome, board_fields, outcome_of
from game.runtime.recording import Recording
from game.runtime.simulation import Simulation


class Playback:
    """A simulation that takes its commands from a recording."""

    def __init__(self, recording: Recording, simulation: Simulation) -> None:
        self.recording = recording
        self.simulation = simulation
        self.sent = bisect_left(recording.entries, simulation.tick, key=lambda entry: entry.tick)
        """How many of the commands have been given to the simulation."""

    @classmethod
    def start(cls, recording: Recording, saved: bytes | None = None) -> Job[Self]:
        """Start from the checkpoint `saved` if it can be used, or else from the beginning."""
        simulation = checkpoint.restore(recording.deal, saved) if saved else None
        return cls(recording, simulation or (yield from Simulation.spawn(recording.deal)))

    def step(self, limit: int) -> list[Event]:
        """Skip to the next tick that has something to do and run it, but stop short of `limit`."""
        simulation, entries = self.simulation, self.recording.entries
        due = entries[self.sent].tick if self.sent < len(entries) else limit
        simulation.run(simulation.idle(min(due, limit) - simulation.tick))
        tick = simulation.tick
        if tick >= limit:
            return []
        while self.sent < len(entries) and (entry := entries[self.sent]).tick == tick:
            simulation.send(entry.command, entry.ms, entry.player)
            self.sent += 1
        return simulation.run(1)

    def run_to(self, tick: int) -> list[Event]:
        events = []
        while self.simulation.tick < tick:
            events += self.step(tick)
        return events

    def run_to_job(
        self, tick: int, watch: Callable[[Self, list[Event]], None] | None = None
    ) -> Job[Self]:
        """`run_to` as a job, which gives up on a recording built to waste time."""
        allowance = _allowance(self.recording)
        try:
            while self.simulation.tick < tick:
                began = time.thread_time()
                while self.simulation.tick < tick and time.thread_time() - began < 0.003:
                    events = self.step(tick)
                    if watch:
                        watch(self, events)
                allowance -= time.thread_time() - began
                if allowance < 0:
                    raise GridcadeError(_("its commands take far more work than a real game's"))
                yield self.simulation.tick / tick
        except BaseException:  # Cancelled or refused: nobody else holds this world.
            self.simulation.close()
            raise
        return self


def _allowance(recording: Recording) -> float:
    """The processor seconds a playback may use: many times what real play of this size needs."""
    layout, moving = recording.deal.layout, recording.deal.spec.speed.realtime
    work = 3 * len(recording.entries) + layout.width * layout.height + moving * recording.ticks / 2
    return 3 + work / 10_000


def replay_to_end(
    recording: Recording,
    saved: bytes | None = None,
    watch: Callable[[Playback, list[Event]], None] | None = None,
) -> Job[Playback]:
    """Run a recording to its end. Only a result that is computed this way is ever shown."""
    playback = yield from part(Playback.start(recording, saved), 0, 0.4)
    return (yield from part(playback.run_to_job(recording.ticks, watch), 0.4, 1))


def facts_of(recording: Recording) -> Job[dict[str, Any]]:
    spec = recording.deal.spec
    if spec.replays.analyze:
        outcome, more = yield from spec.replays.analyze(recording)
    else:
        outcome, more = (yield from outcome_of_replay(recording)), {}
    return {**outcome.fields(), **board_fields(spec, recording.deal.setup), **more}


def outcome_of_replay(
    recording: Recording, watch: Callable[[Playback, list[Event]], None] | None = None
) -> Job[Outcome]:
    with closing((yield from replay_to_end(recording, watch=watch)).simulation) as simulation:
        return outcome_of(simulation, recording.ms)
