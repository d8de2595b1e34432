"""The burst for a win and the shake for a loss."""

import math
from itertools import cycle, islice
from random import Random

from arcade import Texture

from systems.render.art import WHITE, Art, faded
from systems.render.batch import Batch

BURST_SECONDS = 1.1
SHAKE_SECONDS = 0.35
SPARKS = 42


def ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def shake(age: float, scale: float) -> int:
    """How far sideways the board is thrown, in pixels."""
    return round(7 * scale * max(0, 1 - age / SHAKE_SECONDS) * math.sin(age * 60))


def sparks(art: Art, scale: float) -> list[Texture]:
    sizes = [round(size * scale) for size in (14, 21, 28, 35)]
    return [art.sprite(f"ui/spark_{kind}", size, size) for size in sizes for kind in (1, 2, 3)]


def put_burst(batch: Batch, art: Art, x: float, y: float, age: float, scale: float) -> None:
    share = age / BURST_SECONDS
    rng = Random(1)  # The same sparks on every frame, so there is nothing to keep.
    for texture in islice(cycle(sparks(art, scale)), SPARKS):
        angle = rng.random() * math.tau
        reach = (50 + 230 * rng.random()) * scale * ease_out(share)
        size = texture.width
        batch.put(
            texture,
            round(x + reach * math.cos(angle) - size / 2),
            round(y + reach * math.sin(angle) + 90 * scale * share**2 - size / 2),
            faded(WHITE, 2.5 * (1 - share)),
        )
