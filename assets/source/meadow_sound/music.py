"""Meadow's music: four tunes, and the band that plays each of them in each place.

A tune has a verse and a bridge of eight bars. A bar is its chord and then eight half beats:
a step of the scale (`'` is an octave up), `-` to hold the last note, or `.` for a rest.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from assets.source.meadow_sound.instruments import (
    RATE,
    Instrument,
    Samples,
    bass,
    chime,
    flute,
    glide,
    hertz,
    in_a_room,
    mallet,
    noise,
    pad,
    string,
)

MAJOR, MINOR = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10)
LOUDNESS = 0.07
"""The root mean square of every piece."""

WELCOME = """
1: 3 - 5 - 1' - 5 3   | 5: 2 - 5 - 7 - - .   | 6: 6 - 1' - 3' - 1' 6 | 4: 6 - - 5 4 - - .
1: 3 - 5 - 1' - 2' 3' | 5: 2' - 7 - 5 - - .  | 4: 6 - 1' 6 4 - 2 -   | 1: 1 - - - . . . .
4: 6 - - 1' 6 - 4 -   | 5: 5 - - 7 2' - - .  | 3: 3' - 2' - 7 - 5 -  | 6: 6 - - - . . 3 5
4: 6 - - 1' 4' - 3' 2' | 1: 3' - - 1' 5 - - . | 2: 4 - 6 - 2' - 1' - | 5: 7 - 5 - 2 - - .
"""
TIPTOE = """
1: 1 . 3 . 5 - 3 .    | 6: 6 - 5 . 3 - - .   | 4: 4 . 6 . 1' - 6 .   | 5: 5 - - 6 5 - 2 .
1: 1 . 3 . 5 - 1' .   | 6: 3' - 1' . 6 - - . | 5: 5 - 7 - 2' - 7 -   | 1: 1' - - - . . . .
6: 3' - - 2' 1' - 6 - | 3: 7 - - 6 5 - 3 -   | 4: 4 - 6 - 1' - 2' -  | 1: 3' - - - . . 1' .
4: 1' - - 2' 6 - 4 -  | 6: 3 - 6 - 1' - - .  | 4: 6 - 5 - 4 - 3 -    | 5: 2 - - - 5 - - .
"""
PONDERING = """
1: 5 - - - 3 - - -    | 4: 4 - 6 - - - . .   | 1: 5 - - 3 1 - - -    | 5: 2 - - - . . . .
6: 3 - - - 6 - - -    | 4: 1' - 6 - - - . .  | 5: 5 - - 3 2 - - -    | 1: 1 - - - . . . .
2: 6 - - - 2' - - -   | 5: 7 - 5 - - - . .   | 1: 1' - - 2' 3' - - - | 6: 1' - 6 - - - . .
4: 6 - - - 1' - - -   | 1: 5 - 3 - - - . .   | 4: 4 - - 3 4 - 6 -    | 5: 5 - - - . . . .
"""
WRIGGLE = """
1: 1 3 5 . 6 5 . 3    | 1: 5 - . 3 2 1 . .   | 4: 4 6 1' . 2' 1' . 6 | 1: 5 - - . 3 . 5 .
6: 6 1' 3' . 2' 1' . 6 | 4: 1' - . 6 4 6 . . | 5: 5 . 7 . 2' . 7 5   | 1: 1' - - . . . . .
4: 1' . 1' 6 . 4 6 .  | 4: 1' 2' 1' 6 - - . . | 1: 5 . 5 3 . 1 3 .   | 1: 5 6 5 3 - - . .
4: 4 . 6 . 1' - 6 .   | 6: 3 . 6 . 1' - 6 .  | 4: 4 6 1' . 4' 3' 1' 6 | 5: 5 - 7 - 2' - . .
"""
RIPPLE, OFFBEAT, SPARSE = "1 5 8 10 8 5 8 5", ". . 8 10 . . 10 12", "1 . 5 . 10 . 5 ."
"""What is played under a tune, in steps up from each bar's chord."""


class Piece(NamedTuple):
    tune: str
    key: int
    """The MIDI note of the scale's first step."""
    tempo: int
    """Beats a minute. At 96 or fewer, a piece lasts a minute or more."""
    lead: Instrument
    answer: Instrument
    """`answer` takes the bridge, and doubles the last verse."""
    backing: Instrument = string
    pattern: str = RIPPLE
    scale: tuple[int, ...] = MAJOR
    drums: float = 0
    swing: float = 0


