"""The outlines that a board can take. Released seeds depend on them, so none may ever change."""

import re
from pathlib import Path

from assets.source.meadow.pen import (
    BOTH,
    WHITE,
    Pen,
    Shape,
    arch,
    box,
    joined,
    oval,
    polygon,
    round_about,
    rounded,
    star,
    thick,
    without,
)


def _mirrored(half: str) -> Shape:
    """A shape from the path of its right half."""
    return joined(half, re.sub(r"(-?\d+),", lambda found: f"{-int(found[1])},", half))


def _outlines() -> dict[str, Shape]:
    apple = _mirrored("M0,-22 C20,-36 44,-26 44,4 C44,30 26,54 12,50 Q6,47 0,47 Z")
    leaf = "M0,-34 Q4,-58 32,-54 Q28,-32 0,-34 Z"
    house = _mirrored("M0,-50 L52,0 L40,0 L40,46 L0,46 Z")
    fir = _mirrored("M0,-54 L24,-22 L14,-22 L36,6 L22,6 L46,36 L10,36 L10,52 L0,52 Z")
    cat = joined(oval(0, 12, 50, 38), _mirrored("M0,0 L12,-24 L42,-50 Q50,-20 50,12 Z"))
    cat = without(cat, joined(*(oval(side * 21, 5, 7, 9) for side in BOTH), "M-8,21 L8,21 L0,31 Z"))
    ears = _mirrored("M5,0 C-2,-30 8,-62 22,-62 C38,-62 36,-26 24,4 Z")
    rabbit = without(
        joined(oval(0, 22, 40, 31), ears),
        joined(*(oval(side * 16, 16, 5.5, 7) for side in BOTH), "M-7,30 L7,30 L0,39 Z"),
    )
    fish = joined(
        "M-52,0 C-34,-36 6,-34 28,-6 L52,-28 Q44,0 52,28 L28,6 C6,34 -34,36 -52,0 Z",
        "M-20,-22 Q-6,-42 14,-36 L8,-16 Z",
    )
    wings = _mirrored(
        "M0,-8 C12,-46 54,-52 52,-22 C51,-6 40,2 28,4 C52,18 42,48 24,44 Q8,40 0,14 Z"
    )
    butterfly = without(
        joined(wings, oval(0, 6, 8, 26)), joined(*(oval(side * 32, -21, 7) for side in BOTH))
    )
    rocket = _mirrored("M0,-58 Q26,-36 22,10 L38,30 L38,52 L16,36 L11,36 Q12,48 0,58 Z")
    dinosaur = joined(
        oval(4, 12, 29, 19),
        thick("M-14,8 Q-28,-4 -28,-32", 15),
        oval(-36, -36, 16, 9.5),
        "M24,0 Q44,12 58,-8 Q58,28 22,26 Z",
        *(box(x, 16, x + 14, 46, 3) for x in (-20, 12)),
    )
    return {
        "heart": _mirrored("M0,-24 C10,-52 52,-48 50,-14 C49,10 20,28 0,48 Z"),
        "star": rounded(star(52, 22), 2),
        "hexagon": polygon([round_about(50, (corner + 0.5) / 6) for corner in range(6)]),
        "apple": joined(apple, leaf, thick("M0,-20 L-3,-40", 9)),
        "house": without(joined(house, box(20, -44, 34, -10)), arch(0, 18, 50, 10)),
        "tree": fir,
        "cat": cat,
        "rabbit": rabbit,
        "fish": without(fish, oval(-30, -5, 5)),
        "butterfly": butterfly,
        "rocket": without(rocket, oval(0, -14, 8.5)),
        "dinosaur": dinosaur,
    }


def write(folder: Path) -> None:
    """Write each outline that has no file yet."""
    folder.mkdir(exist_ok=True)
    for name, shape in _outlines().items():
        if not (path := folder / f"{name}.png").exists():
            inside = Pen(140, zoom=3).fill(shape, WHITE).image().getchannel("A")
            inside = inside.point([0] * 128 + [255] * 128)
            inside.crop(inside.getbbox()).convert("1").save(path, optimize=True)
