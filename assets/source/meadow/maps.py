"""The land that each world's path winds over on the map: its outline, ground and landmarks."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from assets.source.meadow import countryside, indoors, journey, jungle, landscape, seaside
from assets.source.meadow.boards import tuft
from assets.source.meadow.landscape import Prop
from assets.source.meadow.pen import (
    BOTH,
    CREAM,
    LEAF,
    PINK,
    PURPLE,
    RED,
    Pen,
    Shape,
    box,
    darker,
    joined,
    lighter,
    moved,
    oval,
    polygon,
    round_about,
    rounded,
    star,
)

SQUARE = box(-420, -268, 420, 250, 26)
PATH_HEIGHT = 492
"""The path's rows share this much of the height. Landmarks stand between them."""


def _ragged(seed: int, corners: int, rounding: float) -> Shape:
    """A rough oblong."""
    rng, points = Random(seed), []
    for corner in range(corners):
        x, y = round_about(1, corner / corners)
        reach = rng.uniform(0.93, 1) / (x**6 + y**6) ** (1 / 6)
        points.append((x * reach * (436 - rounding), y * reach * (278 - rounding) - 10))
    return rounded(polygon(points), rounding)


def _puffy(radius: float) -> Shape:
    puffs = [
        oval(x, side * (262 - radius) - 10, radius * 1.3, radius)
        for x in range(-330, 331, 110)
        for side in BOTH
    ]
    puffs += (
        oval(side * (432 - radius), y, radius, radius * 1.2)
        for y in (-150, -55, 40, 135)
        for side in BOTH
    )
    return joined(box(-385, -235, 385, 215, 60), *puffs)


def _battlements() -> Shape:
    teeth = (box(x - 22, -274, x + 22, -240, 4) for x in range(-315, 316, 70))
    return joined(
        box(-412, -252, 412, 244, 8),
        *teeth,
        *(oval(x * 386, y, 50) for x in BOTH for y in (-222, 204)),
    )


def _scatter(pen: Pen, prop: Prop, count: int, size: float = 1) -> None:
    rng = Random(count)
    for _ in range(count):
        with pen.at(rng.uniform(-420, 420), rng.uniform(-260, 250), size * rng.uniform(0.7, 1.1)):
            prop(pen)


def _lawn(pen: Pen, ground: str, shape: Shape) -> None:
    for x in range(-420, 420, 140):
        pen.fill(box(x, -280, x + 70, 260), "#ffffff1c")
    _scatter(pen, landscape.flower, 26, 0.7)
    pen.line(shape, darker(LEAF, 0.3), 40).line(shape, LEAF, 32)


def _grass(pen: Pen, ground: str, shape: Shape) -> None:
    _scatter(pen, lambda pen: tuft(pen, darker(ground, 0.16)), 70)
    _scatter(pen, landscape.flower, 14, 0.7)


def _floe(pen: Pen, ground: str, shape: Shape) -> None:
    for x, y, size in ((-150, -85, 1), (190, 82, 1.2), (-270, 90, 0.6)):
        with pen.at(x, y, size):
            pen.fill(joined(oval(0, 0, 90, 26), oval(40, 12, 64, 22)), "#9edcf8")
            pen.shine("M-40,6 L-20,-8 M30,14 L46,2", 3)
    pen.line(
        "M-430,-40 L-380,-20 L-360,10 M430,-130 L385,-110 L380,-80 M60,250 L74,222", "#b4cdf2", 4
    )


def _sidings(pen: Pen, ground: str, shape: Shape) -> None:
    for y in (-62, 104):
        with pen.at(size=0.5):
            journey.track(pen, 0, 2 * y, 0)


def _decking(pen: Pen, ground: str, shape: Shape) -> None:
    for row, y in enumerate(range(-280, 260, 36)):
        joints = " ".join(f"M{x},{y} L{x},{y + 36}" for x in range(row % 3 * 90 - 420, 420, 270))
        pen.line(f"M-430,{y} L430,{y} {joints}", darker(ground, 0.14), 2.5)
    pen.line(shape, darker(ground, 0.35), 20)


def _flagstones(pen: Pen, ground: str, shape: Shape) -> None:
    for row, y in enumerate(range(-280, 260, 54)):
        for x in range(-480 + row % 2 * 45, 440, 90):
            pen.fill(
                box(x + 2, y + 2, x + 88, y + 52, 7), lighter(ground, 0.1 + (x + y) % 7 * 0.03)
            )
    pen.line(shape, darker(ground, 0.3), 34).line(shape, lighter(ground, 0.3), 27)


def _mosaic(pen: Pen, ground: str, shape: Shape) -> None:
    for reach in range(60, 420, 50):
        pen.line(box(-reach, -reach * 0.6 - 10, reach, reach * 0.6 - 10), darker(ground, 0.04), 16)
    pen.line(shape, "#b5402f", 52)
    for x in range(-400, 400, 25):
        for y in (-255, 237):
            with pen.at(x, y):
                pen.line("M0,6 L0,-6 L16,-6 L16,0 M0,6 L25,6", CREAM, 2.6)


def _night_cloud(pen: Pen, ground: str, shape: Shape) -> None:
    _scatter(
        pen, lambda pen: pen.line("M-34,0 Q-20,-26 2,-10 Q20,-24 36,0", darker(ground, 0.1), 4), 16
    )
    _scatter(pen, lambda pen: pen.fill(star(9, 3, 4), "#ffd24a"), 30)


