"""The Meadow pack's effects and music, synthesised."""

from pathlib import Path

import soundfile

from assets.source.meadow_sound import effects, music
from assets.source.meadow_sound.instruments import RATE, Samples


def write(folder: Path) -> None:
    for name, parts in effects.scores().items():
        _save(effects.played(parts), folder / "sounds" / f"{name}.ogg", 0.4)
    for place, piece in music.PIECES.items():
        _save(music.played(piece), folder / "music" / f"{place}.ogg", 1)


def _save(samples: Samples, path: Path, squeeze: float) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1, compression_level=squeeze) as file:
        for start in range(0, len(samples), RATE):  # The encoder crashes on a minute at once.
            file.write(samples[start : start + RATE])
