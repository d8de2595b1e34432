"""A win's burst, a loss's shake, and pictures that linger where something happened."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from arcade import Texture

from components.events import EventKind
from components.grid import Point
from systems.render.art import WHITE, Art, faded
from systems.render.batch import Batch
from systems.render.rect import Rect

BURST_SECONDS = 1.1
SHAKE_SECONDS = 0.35
SPARKS = 42


def ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def overshoot(share: float) -> float:
    """From 0 to 1, by way of a little more than 1."""
    left = min(max(share, 0), 1) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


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
            angle=rng.uniform(-400, 400) * share,
        )


SECONDS = 0.45

Motion = Callable[[Rect, float], Rect]
"""Where a picture that began in a rectangle is, at a share of its time."""


def rise(rect: Rect, share: float) -> Rect:
    return rect.moved(0, -0.55 * rect.height * ease_out(share))


def wink(rect: Rect, share: float) -> Rect:
    """Small and above its cell, so that it is not taken for a thing on the board."""
    return rise(rect, share).moved(0, -0.4 * rect.height).inset(0.2 * rect.width)


def soar(rect: Rect, share: float) -> Rect:
    return rect.moved(0, -rect.height * (0.6 + ease_out(share)))


def burst(rect: Rect, share: float) -> Rect:
    return rect.inset(-0.4 * rect.width * ease_out(share))


def swing(rect: Rect, share: float) -> Rect:
    """Swing a picture open like a door, on a hinge at its left."""
    return rect.moved(0.12 * rect.width * share, 0).left_end(rect.width * (1 - ease_out(share)))


@dataclass
class Afterimage:
    texture: Callable[[int], Texture]
    """Makes the picture's texture, given the size of a cell."""
    cell: Point
    motion: Motion
    seconds: float = SECONDS
    age: float = 0


class Afterimages:
    def __init__(self) -> None:
        self.showing: list[Afterimage] = []

    def put(self, batch: Batch, size: int, seconds: float) -> None:
        """Age the pictures by `seconds` and put them in the batch. `size` is a cell's size."""
        for image in self.showing:
            image.age += seconds
        self.showing = [image for image in self.showing if image.age < image.seconds]
        for image in self.showing:
            texture, share = image.texture(size), image.age / image.seconds
            cell = Rect(image.cell[0] * size, image.cell[1] * size, size, size)
            x, y, width, height = image.motion(
                Rect(*cell.centre, 0, 0).inset(-texture.width / 2, -texture.height / 2), share
            )
            batch.put(texture, round(x), round(y), faded(WHITE, 2 - 2 * share), (width, height))


MOST_SPRAYS = 24
UNDERFOOT = (EventKind.STEP, EventKind.SLIDE, EventKind.STOMP, EventKind.SCURRY, EventKind.PUSH)
"""The kinds whose particles fly from a character's feet, and behind it."""


class Particles:
    """A spray from the cell of each event that the pack has a picture for in `particles/`."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self.flying: list[tuple[str, Point, float]] = []
        """Each spray's kind of event, its cell, and when it began."""

    def textures(self, kinds: Iterable[str], cell: int) -> Iterator[Texture]:
        for kind in (kind for kind in kinds if self._art.has(f"particles/{kind}")):
            for number in range(self._art.look.spray(kind).count):
                yield self._texture(kind, number, cell)

    def _texture(self, kind: str, number: int, cell: int) -> Texture:
        size = max(1, cell * self._art.look.spray(kind).size // 100)
        return self._art.sprite(self._art.varied(f"particles/{kind}", (number, 0)), size, size)

    def throw(self, kind: str, cell: Point, time: float) -> None:
        if self._art.has(f"particles/{kind}"):
            self.flying = [*self.flying, (kind, cell, time)][-MOST_SPRAYS:]

    def put(self, batch: Batch, cell: int, time: float, underfoot: bool) -> None:
        art = self._art
        self.flying = [
            each for each in self.flying if time - each[2] < art.look.spray(each[0]).ms / 1000
        ]
        for kind, (x, y), began in self.flying:
            if (kind in UNDERFOOT) != underfoot:
                continue
            # The same ones on every frame.
            spray, rng = (art.look.spray(kind), Random(began + x + 99 * y))
            share, size = 1000 * (time - began) / spray.ms, max(1, cell * spray.size // 100)
            for number in range(spray.count):
                angle, reach = rng.random() * math.tau, rng.uniform(0.4, 1) * ease_out(share)
                across = spray.reach * reach * math.cos(angle)
                down = spray.reach * reach * math.sin(angle) + spray.fall * share**2
                side = size * (1 - 0.7 * share**2)
                batch.put(
                    self._texture(kind, number, cell),
                    (x + 0.5 + across / 100) * cell - side / 2,
                    (y + 0.5 + 0.25 * underfoot + down / 100) * cell - side / 2,
                    faded(WHITE, 2.5 * (1 - share)),
                    (side, side),
                    rng.uniform(-240, 240) * share,
                )