def _beach(pen: Pen, ground: str, shape: Shape) -> None:
    _scatter(pen, lambda pen: pen.flat(rounded(star(9, 4), 1), "#ff8f6b", 1), 12)
    _scatter(pen, lambda pen: pen.fill(oval(0, 0, 5, 3), darker(ground, 0.1)), 60)
    pen.line(shape, "#fff6dc", 26)


def _cave(pen: Pen, ground: str, shape: Shape) -> None:
    _scatter(pen, lambda pen: pen.fill(oval(0, 0, 12, 7), darker(ground, 0.12)), 60)
    pen.line(shape, "#3a2226", 46, 14)


def _tablecloth(pen: Pen, ground: str, shape: Shape) -> None:
    for along in range(-420, 420, 84):
        pen.fill(box(along, -280, along + 42, 260), "#ee5a5030").fill(
            box(-430, along, 430, along + 42), "#ee5a5030"
        )


def _ring(pen: Pen, ground: str, shape: Shape) -> None:
    _scatter(pen, lambda pen: pen.line("M-22,0 Q0,-8 22,0", darker(ground, 0.1), 3), 40)
    pen.line(shape, darker(RED, 0.45), 44).line(shape, "#c9463f", 36).line(shape, CREAM, 10)


class Land(NamedTuple):
    shape: Shape
    ground: str
    surface: Callable[[Pen, str, Shape], None]
    rows: int
    """How many rows the world's path has."""
    landmarks: tuple[Prop, ...]


def _lands() -> dict[str, Land]:
    roses, dull = partial(landscape.bush, blossom=PINK), partial(indoors.mushrooms, glow=0)
    jam, tree = partial(indoors.jar, colour=PURPLE), landscape.apple_tree
    return {
        "maze": Land(
            box(-425, -270, 425, 250, 90),
            "#a8e072",
            _lawn,
            4,
            (countryside.topiary, roses, countryside.fountain, countryside.tulips),
        ),
        "maze/glacier": Land(
            _ragged(3, 17, 6),
            "#f4faff",
            _floe,
            3,
            (journey.fir, journey.penguin, journey.igloo, journey.fir),
        ),
        "maze/junction": Land(
            SQUARE,
            "#ddd48e",
            _sidings,
            3,
            (journey.signal, journey.engine, journey.station, journey.signpost),
        ),
        "maze/keep": Land(
            _battlements(),
            "#aaa4b8",
            _flagstones,
            3,
            (journey.tower, journey.barrel, journey.chest),
        ),
        "maze/labyrinth": Land(
            SQUARE,
            "#fbe3b4",
            _mosaic,
            3,
            (journey.column, journey.amphora, journey.horns, journey.cypress),
        ),
        "maze/harbour": Land(
            SQUARE,
            "#e6bd8a",
            _decking,
            3,
            (seaside.crates, seaside.gull, seaside.crane, seaside.anchor),
        ),
        "maze/temple": Land(
            _ragged(4, 15, 50),
            "#8fd06a",
            _grass,
            3,
            (jungle.idol, jungle.fern, jungle.pyramid, jungle.fern),
        ),
        "maze/citadel": Land(_puffy(62), "#ece6ff", _night_cloud, 3, (journey.spires,)),
        "maze/islands": Land(
            _ragged(6, 15, 60),
            seaside.SAND,
            _beach,
            3,
            (seaside.palm, seaside.lighthouse, seaside.palm, landscape.rock),
        ),
        "snake": Land(
            _ragged(8, 13, 70),
            "#a8e072",
            _grass,
            3,
            (tree, countryside.basket, tree, countryside.barn),
        ),
        "snake/burrow": Land(
            _ragged(5, 19, 40),
            "#c79662",
            _cave,
            3,
            (dull, indoors.crystals, landscape.rock, indoors.worm),
        ),
        "snake/larder": Land(
            SQUARE, "#fff8ec", _tablecloth, 3, (jam, indoors.cheese, indoors.loaf, indoors.bottle)
        ),
        "snake/arena": Land(
            box(-430, -270, 430, 250, 220), "#f3d498", _ring, 2, (indoors.brazier, indoors.shield)
        ),
    }


def _drawn(land: Land) -> Pen:
    pen, top = Pen(900, 600, 1.2), land.shape
    pen.fill(moved(top, 0, 30), "#1c143070", 6)
    pen.flat(joined(top, moved(top, 0, 11), moved(top, 0, 22)), darker(land.ground, 0.3), 4)
    with pen.fill(top, land.ground).inside(top):
        land.surface(pen, land.ground, top)
    size, number = min(1.1, 2.45 / land.rows), 0
    for row in range(1, land.rows):
        foot = PATH_HEIGHT * (row / land.rows - 0.5) + 42 * size
        for x in (-190, 10, 190):  # The path turns down at the sides.
            landscape.plant(
                pen, (land.landmarks[number % len(land.landmarks)], x - 22 * (row % 2), foot, size)
            )
            number += 1
    return pen


def pictures() -> dict[str, Pen]:
    return {f"{folder}/map": _drawn(land) for folder, land in _lands().items()}
