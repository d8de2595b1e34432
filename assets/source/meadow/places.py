"""Each place's background, its emblem on the map, and what drifts through its air."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from assets.source.meadow import countryside, indoors, journey, jungle, landscape, seaside
from assets.source.meadow.landscape import HEIGHT, WIDTH, Prop
from assets.source.meadow.pen import (
    BLUE,
    BOTH,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    WHITE,
    Drawing,
    Frames,
    Pen,
    box,
    darker,
    joined,
    lighter,
    oval,
    star,
)

Mote = Callable[[], Drawing]


def _small() -> Pen:
    return Pen(zoom=0.96)


def _butterfly(colour: str) -> Frames:
    def beat(spread: float) -> Pen:
        pen = _small()
        for side in BOTH:
            with pen.at(turn=20), pen.at(side=side * spread):
                pen.flat(joined(oval(22, -12, 20, 21), oval(16, 17, 14)), colour, 3)
                pen.fill(oval(25, -14, 7), WHITE)
        with pen.at(turn=20):
            return pen.fill(box(-4, -22, 4, 24, 4), INK)

    return [(beat(spread), 90) for spread in (1, 0.65, 0.3, 0.65)]


def _leaf(colour: str) -> Pen:
    return _small().flat("M-36,20 Q-26,-36 36,-22 Q30,32 -36,20 Z", colour, 2.5)


def _spark(colour: str) -> Pen:
    return _small().glow(0, 0, 50, colour).fill(oval(0, 0, 11), lighter(colour, 0.7))


def _flake() -> Pen:
    return (
        _small()
        .line(star(34, 14, 6), "#9db9ee", 16)
        .line(star(34, 14, 6), WHITE, 10)
        .fill(star(34, 14, 6), WHITE)
    )


def _steam() -> Pen:
    return _small().fill(
        joined(oval(-16, 8, 20), oval(16, 8, 20), oval(0, -10, 22)), "#ffffff90", 3
    )


def _confetti(colour: str) -> Pen:
    return _small().fill("M-30,-24 L34,-10 L28,22 L-36,10 Z", colour)


def _jam(pen: Pen) -> None:
    landscape.plant(pen, (indoors.jar, -18, -4, 1.25), (indoors.cheese, 22, 8, 0.7))


class Place(NamedTuple):
    paint: Prop
    motes: tuple[Mote, ...]
    emblem: Prop | None = None
    ground: str = ""
    """The colour of the island that the emblem stands on."""


_BUTTERFLIES = tuple(partial(_butterfly, colour) for colour in (GOLD, PINK, "#8fd0ff"))
_PETALS = (partial(_leaf, "#ffe3ee"), partial(_leaf, "#b9e670"))
PLACES = {
    "ui": Place(countryside.home, _BUTTERFLIES),
    "mines": Place(countryside.minefield, (partial(_spark, "#ffffffb0"),)),
    "maze": Place(countryside.garden, _BUTTERFLIES, countryside.fountain, "#9fdd68"),
    "maze/glacier": Place(journey.glacier, (_flake,), journey.fir, "#f1f8ff"),
    "maze/junction": Place(journey.junction, (_steam,), journey.engine, "#d9cd82"),
    "maze/keep": Place(journey.keep, (partial(_spark, ORANGE),), journey.tower, "#b9b2bd"),
    "maze/labyrinth": Place(
        journey.labyrinth, (partial(_leaf, "#8fae5a"),), journey.horns, "#f6d9a4"
    ),
    "maze/harbour": Place(
        seaside.harbour, (partial(_spark, "#ffffffb0"),), seaside.crates, "#dba874"
    ),
    "maze/temple": Place(jungle.temple, _BUTTERFLIES[:2], jungle.pyramid, "#74c25e"),
    "maze/citadel": Place(
        journey.citadel, (partial(_spark, "#ffe9a0"),), journey.spires, "#f6cfe6"
    ),
    "maze/islands": Place(seaside.sea, (partial(_spark, "#ffffffb0"),), seaside.palm, seaside.SAND),
    "snake": Place(countryside.orchard, _PETALS, landscape.apple_tree, "#9fdd68"),
    "snake/burrow": Place(
        indoors.burrow, (partial(_spark, "#d8ff6a"),), partial(indoors.mushrooms, glow=0), "#b98552"
    ),
    "snake/larder": Place(indoors.larder, (partial(_spark, "#fffbe8c0"),), _jam, "#fbeed6"),
    "snake/arena": Place(
        indoors.arena,
        tuple(partial(_confetti, c) for c in (RED, GOLD, BLUE)),
        indoors.shield,
        "#e8bc78",
    ),
}
"""By folder. The garden and the orchard have their game's usual look."""


def _island(emblem: Prop, ground: str) -> Pen:
    pen = Pen(140, zoom=2)
    pen.shadow(56, 52).flat(
        joined(oval(0, 34, 56, 20), oval(0, 43, 50, 19)), darker(ground, 0.3), 2.4
    )
    pen.fill(oval(0, 34, 56, 20), (lighter(ground), ground))
    with pen.at(0, 38, 0.9):
        emblem(pen)
    return pen


def pictures() -> dict[str, Drawing]:
    art: dict[str, Drawing] = {}
    for folder, place in PLACES.items():
        art[f"{folder}/background"] = pen = Pen(WIDTH, HEIGHT, 1.5).from_the_corner(WIDTH, HEIGHT)
        place.paint(pen)
        for number, mote in enumerate(place.motes, 1):
            art[f"{folder}/drift" + f"_v{number}" * (number > 1)] = mote()
        if place.emblem:
            art[f"{folder}/emblem"] = _island(place.emblem, place.ground)
    return art
