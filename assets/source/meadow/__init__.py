"""The Meadow pack's pictures."""

from pathlib import Path

from assets.source.meadow import (
    boards,
    cards,
    characters,
    interface,
    maps,
    minefield,
    places,
    snakes,
    things,
)
from assets.source.meadow.pen import Drawing

LOSSY = ("background", "wall_joined", "emblem", "map", "logo", "banner", "banner_lost", "trophy")
"""The large pictures, which would be ten times the size as PNG."""
FEWER_SHADES = [round(shade / 5) * 5 for shade in range(256)] * 4
"""Too small a change to see, which takes a third off a PNG."""


def write(folder: Path) -> None:
    parts = (boards, cards, characters, interface, maps, minefield, places, snakes, things)
    for part in parts:
        for name, drawing in part.pictures().items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            save(drawing, folder / name)


def save(drawing: Drawing, path: Path) -> None:
    if isinstance(drawing, list):
        first, *others = (pen.image() for pen, _ms in drawing)
        lengths = [ms for _pen, ms in drawing]
        first.save(
            path.with_suffix(".webp"),
            save_all=True,
            append_images=others,
            duration=lengths,
            quality=86,
            alpha_quality=60,
            kmax=1,
        )
    elif path.match("ui/background"):  # The first frame waits for it, and JPEG is quickest to read.
        drawing.image().convert("RGB").save(path.with_suffix(".jpg"), quality=86, subsampling=0)
    elif path.name in LOSSY:
        drawing.image().save(path.with_suffix(".webp"), quality=80, alpha_quality=70, method=5)
    else:
        drawing.image().point(FEWER_SHADES).save(path.with_suffix(".png"), optimize=True)
