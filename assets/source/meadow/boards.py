"""Each world's floor, walls and frame. A floor is light and quiet, and a wall has height."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from assets.source.meadow.pen import (
    BARK,
    BOTH,
    LEAF,
    WHITE,
    WOOD,
    Pen,
    Shape,
    box,
    clear,
    darker,
    joined,
    lighter,
    mix,
    moved,
    oval,
    rounded,
    star,
    thick,
    without,
)
from components.grid import DIRECTIONS, STEP

CELL = box(-50, -50, 50, 50)
Detail = Callable[[Pen, str], object]
"""Draws a pattern in the square round the origin, to suit the colour beneath."""


def tuft(pen: Pen, colour: str) -> None:
    pen.line("M-5,0 Q-6,-6 -11,-10 M0,0 L0,-14 M5,0 Q6,-6 11,-10", colour, 3.2)


def _grass(pen: Pen, floor: str) -> None:
    tuft(pen, darker(floor, 0.1))


def _pebbles(pen: Pen, floor: str) -> None:
    pen.fill(oval(0, 0, 5, 3.4), darker(floor, 0.07)).fill(oval(10, 6, 3, 2), darker(floor, 0.07))


def _crack(pen: Pen, floor: str) -> None:
    pen.line("M-10,-4 L-2,0 L0,7 M-2,0 L8,-3", darker(floor, 0.09), 2)


def _drift(pen: Pen, floor: str) -> None:
    pen.line("M-12,2 Q-4,-5 4,2 M2,9 Q8,4 14,9", darker(floor, 0.07), 2.6)


def _slab(pen: Pen, floor: str) -> None:
    pen.fill(CELL, darker(floor, 0.06)).fill(box(-47, -47, 47, 47, 9), floor)


def _planks(pen: Pen, floor: str) -> None:
    pen.line("M-50,-17 L50,-17 M-50,17 L50,17", darker(floor, 0.06), 2)


def _mosaic(pen: Pen, floor: str) -> None:
    spiral = "M-26,26 L-26,-26 L26,-26 L26,26 L-9,26 L-9,-9 L9,-9 L9,9"
    pen.line(spiral, darker(floor, 0.028), 6)


def _inlay(pen: Pen, floor: str) -> None:
    pen.fill(star(48, 34, 4), lighter(floor, 0.4)).fill(star(13, 4, 4), darker(floor, 0.05))


def _leaves(pen: Pen, top: str) -> None:
    rng = Random(3)
    for _ in range(46):
        x, y, colour = rng.uniform(-45, 45), rng.uniform(-45, 45), rng.choice(BOTH)
        pen.fill(oval(x, y, 4.6, 3.4), lighter(top, 0.24) if colour > 0 else darker(top, 0.09))
    for x, y in ((-28, 2), (3, 30), (30, -3), (-2, -27), (0, 0)):
        pen.fill(oval(x, y, 4.6, 3.4), lighter(top, 0.3))


def _blocks(pen: Pen, top: str) -> None:
    for side in BOTH:
        at = side * 25
        pen.line(f"M{at},-50 L{at},50 M-50,{at} L50,{at}", darker(top, 0.2), 2.4)


def _rivets(pen: Pen, top: str) -> None:
    for x, y in ((0, 0), (-33, 0), (33, 0), (0, -33), (0, 33)):
        pen.fill(oval(x, y + 1, 4), darker(top, 0.3)).fill(oval(x, y, 3.4), "#ffe9a8")


def _studs(pen: Pen, top: str) -> None:
    for x, y in ((-33, 0), (33, 0), (0, -33), (0, 33), (0, 0)):
        pen.fill(box(x - 5, y - 4, x + 5, y + 4, 1), lighter(top, 0.6))


def _jewel(pen: Pen, top: str) -> None:
    pen.line("M-50,0 L50,0 M0,-50 L0,50", lighter(top, 0.5), 3).flat(
        star(8, 5.6, 4), "#4fd8e8", 1.2
    )


def _stones(pen: Pen, top: str) -> None:
    for x, y, size in ((-20, -16, 11), (20, 0, 8), (-6, 18, 7)):
        pen.solid(oval(x, y, size * 1.3, size), lighter(top, 0.25), 1.4, darker(top, 0.3))


def _holes(pen: Pen, top: str) -> None:
    for x, y, size in ((-20, -14, 11), (22, 2, 8), (-4, 20, 6), (14, -24, 4)):
        pen.fill(oval(x, y, size), darker(top, 0.2)).fill(
            oval(x, y + 2, size - 2), darker(top, 0.1)
        )


def _bricks(pen: Pen, top: str) -> None:
    joints = "M-50,-25 L50,-25 M-50,25 L50,25 M0,-25 L0,25 M-50,-50 L-50,-25 M50,25 L50,50"
    pen.line(joints, darker(top, 0.22), 3.4)


def _nothing(pen: Pen, colour: str) -> None:
    pass


def _stump(pen: Pen) -> None:
    trunk = "M-35,-14 Q-35,18 -44,30 Q-22,34 -14,42 Q0,36 14,42 Q24,34 44,30 Q35,18 35,-14 Z"
    pen.shadow(46, 34).solid(trunk, BARK).line(
        "M-18,12 L-19,28 M16,14 L17,26", darker(BARK, 0.3), 3
    )
    pen.flat(oval(0, -15, 35, 23), "#f5d59e").line(oval(0, -15, 22, 14), WOOD, 3)
    pen.line(oval(0, -15, 9, 5), WOOD, 3).solid("M33,-2 Q38,-22 48,-20 Q50,-4 33,-2 Z", LEAF, 2)


def _pillar(pen: Pen) -> None:
    marble = "#b48fa8"
    pen.shadow(46, 36).solid(box(-41, 14, 41, 42, 8), marble).solid(
        box(-31, -22, 31, 26, 8), marble
    )
    pen.line("M-16,0 L-16,18 M0,3 L0,20 M16,0 L16,18", darker(marble, 0.2), 3.5)
    pen.solid(oval(0, -23, 37, 20), marble)


class Ground(NamedTuple):
    floor: str
    wall: str
    side: str
    """The colour of a wall's face, which is in shade."""
    on_walls: Detail = _nothing
    scattered: Detail = _nothing
    paving: Detail = _nothing
    frame: str = WOOD
    is_timber: bool = False
    """Whether its walls are logs, whose grain follows them. Four in a square make a stump."""
    alone: Callable[[Pen], object] | None = None
    """What is drawn for a wall that touches no other."""
    shore: str = ""
    """The colour of its rock, if that is sand and not a mass of its walls."""


