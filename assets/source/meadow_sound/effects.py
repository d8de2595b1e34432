"""Meadow's sound effects. Most are a knock for body, a rush of air, and a note."""

import numpy as np

from assets.source.meadow_sound.instruments import (
    RATE,
    Instrument,
    Samples,
    chime,
    flute,
    glide,
    hertz,
    in_a_room,
    mallet,
    noise,
    string,
)

Part = tuple[float, float, Samples]
"""When a sound starts, in seconds, and how loud it is."""
ROOM_SECONDS = 0.12


def _run(
    play: Instrument, notes: tuple[int, ...], gap: float, seconds: float, level: float
) -> list[Part]:
    return [(gap * place, level, play(hertz(note), seconds)) for place, note in enumerate(notes)]


def _after(seconds: float, parts: list[Part]) -> list[Part]:
    return [(start + seconds, level, samples) for start, level, samples in parts]


def _knock(pitch: float, level: float, start: float = 0) -> list[Part]:
    body = glide(pitch * 1.5, 0.11, pitch * 0.7)
    return [(start, level, body), (start, level * 0.45, noise(pitch * 6, 0.04))]


def _crunch(level: float) -> list[Part]:
    grains = ((0, 2600), (0.022, 1700), (0.05, 3300))
    return [(start, level, noise(pitch, 0.045)) for start, pitch in grains]


def _fanfare() -> list[Part]:
    chord = [(0.36, 0.14, string(hertz(note), 0.7)) for note in (48, 60, 64, 67)]
    return [
        *_run(mallet, (67, 72, 76, 79), 0.09, 0.16, 0.3),
        *chord,
        (0.36, 0.26, chime(hertz(84), 0.4)),
    ]


