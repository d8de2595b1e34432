"""A replay from another program, and how it becomes a recording of ours."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.commands import Command, Entry
from components.common import TICKS_PER_SECOND
from game.core.deal import Deal
from game.core.layout import Layout
from game.core.recording import Recording


@dataclass(frozen=True)
class ForeignReplay:
    layout: Layout
    commands: Sequence[tuple[int, Command]]
    """Each with its time in milliseconds, from any start."""
    program: str
    player: str

    def recording(self, deal: Deal) -> Recording:
        """A command that is timed before the last one is taken to come with it."""
        first, entries, ms = self.commands[0][0] if self.commands else 0, [], 0
        for stated, command in self.commands:
            ms = max(ms, stated - first)
            entries.append(Entry(ms * TICKS_PER_SECOND // 1000, ms, command))
        return Recording(deal, entries, (ms + 1000) * TICKS_PER_SECOND // 1000, ms)
