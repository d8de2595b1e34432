"""Write every shipped pack's pictures and sounds, and compile the translations."""

from pathlib import Path

from assets.source import midnight, sounds, translations

PACKS = Path(__file__).resolve().parent.parent / "packs"


def main() -> None:
    for name, sketch in midnight.pictures().items():
        path = PACKS / "midnight" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        sketch.image().save(path, optimize=True)
    for name, notes in sounds.SCORES.items():
        path = PACKS / "midnight" / "sounds" / f"{name}.wav"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(sounds.render(notes, sounds.bell))
    translations.update()


if __name__ == "__main__":
    main()
