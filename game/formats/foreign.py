"""A replay from another program, and how it becomes a recording of ours."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, field

from components.commands import Command, Entry
from components.common import TICKS_PER_SECOND
from game.core.layout import Layout
from game.runtime.deal import Deal
from game.runtime.recording import Recording
from game.runtime.track import Track

OURS = "Gridcade"
TAG = "imported "
"""The prefix of an imported deal's tag, before the program's name. See also `player_of`."""


def program_of(tag: str) -> str:
    """The program named in an imported game's tag. Empty for a game that was played here."""
    return tag.removeprefix(TAG) if tag.startswith(TAG) else ""


def player_of(deal: Deal) -> str:
    """The player of another program's game, kept as the deal's name since its board has none."""
    return deal.name if program_of(deal.tag) not in ("", OURS) else ""


class ForeignReplay(Struct, frozen=True):
    layout: Layout
    commands: Sequence[tuple[int, Command]]
    """The commands in order, each after its time in milliseconds."""
    program: str
    player: str
    track: Track = field(default_factory=Track)
    options: Mapping[str, Any] = {}
    """The Gridcade options that come nearest to how the replay's board was made."""
    ended: datetime | None = None
    may_be_cut: bool = False
    """Whether the file may be truncated unnoticed, so that only a finished game is accepted."""

    def recording(self, deal: Deal) -> Recording:
        entries = [Entry(ms * TICKS_PER_SECOND // 1000, ms, sent) for ms, sent in self.commands]
        ms = entries[-1].ms if entries else 0
        ticks = (ms + 1000) * TICKS_PER_SECOND // 1000
        ended = self.ended.astimezone().isoformat(timespec="seconds") if self.ended else ""
        return Recording(deal, entries, ticks, ms, self.track, self.player, ended)
