"""Playing a pack's sounds by name."""

import audioop
import random
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from components.common import Event
from components.events import EventKind
from game.packs.sounds import CHANNELS, FRAME_BYTES, RATE, SAMPLE_BYTES, blocks
from game.ui.sound.mixer import Mixer
from game.ui.sound.speaker import Speaker

SHORTEST_GAP = 0.045
"""The least seconds between two of the same sound, so that a run of steps does not buzz."""


SCALE = (0, 2, 4, 7, 9, 12, 14, 16)
"""The semitones by which a sound rises, step by step: a scale in which no note is wrong."""
WAVERS = (-0.6, -0.3, 0.3, 0.6)
"""The semitones by which a short sound may be off its pitch, so that repeats do not tire."""
SHORT = 0.6 * RATE * FRAME_BYTES


@lru_cache(64)
def _at_pitch(samples: bytes, semitones: float) -> bytes:
    rate = round(RATE * 2 ** (semitones / 12), -1)
    return audioop.ratecv(samples, SAMPLE_BYTES, CHANNELS, int(rate), RATE, None)[0]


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

    def play(self, name: str, rise: int = 0) -> None:
        """`rise` is the sound's place in a rising run, from 1; or 0 if it is in none."""
        now = time.monotonic()
        if not self.mixer.effects_gain or now - self._played.get(name, 0) < SHORTEST_GAP:
            return
        self._played[name] = now
        if samples := self._sound(name):
            if rise:
                samples = _at_pitch(samples, SCALE[min(rise, len(SCALE)) - 1])
            elif len(samples) < SHORT:
                samples = _at_pitch(samples, random.choice(WAVERS))
            self.mixer.play(samples)
            self._speaker.wake()

    def preparing(self) -> Iterator[object]:
        """Decode the sounds of events, one at each step, so that play does not wait for them."""
        for kind in EventKind if self.mixer.effects_gain else ():
            yield self._sound(kind)
        if eat := self._sound(EventKind.EAT):
            yield from (_at_pitch(eat, semitones) for semitones in SCALE)

    def play_events(self, events: Iterable[Event], speed: float, combo: int = 0) -> None:
        """Play each kind of event's sound once; or none, at a speed where it would be noise."""
        for kind in dict.fromkeys(event.kind for event in events if speed <= 2):
            self.play(kind, combo * (kind == EventKind.EAT))

    def close(self) -> None:
        self._speaker.close()