GROUNDS = {
    "maze": Ground("#f5e6bd", "#5fbf4f", "#2f8a42", _leaves, _pebbles),
    "maze/glacier": Ground("#f1f8ff", WHITE, "#8ea6e2", _nothing, _drift),
    "maze/junction": Ground("#f6dfbc", "#35b0a6", "#1d7680", _rivets, _nothing, _planks),
    "maze/keep": Ground("#ece6da", "#c4ab8c", "#7f6258", _blocks, _crack, _slab),
    "maze/labyrinth": Ground("#fbe7c0", "#4a9be0", "#27569f", _studs, _nothing, _mosaic),
    "maze/harbour": Ground("#f3ead8", "#5d8fc4", "#2c4f86", _rivets, _nothing, _planks),
    "maze/temple": Ground("#f0efcf", "#8fb56e", "#4a6b45", _blocks, _grass, _slab),
    "maze/citadel": Ground("#e3ddf8", "#ffcd4a", "#6a55c0", _jewel, _nothing, _inlay),
    "maze/islands": Ground("#d9f2a3", "#4cb456", "#237a45", _leaves, _grass, shore="#f9dc9c"),
    "snake": Ground("#b7e275", "#f5d59e", "#70452a", _nothing, _grass, is_timber=True),
    "snake/burrow": Ground("#e6c596", "#96633f", "#63392a", _stones, _pebbles, frame="#7d6258"),
    "snake/larder": Ground("#fdf3e3", "#ffc83d", "#e0902a", _holes, frame="#4aa3b8"),
    "snake/arena": Ground(
        "#f7e2ab", "#c9b6a6", "#8f7670", _bricks, _drift, frame="#c9463f", alone=_pillar
    ),
}
"""By folder. The garden and the orchard have their game's usual look."""


def floor(ground: Ground, colour: str, spot: tuple[int, int] | None = None) -> Pen:
    pen = Pen().fill(CELL, colour)
    ground.paving(pen, colour)
    if spot:
        with pen.at(*spot):
            ground.scattered(pen, colour)
    return pen


def _raised(pen: Pen, shape: Shape, ground: Ground, height: int) -> None:
    """A wall seen from above and a little in front: its shadow, its face, and its top."""
    top = moved(shape, 0, -height / 2)
    whole = joined(*(moved(top, 0, drop) for drop in range(0, height + 1, 2)))
    pen.fill(moved(whole, 3, 6), "#24184a40", 3).flat(whole, ground.side, 3).fill(top, ground.wall)
    with pen.inside(top):
        with pen.at(0, -height / 2):
            ground.on_walls(pen, ground.wall)
        pen.fill(without(top, moved(top, 0, 3)), clear(lighter(ground.wall, 0.6), 0.8))


def _wall_shape(sides: int, ground: Ground, is_thin: bool) -> Shape:
    steps = [STEP[way] for way in DIRECTIONS if sides & way]
    half = 9.5 if is_thin else 41
    middle = box(-half, -half + 6 * (not is_thin), half, half - 6 * (not is_thin), min(half, 18))
    parts = [middle]
    for x, y in steps:
        across, down = half, half - 6 * (not is_thin)
        left, right = sorted((0, 90 * x)) if x else (-across, across)
        top, foot = sorted((0, 90 * y)) if y else (-down, down)
        parts.append(box(left, top, right, foot))
        if is_thin and ground.on_walls is _leaves:  # A hedge bulges.
            parts += (oval(x * reach, y * reach, 11.5) for reach in range(0, 90, 20))
    return joined(*parts)


