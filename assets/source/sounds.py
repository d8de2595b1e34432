"""Short, soft sounds, synthesised."""

import io
import math
import struct
import wave
from collections.abc import Callable
from random import Random
from typing import NamedTuple

RATE = 22050
Voice = Callable[[float], float]
"""A wave's height at a phase, in turns."""


class Note(NamedTuple):
    pitch: float
    """In hertz; 0 is a puff of noise."""
    seconds: float
    loudness: float
    start: float = 0
    glide: float = 1
    """The pitch at its end, as a multiple."""


def bell(phase: float) -> float:
    return 0.85 * math.sin(math.tau * phase) + 0.15 * math.sin(2 * math.tau * phase)


def reed(phase: float) -> float:
    """The first few harmonics of a square wave: a beep with the edge taken off."""
    return sum(math.sin(math.tau * phase * n) / n for n in (1, 3, 5)) * 0.7


def _rising(*pitches: float, gap: float, seconds: float, loudness: float) -> list[Note]:
    return [Note(pitch, seconds, loudness, gap * n) for n, pitch in enumerate(pitches)]


SCORES = {
    "step": [Note(440, 0.035, 0.12, glide=1.15)],
    "bump": [Note(150, 0.08, 0.3, glide=0.7)],
    "reveal": [Note(660, 0.05, 0.22, glide=1.25)],
    "spread": _rising(784, 988, 1319, gap=0.035, seconds=0.11, loudness=0.13),
    "flag": _rising(587, 880, gap=0.04, seconds=0.07, loudness=0.22),
    "unflag": _rising(880, 587, gap=0.04, seconds=0.06, loudness=0.17),
    "nudge": _rising(392, 392, gap=0.1, seconds=0.07, loudness=0.22),
    "undo": [Note(620, 0.1, 0.2, glide=0.6)],
    "eat": [Note(520, 0.07, 0.28, glide=1.5), Note(1047, 0.1, 0.16, 0.05)],
    "win": _rising(523, 659, 784, 1047, gap=0.085, seconds=0.42, loudness=0.24),
    "lose": [Note(0, 0.3, 0.5), Note(220, 0.45, 0.36, glide=0.35)],
    "slide": [Note(0, 0.2, 0.16), Note(1175, 0.2, 0.06, glide=1.5)],
    "warp": [Note(330, 0.12, 0.2, glide=3), Note(1320, 0.14, 0.14, 0.09, glide=0.6)],
    "key": _rising(1568, 2093, 1760, gap=0.045, seconds=0.1, loudness=0.13),
    "locked": _rising(196, 185, gap=0.07, seconds=0.05, loudness=0.3),
    "unlock": [Note(1400, 0.025, 0.2), Note(262, 0.22, 0.22, 0.05, glide=1.5)],
    "lift": _rising(294, 370, 440, 587, gap=0.04, seconds=0.06, loudness=0.18),
    "drop": [Note(440, 0.08, 0.16, glide=0.5), Note(110, 0.09, 0.36, 0.08)],
    "barred": [Note(277, 0.05, 0.22), Note(831, 0.04, 0.08)],
    "stomp": [Note(98, 0.11, 0.5, glide=0.6), Note(0, 0.05, 0.2)],
    "wait": _rising(660, 494, gap=0.07, seconds=0.03, loudness=0.14),
    "balk": [Note(311, 0.12, 0.22, glide=0.8)],
    "out": [Note(0, 0.18, 0.4), Note(330, 0.25, 0.25, glide=0.5)],
    "build": [Note(131, 0.09, 0.36, glide=0.8), Note(0, 0.04, 0.25)],
    "reverse": [Note(880, 0.1, 0.18, 0.06, glide=0.5), Note(440, 0.12, 0.18, 0.16, glide=2)],
    "poison": _rising(370, 311, 247, gap=0.07, seconds=0.13, loudness=0.26),
    "scurry": [Note(2349, 0.03, 0.06, glide=1.2)],
    "push": [Note(0, 0.08, 0.22), Note(175, 0.06, 0.14)],
    "smash": [Note(0, 0.16, 0.55), Note(587, 0.05, 0.18, glide=0.6)],
    "glint": _rising(2093, 2637, gap=0.06, seconds=0.14, loudness=0.1),
    "golden": _rising(1047, 1319, 1568, 2093, gap=0.04, seconds=0.2, loudness=0.17),
    "offer": _rising(523, 784, gap=0.1, seconds=0.3, loudness=0.2),
    "twist": _rising(659, 831, 988, gap=0.05, seconds=0.16, loudness=0.2),
    "boon": _rising(1319, 1760, gap=0.04, seconds=0.08, loudness=0.1),
    "dig": [Note(0, 0.12, 0.3), *_rising(392, 523, 659, gap=0.08, seconds=0.14, loudness=0.2)],
    "stage": [Note(784, 0.35, 0.22, glide=0.3), Note(523, 0.3, 0.2, 0.35)],
    "shed": [Note(0, 0.18, 0.4), Note(262, 0.3, 0.24, 0.1, glide=1.5)],
    "skin": _rising(659, 880, 1109, 1319, gap=0.06, seconds=0.16, loudness=0.16),
    "trap": [Note(110, 0.3, 0.45, glide=0.6), Note(784, 0.3, 0.2, 0.2)],
    "record": _rising(784, 988, 1175, 1568, 1976, gap=0.06, seconds=0.25, loudness=0.17),
    "snort": [Note(0, 0.07, 0.25), Note(0, 0.16, 0.3, 0.09)],
    "against": [Note(240, 0.06, 0.2, glide=0.8)],
    "star": [Note(1047, 0.2, 0.2)],
    "hint": _rising(880, 1319, gap=0.08, seconds=0.14, loudness=0.13),
    "draw": [Note(494, 0.035, 0.12, glide=0.8)],
    "focus": [Note(880, 0.025, 0.08)],
    "select": [Note(698, 0.06, 0.17, glide=1.2)],
}


def render(notes: list[Note], voice: Voice) -> bytes:
    """A WAV file."""
    samples = [0.0] * round(RATE * max(note.start + note.seconds for note in notes) + 1)
    rng = Random(1)
    for note in notes:
        phase = rumble = 0.0
        count = int(RATE * note.seconds)
        for index in range(count):
            share = index / count
            phase += note.pitch * note.glide**share / RATE
            rumble += (2 * rng.random() - 1 - rumble) * 0.12
            swell = min(1, index / (0.004 * RATE)) * (1 - share) ** 2.5
            height = voice(phase) if note.pitch else 2 * rumble
            samples[int(RATE * note.start) + index] += height * swell * note.loudness
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(32767 * math.tanh(s))) for s in samples))
    return content.getvalue()
