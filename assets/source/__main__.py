"""Write every shipped pack's pictures."""

from pathlib import Path

from assets.source import midnight

PACKS = Path(__file__).resolve().parent.parent / "packs"


def main() -> None:
    for name, sketch in midnight.pictures().items():
        path = PACKS / "midnight" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        sketch.image().save(path, optimize=True)


if __name__ == "__main__":
    main()
