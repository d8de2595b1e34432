"""Playing the pack's sounds. With no sound device, nothing."""

import io
import time
from collections.abc import Callable, Iterable

import pyglet
from pyglet.media import StaticSource

from components.common import Event

RETRY_SECONDS = 2.0
SHORTEST_GAP = 0.045
"""Between two of the same sound, so that a run of steps patters and does not buzz."""


class Audio:
    def __init__(self, sound: Callable[[str], bytes | None]) -> None:
        """`sound` gives the WAV file for an event, if it has one."""
        self.volume = 0.0
        self._sound = sound
        self._sources: dict[str, StaticSource | None] = {}
        self._played: dict[str, float] = {}
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        self._failed = -RETRY_SECONDS
        self._working = "Silent" not in type(driver).__name__

    def play(self, name: str) -> None:
        now = time.monotonic()
        if not (self._working and self.volume) or now - self._played.get(name, 0) < SHORTEST_GAP:
            return
        if now - self._failed < RETRY_SECONDS:
            return
        self._played[name] = now
        try:
            if source := self._source(name):
                player = source.play()
                player.volume = self.volume**2  # Nearer to how loudness is heard.
        except Exception:  # A device that has gone away must not end the game, and may come back.
            self._failed = now

    def play_events(self, events: Iterable[Event], speed: float) -> None:
        """Each kind once; and none at a speed where they would only be noise."""
        for kind in dict.fromkeys(event.kind for event in events if speed <= 2):
            self.play(kind)

    def _source(self, name: str) -> StaticSource | None:
        if name not in self._sources:
            content = self._sound(name)
            self._sources[name] = (
                StaticSource(pyglet.media.load("sound.wav", io.BytesIO(content)))
                if content
                else None
            )
        return self._sources[name]
