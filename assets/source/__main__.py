"""Write every shipped pack's pictures and sounds, and compile the translations.

Meadow's sounds are written only with `--sound`: they take minutes, and no two encodings match.
"""

import sys
from pathlib import Path

from assets.source import bevels, meadow, meadow_sound, outlines, sounds, themes, translations
from assets.source.meadow import cards
from assets.source.pictures import pictures
from assets.source.sketch import Sketch

PACKS = Path(__file__).resolve().parent.parent / "packs"


def write(pack: str, sketches: dict[str, Sketch], voice: sounds.Voice | None) -> None:
    """With no voice, the pack uses Midnight's sounds."""
    for name, sketch in sketches.items():
        path = PACKS / pack / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        sketch.image().save(path, optimize=True)
    for name, pen in cards.pictures().items():
        meadow.save(pen, PACKS / pack / name)
    for name, notes in sounds.SCORES.items():
        if voice:
            path = PACKS / pack / "sounds" / f"{name}.wav"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(sounds.render(notes, voice))


def main() -> None:
    meadow.write(PACKS / "meadow")
    if "--sound" in sys.argv:
        meadow_sound.write(PACKS / "meadow")
    write("midnight", pictures(themes.MIDNIGHT), sounds.bell)
    write("classic", pictures(themes.CLASSIC) | bevels.pictures(), sounds.reed)
    write("contrast", pictures(themes.CONTRAST), None)
    outlines.write(PACKS.parent / "outlines")
    translations.update()


if __name__ == "__main__":
    main()
