"""Playing a pack's sounds by name."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from components.common import Event
from game.packs.sounds import blocks
from game.ui.sound.mixer import Mixer
from game.ui.sound.speaker import Speaker

SHORTEST_GAP = 0.045
"""The least seconds between two of the same sound, so that a run of steps does not buzz."""


class Audio:
    def __init__(self, sound: Callable[[str], bytes | None]) -> None:
        """`sound` gives the samples for a name, if the pack in use has any."""
        self.mixer = Mixer()
        self._speaker = Speaker(self.mixer)
        self._sound = sound
        self._played: dict[str, float] = {}
        self._music: bytes | None = None

    def set_volume(self, effects: float, music: float) -> None:
        self.mixer.effects_gain = effects**2  # Nearer to how loudness is heard.
        self.mixer.music_gain = music**2

    def loop(self, music: bytes | None) -> None:
        """Fade to this file, unless it is playing already. At no volume it is not even decoded."""
        if (music := music if self.mixer.music_gain else None) != self._music:
            self._music = music
            self.mixer.loop(partial(blocks, music) if music else None)
            self._speaker.wake()

    def play(self, name: str) -> None:
        now = time.monotonic()
        if not self.mixer.effects_gain or now - self._played.get(name, 0) < SHORTEST_GAP:
            return
        self._played[name] = now
        if samples := self._sound(name):
            self.mixer.play(samples)
            self._speaker.wake()

    def play_events(self, events: Iterable[Event], speed: float) -> None:
        """Play each kind of event's sound once; or none, at a speed where it would be noise."""
        for kind in dict.fromkeys(event.kind for event in events if speed <= 2):
            self.play(kind)

    def close(self) -> None:
        self._speaker.close()