def _timber(pen: Pen, sides: int, ground: Ground) -> None:
    steps = [STEP[way] for way in DIRECTIONS if sides & way]
    x, y = (sum(step[axis] for step in steps) for axis in (0, 1))
    shape = _wall_shape(sides, ground, is_thin=False)
    if not steps:
        _stump(pen)
        return
    if len(steps) == 2 and x and y:
        shape = without(shape, without(CELL, oval(50 * x, 50 * y, 91, 85)))
        grain = joined(*(thick(oval(50 * x, 50 * y - 8, r, r - 4), 3.4) for r in (50, 72)))
    else:
        along = [(dx, dy) for dx, dy in steps if len(steps) == 1 or (-dx, -dy) in steps]
        along = along if len(along) < 4 else []  # Solid corners are patched from the cross.
        ends = [(18 * n * dy, 18 * n * dx - 8, 70 * dx, 70 * dy) for dx, dy in along for n in BOTH]
        grain = thick(" ".join(f"M{a},{b} L{a + c},{b + d}" for a, b, c, d in ends), 3.4)

    def bark_and_grain(pen: Pen, top: str) -> None:
        pen.fill(moved(grain, 0, 8), WOOD).line(shape, darker(BARK, 0.3), 25).line(shape, BARK, 20)

    _raised(pen, shape, ground._replace(on_walls=bark_and_grain), 16)


def _wall(pen: Pen, sides: int, ground: Ground, is_thin: bool) -> None:
    if ground.is_timber:
        _timber(pen, sides, ground)
    elif ground.alone and not sides:
        ground.alone(pen)
    else:
        _raised(pen, _wall_shape(sides, ground, is_thin), ground, 12 if is_thin else 16)


def joined_walls(ground: Ground, is_thin: bool) -> Pen:
    pen = Pen(400, zoom=2.24 if is_thin else 1.6)
    for sides in range(16):
        with pen.at(sides % 4 * 100 - 150, sides // 4 * 100 - 150), pen.inside(CELL):
            _wall(pen, sides, ground, is_thin)
    return pen


def _rock(ground: Ground) -> Pen:
    pen = Pen(zoom=1.28).fill(CELL, mix(ground.wall, ground.side, 0.35))
    ground.on_walls(pen, mix(ground.wall, ground.side, 0.35))
    return pen


def _fog() -> Pen:
    pen = Pen(zoom=1.28).fill(CELL, "#7d8bb5")
    for x, y in ((-50, -50), (50, -50), (-50, 50), (50, 50), (0, 0)):
        pen.glow(x, y, 44, "#a3afd3c0")
    return pen


def frame(colour: str, is_open: bool = False) -> Pen:
    """It is cut through the middle. An open one, for edges that wrap, is corner posts and haze."""
    pen = Pen(98, zoom=1.5)
    outer = box(-40, -43, 40, 37, 30)
    if is_open:
        pen.fill(box(-30, -30, 30, 30, 16), "#ffffff70").fill(box(-15, -15, 15, 15, 8), "#ffffffa0")
        for x in BOTH:
            for y in BOTH:
                pen.solid(oval(x * 24, y * 24, 19), colour, 4)
        return pen
    pen.fill(moved(outer, 0, 6), "#1c143070", 3).solid(outer, darker(colour, 0.16), 4)
    pen.fill(box(-40, -43, 40, 29, 30), colour).line(box(-33, -37, 33, 24, 24), lighter(colour), 4)
    return pen.fill(rounded(box(-1, -1, 1, 1), 5), darker(colour, 0.56))


def _bridge() -> Pen:
    pen = Pen().fill(CELL, darker(WOOD, 0.3))
    for left in range(-50, 50, 25):
        pen.fill(box(left + 1.5, -50, left + 23.5, 50), WOOD)
    return pen


def pictures() -> dict[str, Pen]:
    art = {"maze/fog": _fog(), "maze/bridge": _bridge(), "mines/frame": frame(WOOD)}
    for folder, ground in GROUNDS.items():
        is_maze = folder.startswith("maze")
        art[f"{folder}/floor"] = floor(ground, ground.floor)
        if ground.scattered is not _nothing:
            art[f"{folder}/floor_v2"] = floor(ground, ground.floor, (-18, 20))
            art[f"{folder}/floor_v3"] = floor(ground, ground.floor)
            art[f"{folder}/floor_v4"] = floor(ground, ground.floor, (16, -12))
        art[f"{folder}/wall_joined"] = joined_walls(ground, is_maze)
        if is_maze:
            art[f"{folder}/wall"] = Pen(zoom=0.64).fill(CELL, (ground.wall, ground.side))
            art[f"{folder}/rock"] = (
                Pen(zoom=0.32).fill(CELL, ground.shore) if ground.shore else _rock(ground)
            )
            continue
        other = "#f6dcd2" if folder.endswith("larder") else darker(ground.floor, 0.04)
        art[f"{folder}/floor_alt"] = floor(ground, other)
        art[f"{folder}/frame"] = frame(ground.frame)
        art[f"{folder}/wall"] = block = Pen()
        _wall(block, 0, ground, is_thin=False)
    art["snake/frame_open"] = frame(WOOD, is_open=True)
    return art
