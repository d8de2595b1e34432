"""The instruments that Meadow's effects and music are played on, and the room that they are in.

Each takes a pitch in hertz and a length in seconds, and gives samples that peak at about 1.
"""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]


def hertz(note: float) -> float:
    """The pitch of a MIDI note: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(samples: Samples, attack: float = 0.003, release: float = 0.02) -> Samples:
    """Ease a sound in and out, so that neither end clicks."""
    times = np.arange(len(samples)) / RATE
    ends = np.minimum(times / attack, times[::-1] / release).clip(0, 1)
    return np.asarray(samples * ends / np.abs(samples).max())


def _ringing(
    pitch: float, seconds: float, partials: Iterable[tuple[float, float, float]]
) -> Samples:
    """Something struck. Each partial is a multiple of the pitch, a strength and a time to fade."""
    times = _times(seconds)
    waves = [
        strength * np.sin(2 * np.pi * pitch * multiple * times) * np.exp(-times / fade)
        for multiple, strength, fade in partials
        if pitch * multiple < 12_000
    ]
    return _shaped(np.sum(waves, axis=0), release=min(0.12, seconds / 3))


def string(pitch: float, seconds: float) -> Samples:
    """A string plucked a fifth of the way along. Its higher partials fade sooner."""
    partials = ((n, np.sin(n * np.pi / 5) / n**1.5, 0.7 / n**0.9) for n in range(1, 12))
    return _ringing(pitch, seconds + 0.35, partials)


def mallet(pitch: float, seconds: float) -> Samples:
    """A wooden bar."""
    partials = ((1, 1, min(0.3, seconds)), (4, 0.3, 0.05), (9.8, 0.08, 0.012))
    return _ringing(pitch, min(seconds, 0.4) * 2.2, partials)


def chime(pitch: float, seconds: float) -> Samples:
    """The tooth of a music box."""
    fade = min(0.6, seconds)
    partials = ((1, 1, fade), (2, 0.22, fade / 2), (3.01, 0.1, fade / 3), (5.4, 0.09, 0.04))
    return _ringing(pitch, fade * 3, partials)


def flute(pitch: float, seconds: float) -> Samples:
    times = _times(seconds + 0.08)
    waver = 0.004 * np.sin(2 * np.pi * 5 * times) * np.minimum(times / 0.4, 1)
    phase = 2 * np.pi * pitch * np.cumsum(1 + waver) / RATE
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase)
    return 0.55 * _shaped(tone * np.exp(-times / 2), 0.045, 0.12)


def bass(pitch: float, seconds: float) -> Samples:
    return _ringing(pitch, seconds + 0.1, ((1, 1, 0.7), (2, 0.45, 0.35), (3, 0.16, 0.18)))


def pad(pitch: float, seconds: float) -> Samples:
    """Two soft voices, a little apart."""
    phase = 2 * np.pi * pitch * _times(seconds + 0.5)
    voices = [np.sin(n * apart * phase) / n**2 for n in (1, 2, 3) for apart in (0.998, 1.002)]
    return _shaped(np.sum(voices, axis=0), 0.5, 0.7)


def noise(pitch: float, seconds: float, attack: float = 0.002) -> Samples:
    """A rush of air about an octave wide. Low, it is a thud; high, a rustle."""
    times = _times(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).standard_normal(len(times)))
    octaves = np.log2(np.fft.rfftfreq(len(times), 1 / RATE).clip(1) / pitch)
    rush = np.fft.irfft(spectrum * np.exp(-(octaves**2) * 1.2), len(times))
    return _shaped(rush * np.exp(-3.5 * times / seconds), attack, seconds / 4)


def glide(pitch: float, seconds: float, to: float, buzz: float = 0.15) -> Samples:
    """A tone that slides from one pitch to another: a pop, a boing or a drum."""
    times = _times(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * (to / pitch) ** (times / seconds)) / RATE
    tone = np.sin(phase) + buzz * np.sum([np.sin(n * phase) / n for n in (2, 3, 4, 5)], axis=0)
    return _shaped(tone * np.exp(-2.8 * times / seconds), release=seconds / 4)


def in_a_room(samples: Samples, seconds: float, share: float) -> Samples:
    """Add echoes that die away over some seconds. Those past the end come round to the start."""
    times = _times(seconds)[: len(samples)]
    echoes = np.random.default_rng(0).standard_normal(len(times)) * np.exp(-6 * times / seconds)
    echoes[: RATE // 70] = 0
    spectrum = np.fft.rfft(echoes / np.linalg.norm(echoes), len(samples))
    spectrum /= 1 + (np.fft.rfftfreq(len(samples), 1 / RATE) / 3500) ** 2
    return np.asarray(samples + share * np.fft.irfft(np.fft.rfft(samples) * spectrum, len(samples)))
