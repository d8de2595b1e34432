"""The pictures at a printed maze's two ends: someone, and what they want. Each can be coloured in.

A picture fills a square from -1 to 1.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.grid import Point
from game.core.paper import INK, PAPER, Stroke, oval
from game.core.words import N_

LINE = 0.07
GREY = "#d4d4d4"
BOTH = (-1, 1)


class Story(NamedTuple):
    words: str
    hero: Sequence[Stroke]
    prize: Sequence[Stroke]


def _shape(points: list[Point], fill: str = PAPER) -> list[Stroke]:
    return [(points, 0, fill), ([*points, points[0]], LINE, INK)]


def _dot(x: float, y: float, across: float, down: float = 0) -> Stroke:
    return oval(x, y, across, down or across), 0, INK


def _line(*points: Point) -> Stroke:
    return list(points), 0.8 * LINE, INK


def _smile(y: float, width: float) -> Stroke:
    return _line(*oval(0, y, width, 0.7 * width)[2:11])


def _mouse() -> Iterator[Stroke]:
    for side in BOTH:
        yield from _shape(oval(side * 0.56, -0.48, 0.4, 0.4))
        yield oval(side * 0.58, -0.5, 0.22, 0.22), 0, GREY
    yield from _shape([(x * (1 - 0.5 * max(0, y - 0.2)), y) for x, y in oval(0, 0.26, 0.62, 0.62)])
    for side in BOTH:
        yield _dot(side * 0.24, 0.12, 0.075, 0.1)
        yield _line((side * 0.26, 0.52), (side * 0.92, 0.38))
        yield _line((side * 0.26, 0.6), (side * 0.88, 0.74))
    yield _dot(0, 0.55, 0.12, 0.095)


def _cheese() -> Iterator[Stroke]:
    yield from _shape([(-0.94, -0.05), (0.35, -0.72), (0.72, -0.48), (0.94, -0.12)], GREY)
    yield from _shape([(-0.94, -0.05), (0.94, -0.12), (0.94, 0.66), (-0.94, 0.72)])
    for x, y, size in ((-0.52, 0.36, 0.16), (0.06, 0.2, 0.11), (0.54, 0.36, 0.18)):
        yield from _shape(oval(x, y, size, size), GREY)


def _rabbit() -> Iterator[Stroke]:
    for side in BOTH:
        yield from _shape(oval(side * 0.3, -0.44, 0.2, 0.52, side * 12))
        yield oval(side * 0.31, -0.48, 0.07, 0.32, side * 12), 0, GREY
    yield from _shape(oval(0, 0.42, 0.62, 0.53))
    for side in BOTH:
        yield _dot(side * 0.25, 0.28, 0.07, 0.09)
        yield _line((side * 0.36, 0.54), (side * 0.86, 0.48))
    yield _dot(0, 0.48, 0.09, 0.07)
    yield _smile(0.6, 0.2)


def _carrot() -> Iterator[Stroke]:
    for x, y, turn in ((0.28, -0.62, 5), (0.66, -0.26, 85), (0.58, -0.56, 45)):
        yield from _shape(oval(x, y, 0.13, 0.33, turn), GREY)
    yield from _shape([(-0.9, 0.9), *oval(0.12, -0.1, 0.38, 0.26, 45)[11:], (0.36, 0.22)])
    yield _line((-0.28, -0.08), (-0.1, 0.08))
    yield _line((-0.04, 0.44), (-0.2, 0.3))
    yield _line((-0.56, 0.36), (-0.45, 0.46))


def _bee() -> Iterator[Stroke]:
    for x, turn in ((-0.36, -25), (0.08, 15)):
        yield from _shape(oval(x, -0.5, 0.24, 0.4, turn), GREY)
    yield [(-0.98, 0.26), (-0.7, 0.12), (-0.7, 0.4)], 0, INK
    yield from _shape(body := oval(0.06, 0.26, 0.82, 0.56))
    for first in (5, 8):
        yield [*body[first + 1 : first + 3], *body[22 - first : 24 - first]], 0, INK
    yield _dot(0.5, 0.12, 0.075, 0.095)
    yield _line(*oval(0.52, 0.36, 0.2, 0.16)[2:10])
    yield _line((0.52, -0.2), (0.62, -0.48), (0.78, -0.56))


def _flower() -> Iterator[Stroke]:
    yield [(0, 0.2), (0, 0.96)], 1.5 * LINE, INK
    for side in BOTH:
        yield from _shape(oval(side * 0.3, 0.7, 0.3, 0.12, side * -30), GREY)
    for x, y in oval(0, -0.28, 0.42, 0.42)[:24:4]:
        yield from _shape(oval(x, y, 0.25, 0.25))
    yield from _shape(oval(0, -0.28, 0.25, 0.25), GREY)


def _dog() -> Iterator[Stroke]:
    yield from _shape(oval(0, -0.02, 0.62, 0.72))
    for side in BOTH:
        yield from _shape(oval(side * 0.68, -0.16, 0.22, 0.54, side * -14), GREY)
        yield _dot(side * 0.23, -0.2, 0.075, 0.1)
    yield from _shape(oval(0, 0.68, 0.15, 0.24), GREY)
    for side in BOTH:
        yield from _shape(oval(side * 0.2, 0.38, 0.22, 0.21))
    yield _dot(0, 0.18, 0.17, 0.125)


def _bone() -> Iterator[Stroke]:
    ends = [
        oval(side * x, side * y, 0.23, 0.23)
        for side in BOTH
        for x, y in ((0.72, -0.28), (0.48, -0.6))
    ]
    parts = [*ends, [(-0.68, 0.31), (0.5, -0.57), (0.68, -0.31), (-0.5, 0.57)]]
    yield from (([*part, part[0]], 2 * LINE, INK) for part in parts)
    yield from ((part, 0, PAPER) for part in parts)


STORIES = (
    Story(N_("Help the mouse find the cheese."), [*_mouse()], [*_cheese()]),
    Story(N_("Help the rabbit find the carrot."), [*_rabbit()], [*_carrot()]),
    Story(N_("Help the bee find the flower."), [*_bee()], [*_flower()]),
    Story(N_("Help the dog find the bone."), [*_dog()], [*_bone()]),
)


def placed(picture: Sequence[Stroke], at: Point, side: float) -> list[Stroke]:
    """A picture of this size, with its middle at a point."""
    half = side / 2
    return [
        ([(at[0] + x * half, at[1] + y * half) for x, y in points], weight * half, colour)
        for points, weight, colour in picture
    ]