PIECES = {
    "menu": Piece(WELCOME, 67, 88, mallet, flute),
    "mines": Piece(PONDERING, 65, 76, chime, mallet, pattern=SPARSE),
    "maze": Piece(TIPTOE, 65, 90, string, flute, mallet, SPARSE),
    "maze_glacier": Piece(TIPTOE, 74, 78, chime, chime, chime, SPARSE),
    "maze_junction": Piece(TIPTOE, 67, 96, flute, mallet, mallet, OFFBEAT, drums=1, swing=0.25),
    "maze_keep": Piece(TIPTOE, 62, 82, flute, string, scale=MINOR),
    "maze_labyrinth": Piece(TIPTOE, 64, 86, string, flute, string, SPARSE, MINOR, drums=0.9),
    "maze_harbour": Piece(TIPTOE, 69, 92, mallet, flute, string, OFFBEAT, drums=0.5, swing=0.33),
    "maze_temple": Piece(TIPTOE, 67, 84, flute, chime, mallet, scale=MINOR, drums=0.7),
    "maze_citadel": Piece(TIPTOE, 70, 80, chime, flute),
    "snake": Piece(WRIGGLE, 67, 96, mallet, string, pattern=OFFBEAT, drums=0.8, swing=0.28),
    "snake_burrow": Piece(WRIGGLE, 57, 86, mallet, chime, mallet, SPARSE, MINOR, 0.6, 0.28),
    "snake_larder": Piece(WRIGGLE, 69, 92, string, chime, mallet, OFFBEAT, drums=0.5, swing=0.33),
    "snake_arena": Piece(WRIGGLE, 62, 96, flute, mallet, drums=1.4),
}
"""By place. The garden and the orchard have their game's usual piece."""


class _Note(NamedTuple):
    half_beat: int
    level: float
    samples: Samples


def _held(marks: list[str]) -> Iterator[tuple[int, int, int]]:
    """Each note of a bar: its half beat, its step from 0, and how many half beats it lasts."""
    for place, mark in enumerate(marks):
        if mark not in "-.":
            ends = (n for n in range(place + 1, len(marks)) if marks[n] != "-")
            yield (
                place,
                int(mark.rstrip("'")) - 1 + 7 * mark.count("'"),
                next(ends, len(marks)) - place,
            )


def _bar(piece: Piece, bar: str, part: int) -> Iterator[_Note]:
    """`part` is 0 for the first verse, 1 for the bridge and 2 for the last verse."""
    chord_mark, *marks = bar.split()
    chord, half = int(chord_mark[0]) - 1, 30 / piece.tempo
    low = chord - 7 * (chord > 2)

    def pitch(step: int) -> float:
        return hertz(piece.key + 12 * (step // 7) + piece.scale[step % 7])

    for place, step, length in _held(marks):
        lead = piece.answer if part == 1 else piece.lead
        yield _Note(place, 1, lead(pitch(step), length * half))
        if part == 2 and length > 1:
            yield _Note(place, 0.3, piece.answer(pitch(step - 7), length * half))
    for place, step, _length in _held(piece.pattern.split()):
        yield _Note(place, 0.3, piece.backing(pitch(low + step - 7), half * 1.2))
    for place, step in ((0, 0), (4, 4 * (low < 0))):
        yield _Note(place, 0.6, bass(pitch(low + step - 7 * (1 + (piece.key > 63))), half * 3))
    for step in (0, 2, 4) if part else ():
        yield _Note(0, 0.08, pad(pitch(low + step), half * 8))
    for place in range(8) if piece.drums else ():
        yield _Note(place, piece.drums * (0.07, 0.04)[place % 2], noise(6000, 0.05, 0.006))
        if place % 4 == 0:
            yield _Note(place, piece.drums * 0.3, glide(120, 0.14, 55))


def played(piece: Piece) -> Samples:
    """Verse, bridge and verse. What rings on past the end is heard at the start."""
    bars = [bar for line in piece.tune.strip().splitlines() for bar in line.split("|")]
    bars += bars[:8]
    half, rng = RATE * 30 / piece.tempo, Random(1)
    mix = np.zeros(round(8 * len(bars) * half))
    for number, bar in enumerate(bars):
        for place, level, samples in _bar(piece, bar, number // 8):
            start = (8 * number + place + piece.swing * (place % 2)) * half + rng.uniform(0, 300)
            where = (round(start) + np.arange(len(samples))) % len(mix)
            touch = level * rng.uniform(0.85, 1) * (0.85 if place % 2 else 1)
            mix[where] += touch * samples
    heard = in_a_room(mix, 1.6, 0.3)
    return np.asarray(heard * LOUDNESS / np.sqrt(np.mean(heard**2)))
