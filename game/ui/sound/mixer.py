"""Adding effects and music together into one stream of samples."""

import audioop
import threading
from collections.abc import Callable, Iterable, Iterator

from game.packs.sounds import FRAME_BYTES, RATE, SAMPLE_BYTES

MOST_EFFECTS = 16
"""The most effects that play at once. One more takes the place of the oldest."""
FADE_SECONDS = 1.5
FADE_STEP = 64 * FRAME_BYTES
"""A fade holds its level for this many bytes at a time, which is too short to hear as steps."""

Track = Callable[[], Iterable[bytes]]
"""Gives a piece of music from its start, a block of samples at a time."""


class Voice:
    """One sound that is being played."""

    def __init__(self, blocks: Iterable[bytes], level: float = 1) -> None:
        self.level = level
        self.target = 1.0
        """The level that the voice is fading toward."""
        self.is_over = False
        self._blocks, self._left = iter(blocks), b""

    def read(self, size: int) -> bytes:
        """The sound's next `size` bytes, filled out with silence once it has ended."""
        while len(self._left) < size and not self.is_over:
            block = next(self._blocks, b"")
            self._left, self.is_over = self._left + block, not block
        samples, self._left = self._left[:size].ljust(size, b"\0"), self._left[size:]
        if self.level == self.target == 1:
            return samples
        steps = (samples[at : at + FADE_STEP] for at in range(0, size, FADE_STEP))
        return b"".join(map(self._faded, steps))

    def _faded(self, samples: bytes) -> bytes:
        most = len(samples) / (FADE_SECONDS * RATE * FRAME_BYTES)
        self.level = min(max(self.target, self.level - most), self.level + most)
        self.is_over |= self.level == 0
        return audioop.mul(samples, SAMPLE_BYTES, self.level)


class Mixer:
    """The game adds sounds on one thread, and the sound device reads the mix on another."""

    def __init__(self) -> None:
        self.effects_gain = self.music_gain = 1.0
        self._effects: list[Voice] = []
        self._music: list[Voice] = []
        self._lock = threading.Lock()

    @property
    def is_silent(self) -> bool:
        return not (self._effects or self._music)

    def play(self, samples: bytes) -> None:
        with self._lock:
            self._effects = [*self._effects, Voice([samples])][-MOST_EFFECTS:]

    def loop(self, track: Track | None) -> None:
        """Fade the music out while this track fades in. It then repeats with no gap."""
        with self._lock:
            for voice in self._music:
                voice.target = 0
            if track:
                self._music.append(Voice(_repeated(track), level=0))

    def drop_effects(self) -> None:
        """Discard the waiting effects when there is no device, so that they are not heard late."""
        with self._lock:
            self._effects, self._music = [], [voice for voice in self._music if voice.target]

    def read(self, frames: int) -> bytes:
        mix = bytes(frames * FRAME_BYTES)
        with self._lock:
            for voices, gain in (
                (self._effects, self.effects_gain),
                (self._music, self.music_gain),
            ):
                for voice in voices:
                    samples = audioop.mul(voice.read(len(mix)), SAMPLE_BYTES, gain)
                    mix = audioop.add(mix, samples, SAMPLE_BYTES)
                voices[:] = [voice for voice in voices if not voice.is_over]
        return mix


def _repeated(track: Track) -> Iterator[bytes]:
    has_samples = True
    while has_samples:
        has_samples = False
        for block in track():
            has_samples = True
            yield block