def scores() -> dict[str, list[Part]]:
    return {
        # Walking.
        "step": [(0, 0.16, glide(330, 0.05, 200)), (0, 0.07, noise(1900, 0.05))],
        "bump": [*_knock(130, 0.42), (0.02, 0.12, glide(260, 0.16, 170, 0.5))],
        "slide": [(0, 0.2, noise(4200, 0.3, 0.04)), (0, 0.07, glide(1300, 0.26, 2000, 0))],
        "warp": [
            (0, 0.22, glide(260, 0.16, 1100)),
            *_after(0.1, _run(chime, (91, 86, 83), 0.04, 0.06, 0.12)),
        ],
        "wait": [*_knock(620, 0.14), *_knock(470, 0.14, 0.11)],
        "undo": [(0, 0.22, glide(760, 0.12, 380)), (0, 0.07, noise(1500, 0.12, 0.05))],
        "key": _run(chime, (91, 96, 93, 100), 0.04, 0.07, 0.16),
        "locked": [*_knock(190, 0.3), *_knock(170, 0.3, 0.08), (0, 0.08, chime(1270, 0.03))],
        "unlock": [
            *_knock(700, 0.2),
            (0.06, 0.14, glide(170, 0.24, 330, 1)),
            *_knock(120, 0.3, 0.27),
        ],
        "lift": [
            *(part for n in range(4) for part in _knock(420 + 70 * n, 0.14, 0.05 * n)),
            *_after(0.2, _run(chime, (79, 86), 0.05, 0.1, 0.14)),
        ],
        "drop": [(0, 0.12, glide(520, 0.1, 200)), *_knock(110, 0.4, 0.09)],
        "barred": [*_knock(300, 0.2), (0, 0.08, chime(930, 0.05))],
        "against": _knock(240, 0.22),
        "nudge": _run(mallet, (67, 67), 0.11, 0.07, 0.28),
        # The Minotaur.
        "stomp": [(0, 0.6, glide(120, 0.17, 45, 0.5)), (0, 0.25, noise(320, 0.12))],
        "snort": [
            (0, 0.3, noise(650, 0.1, 0.01)),
            (0.1, 0.34, noise(480, 0.24, 0.02)),
            (0.08, 0.2, glide(95, 0.26, 70, 1.6)),
        ],
        "balk": [(0, 0.2, glide(520, 0.14, 700)), (0.1, 0.18, glide(560, 0.16, 380))],
        # Digging.
        "reveal": [(0, 0.3, glide(380, 0.07, 820)), (0, 0.13, noise(1300, 0.07))],
        "spread": [
            (0, 0.14, noise(3000, 0.3, 0.04)),
            *_run(mallet, (72, 76, 79, 84), 0.04, 0.08, 0.18),
        ],
        "flag": [*_knock(210, 0.3), (0.03, 0.2, string(hertz(79), 0.02))],
        "unflag": [(0, 0.22, glide(300, 0.08, 620)), (0.02, 0.08, noise(2400, 0.08))],
        # Snake.
        "eat": [
            *_crunch(0.2),
            (0, 0.22, glide(240, 0.08, 480)),
            (0.03, 0.32, mallet(hertz(72), 0.14)),
        ],
        "golden": [*_crunch(0.18), *_run(chime, (84, 88, 91, 96, 100), 0.045, 0.16, 0.17)],
        "glint": _run(chime, (96, 103), 0.07, 0.12, 0.11),
        "poison": [*_crunch(0.16), *_run(flute, (66, 63, 59), 0.08, 0.08, 0.5)],
        "scurry": [
            (0, 0.06, glide(2400, 0.035, 3100, 0)),
            (0.045, 0.05, glide(2600, 0.03, 3300, 0)),
        ],
        "boon": _run(chime, (88, 95), 0.04, 0.07, 0.1),
        "dig": [
            (0, 0.25, noise(380, 0.22, 0.02)),
            *_after(0.12, _run(mallet, (67, 72, 76), 0.08, 0.12, 0.26)),
        ],
        "stage": [
            (0, 0.22, glide(900, 0.4, 220)),
            *_after(0.4, _run(chime, (72, 79, 84), 0.07, 0.2, 0.18)),
        ],
        "shed": [
            *_knock(130, 0.42),
            (0.05, 0.2, noise(2400, 0.25, 0.02)),
            (0.15, 0.16, glide(260, 0.25, 520)),
        ],
        "skin": _run(chime, (76, 81, 85, 88), 0.06, 0.14, 0.16),
        "trap": [
            *_knock(100, 0.45),
            *_after(0.12, _run(mallet, (72, 76, 79, 84), 0.07, 0.16, 0.26)),
        ],
        "push": [(0, 0.24, noise(420, 0.13, 0.01)), *_knock(160, 0.14)],
        "smash": [
            *_crunch(0.32),
            *_knock(170, 0.4),
            *_knock(420, 0.16, 0.09),
            *_knock(540, 0.1, 0.16),
        ],
        "build": [*_knock(90, 0.5), (0, 0.2, noise(700, 0.14))],
        "reverse": [(0.05, 0.17, glide(880, 0.1, 440)), (0.14, 0.17, glide(440, 0.12, 880))],
        "out": [
            *_knock(120, 0.45),
            (0, 0.25, noise(900, 0.2)),
            (0.04, 0.18, glide(500, 0.3, 180, 0.4)),
        ],
        "offer": _run(string, (72, 79, 84), 0.08, 0.25, 0.24),
        "twist": [
            (0, 0.1, noise(3500, 0.2, 0.06)),
            *_run(mallet, (76, 79, 83, 88), 0.05, 0.1, 0.22),
        ],
        # Endings.
        "win": _fanfare(),
        "lose": [
            (0, 0.55, glide(130, 0.4, 38, 0.5)),
            (0, 0.36, noise(380, 0.55)),
            *_after(0.25, _run(string, (64, 60, 55), 0.16, 0.2, 0.22)),
        ],
        "record": _run(chime, (79, 84, 88, 91, 96, 91, 96), 0.065, 0.2, 0.17),
        "star": [(0, 0.26, chime(hertz(84), 0.15)), *_knock(260, 0.16)],
        # The interface.
        "focus": [(0, 0.12, mallet(hertz(84), 0.025))],
        "select": [(0, 0.2, glide(420, 0.05, 700)), (0.03, 0.16, mallet(hertz(84), 0.06))],
        "hint": _run(chime, (81, 88), 0.08, 0.1, 0.16),
        "draw": [(0, 0.14, glide(520, 0.045, 340)), (0, 0.07, noise(2800, 0.04))],
    }


def played(parts: list[Part]) -> Samples:
    length = max(round(start * RATE) + len(samples) for start, _level, samples in parts)
    mix = np.zeros(length + round(ROOM_SECONDS * RATE))
    for start, level, samples in parts:
        first = round(start * RATE)
        mix[first : first + len(samples)] += level * samples
    return np.asarray(0.8 * np.tanh(1.4 * in_a_room(mix, ROOM_SECONDS, 0.2)))
