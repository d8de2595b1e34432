"""What one run through a recording gives: a timeline to seek in, or a ghost to race."""

from bisect import bisect_left, bisect_right
from typing import Self

from msgspec import Struct

from components.common import Event
from components.grid import Cell
from components.grids import Grid
from game.core.jobs import Job, part
from game.runtime import checkpoint
from game.runtime.outcome import Outcome, outcome_of
from game.runtime.playback import Playback, replay_to_end
from game.runtime.recording import Recording

BUSY_TICKS_APART = 500
MOST_CHECKPOINTS = 100


class Timeline:
    """Checkpoints and stopping points of a recording, for seeking."""

    outcome: Outcome

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._moments = [0]
        """The ticks just after something happened, which is where single stepping stops."""
        self._checkpoints: list[tuple[int, bytes | None]] = [(0, None)]
        layout = recording.deal.layout
        self._apart = max(BUSY_TICKS_APART, layout.width * layout.height // 2)
        self._busy = 0

    @classmethod
    def of(cls, recording: Recording) -> Job[Self]:
        timeline = cls(recording)
        playback = yield from replay_to_end(recording, watch=timeline._watch)
        timeline.outcome = outcome_of(playback.simulation, recording.ms)
        playback.simulation.close()
        return timeline

    def _watch(self, playback: Playback, events: list[Event]) -> None:
        simulation = playback.simulation
        if any(event.cells for event in events):
            self._moments.append(simulation.tick)
        if simulation.busy - self._busy >= self._apart and (saved := checkpoint.take(simulation)):
            self._busy = simulation.busy
            self._checkpoints.append((simulation.tick, saved))
            if len(self._checkpoints) > MOST_CHECKPOINTS:
                del self._checkpoints[1::2]
                self._apart *= 2

    def seek(self, tick: int) -> Job[Playback]:
        nearest = bisect_right(self._checkpoints, tick, key=lambda saved: saved[0]) - 1
        playback = yield from part(
            Playback.start(self.recording, self._checkpoints[nearest][1]), 0, 0.5
        )
        return (yield from part(playback.run_to_job(tick), 0.5, 1))

    def after(self, tick: int) -> int:
        index = bisect_right(self._moments, tick)
        return self._moments[index] if index < len(self._moments) else self.recording.ticks

    def before(self, tick: int) -> int:
        """The moment before the one that is showing at this tick."""
        showing = self._moments[bisect_right(self._moments, tick) - 1]
        return self._moments[max(0, bisect_left(self._moments, showing) - 1)]


GLIDE_MS = 80


class Ghost(Struct):
    times: list[int]
    cells: list[Cell]

    def at(self, ms: int, grid: Grid) -> tuple[float, float]:
        """The ghost's position at this time. It glides between two cells just before each step."""
        index = bisect_right(self.times, ms)
        if index == len(self.times):
            return grid.place(self.cells[-1])
        cells = self.cells[index - 1], self.cells[index]
        (x, y), (next_x, next_y) = map(grid.place, cells)
        if not grid.are_neighbours(*cells):  # A portal, or an undo.
            return x, y
        glide = min(GLIDE_MS, self.times[index] - self.times[index - 1])
        share = max(0, 1 - (self.times[index] - ms) / glide)
        return x + (next_x - x) * share, y + (next_y - y) * share


def ghost_of(recording: Recording) -> Job[Ghost | None]:
    player_cell = recording.deal.spec.replays.ghost
    if player_cell is None:
        return None
    playback = yield from Playback.start(recording)
    playback.simulation.enter()
    ghost = Ghost([0], [player_cell()])

    def watch(playback: Playback, events: list[Event]) -> None:
        if events and player_cell() != ghost.cells[-1]:
            ghost.times.append(max(playback.simulation.elapsed(), ghost.times[-1] + 1))
            ghost.cells.append(player_cell())

    yield from playback.run_to_job(recording.ticks, watch)
    playback.simulation.close()
    return ghost
