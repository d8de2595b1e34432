"""The mouse pointer's path. It is kept beside a recording's commands, and no rule ever sees it."""

import struct
import zlib
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, chain
from operator import sub
from typing import NamedTuple, Self

from game.core.errors import GridcadeError
from game.core.words import _

MOST_POINTS = 500_000
FURTHEST = 2**29
CLOSEST_MS = 8
"""Points closer in time than this are merged, since a mouse may report 1,000 times a second."""


class TrackPoint(NamedTuple):
    ms: int
    sent: int
    """How many commands were sent before this point."""
    x: float
    y: float
    """`x` and `y` are in cells from the board's top left. The point may be off the board."""


@dataclass
class Track:
    unit: int = 64
    """Positions are stored as whole numbers, with this many units to a cell."""
    values: "array[int]" = field(default_factory=lambda: array("i"))
    """Four numbers for each point. A tuple for each would keep the garbage collector busy."""

    def __len__(self) -> int:
        return len(self.values) // 4

    def __getitem__(self, index: int) -> TrackPoint:
        ms, sent, x, y = self.values[4 * index : 4 * index + 4 or None]
        return TrackPoint(ms, sent, x / self.unit, y / self.unit)

    def __iter__(self) -> Iterator[TrackPoint]:
        return map(self.__getitem__, range(len(self)))

    def add(self, ms: int, sent: int, x: int, y: int) -> None:
        if len(self.values) < 4 * MOST_POINTS and max(ms, abs(x), abs(y)) < FURTHEST:
            self.values.extend((ms, sent, x, y))

    def follow(self, point: TrackPoint) -> None:
        """Add a point. Of points that come close together in time, only the last is kept."""
        if len(self) > 1 and self[-1].sent == point.sent and self[-1].ms - self[-2].ms < CLOSEST_MS:
            del self.values[-4:]
        self.add(point.ms, point.sent, round(point.x * self.unit), round(point.y * self.unit))

    def part(self, start: int = 0, end: int | None = None) -> Self:
        return type(self)(self.unit, self.values[4 * start : None if end is None else 4 * end])

    def until(self, ms: int) -> int:
        """How many points there are by a time."""
        return bisect_right(range(len(self)), ms, key=lambda index: self.values[4 * index])

    def before(self, entry: int) -> int:
        """How many points there are before a command, by its index."""
        return bisect_right(range(len(self)), entry, key=lambda index: self.values[4 * index + 1])

    def encode(self) -> bytes:
        """Compress the track. The changes between points are small, and pack well by column."""
        columns = [self.values[column::4] for column in range(4)]
        changes = [*chain(*(map(sub, values, chain([0], values)) for values in columns))]
        return zlib.compress(struct.pack(f"<{1 + len(changes)}i", self.unit, *changes))

    @classmethod
    def decode(cls, content: bytes) -> Self:
        try:
            packed = zlib.decompressobj().decompress(content, 16 * MOST_POINTS + 5)
            unit, *changes = struct.unpack(f"<{len(packed) // 16 * 4 + 1}i", packed)
            values, count = array("i", changes), len(changes) // 4
            for column in range(4):
                values[column::4] = array("i", accumulate(changes[column * count :][:count]))
            if unit > 0 and max(map(abs, values), default=0) < FURTHEST:
                return cls(unit, values)
        except (zlib.error, struct.error, OverflowError):
            pass
        raise GridcadeError(_("damaged: the pointer's path cannot be read"))
