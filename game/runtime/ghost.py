"""The ghost that a player races: the cells of an earlier run on the board, and their times."""

from bisect import bisect_right

from msgspec import Struct

from components.common import Event
from components.grid import Cell
from game.core.jobs import Job
from game.runtime.playback import Playback
from game.runtime.recording import Recording

GLIDE_MS = 80


class Ghost(Struct):
    times: list[int]
    cells: list[Cell]

    def at(self, ms: int) -> tuple[float, float]:
        """The ghost's position at this time. It glides between two cells just before each step."""
        index = bisect_right(self.times, ms)
        if index == len(self.times):
            return self.cells[-1]
        (x, y), (next_x, next_y) = self.cells[index - 1], self.cells[index]
        if abs(next_x - x) + abs(next_y - y) > 1:  # A portal, or an undo.
            return x, y
        glide = min(GLIDE_MS, self.times[index] - self.times[index - 1])
        share = max(0, 1 - (self.times[index] - ms) / glide)
        return x + (next_x - x) * share, y + (next_y - y) * share


def ghost_of(recording: Recording) -> Job[Ghost | None]:
    whereabouts = recording.deal.spec.replays.ghost
    if whereabouts is None:
        return None
    playback = yield from Playback.start(recording)
    playback.simulation.enter()
    ghost = Ghost([0], [whereabouts()])

    def watch(playback: Playback, events: list[Event]) -> None:
        if events and whereabouts() != ghost.cells[-1]:
            ghost.times.append(max(playback.simulation.elapsed(), ghost.times[-1] + 1))
            ghost.cells.append(whereabouts())

    yield from playback.running_to(recording.ticks, watch)
    playback.simulation.close()
    return ghost
