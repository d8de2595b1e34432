"""Pictures that linger for a moment where something happened: a key taken, a door swinging open."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import Texture

from components.grid import Cell
from systems.render.art import WHITE, faded
from systems.render.batch import Batch
from systems.render.effects import ease_out
from systems.render.rect import Rect

SECONDS = 0.45

Motion = Callable[[Rect, float], Rect]
"""Where a picture that began in a rectangle is, at a share of its time."""


def rise(rect: Rect, share: float) -> Rect:
    return rect.moved(0, -0.55 * rect.height * ease_out(share))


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
    cell: Cell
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
