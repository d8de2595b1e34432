"""Things that every pack draws, each in its own colours."""

import math

from assets.source.sketch import Sketch, arc, star


def flag(sketch: Sketch, cloth: str, pole: str) -> Sketch:
    sketch.shape([(0.42, 0.25), (0.73, 0.385), (0.42, 0.52)], cloth, 0.028)
    sketch.line([(0.385, 0.235), (0.385, 0.72)], 0.062, pole)
    return sketch.line([(0.29, 0.73), (0.52, 0.73)], 0.07, pole)


def mine(sketch: Sketch, colour: str, shine: str) -> Sketch:
    for spike in range(4):
        dx, dy = (0.27 * turn(spike * math.pi / 4) for turn in (math.cos, math.sin))
        sketch.line([(0.5 - dx, 0.5 - dy), (0.5 + dx, 0.5 + dy)], 0.07, colour)
    return sketch.disc(0.5, 0.5, 0.205, colour).disc(0.435, 0.435, 0.05, shine)


def cross(sketch: Sketch, reach: float, weight: float, colour: str, x: float = 0.5,
          y: float = 0.5) -> Sketch:  # fmt: skip
    for side in (-reach, reach):
        sketch.line([(x - reach, y - side), (x + reach, y + side)], weight, colour)
    return sketch


def frame(colour: str, weight: float, radius: float) -> Sketch:
    inner = (weight, weight, 1 - weight, 1 - weight)
    return Sketch().box(0, 0, 1, 1, colour, radius).box(*inner, "#0000", max(0, radius - weight))


def ring(radius: float, weight: float, colour: str) -> Sketch:
    return Sketch().disc(0.5, 0.5, radius, colour).disc(0.5, 0.5, radius - weight, "#0000")


def face(sketch: Sketch, mood: str, skin: str, ink: str) -> Sketch:
    sketch.disc(0.5, 0.5, 0.36 if mood == "pressed" else 0.4, skin)
    for x in (0.365, 0.635):
        if mood == "lost":
            cross(sketch, 0.055, 0.045, ink, x, 0.42)
        elif mood == "won":
            sketch.shape(arc(x, 0.37, 0.115, 0.15, 0, 180), ink, 0.01)
        else:
            sketch.disc(x, 0.42, 0.06 if mood == "surprised" else 0.05, ink)
    if mood == "won":
        sketch.line([(0.16, 0.37), (0.84, 0.37)], 0.045, ink)
    if mood == "surprised":
        return sketch.disc(0.5, 0.67, 0.085, ink)
    if mood == "lost":
        return sketch.line(arc(0.5, 0.8, 0.17, 0.16, 220, 320), 0.055, ink)
    return sketch.line(arc(0.5, 0.53, 0.2, 0.19, 35, 145), 0.055, ink)


def snake_head(skin: str, eye: str, pupil: str, crashed: bool = False, gaze: int = 0) -> Sketch:
    """Facing right. Like the tail, it is drawn half as large again as a cell.

    With a `gaze` of -1 it looks to its left, and with 1 to its right.
    """
    sketch = Sketch().shape(arc(0.52, 0.5, 0.33, 0.285, 0, 360), skin)
    for y in (0.335, 0.665):
        sketch.disc(0.5, y, 0.15, skin).disc(0.505, y, 0.108, eye)
        if crashed:
            cross(sketch, 0.042, 0.034, pupil, 0.505, y)
        else:
            sketch.disc(
                0.54 - 0.02 * abs(gaze), y + (gaze * 0.042 or (0.5 - y) * 0.06), 0.062, pupil
            )
    return sketch.disc(0.765, 0.445, 0.016, pupil).disc(0.765, 0.555, 0.016, pupil)


def snake_tail(skin: str) -> Sketch:
    """Its body lies to the right."""
    sketch = Sketch()
    for step in range(61):
        along = step / 60
        sketch.disc(0.5 - 0.43 * along, 0.5, 0.24 - 0.185 * along**1.25, skin)
    return sketch


def apple(skin: str, shine: str, leaf: str) -> Sketch:
    sketch = Sketch().line([(0.5, 0.3), (0.47, 0.13)], 0.055, leaf)
    sketch.shape([*arc(0.7, 0.24, 0.17, 0.16, 180, 270), *arc(0.55, 0.07, 0.17, 0.16, 0, 90)], leaf)
    for x in (0.42, 0.58):
        sketch.shape(arc(x, 0.58, 0.29, 0.335, 0, 360), skin)
    return sketch.line(arc(0.44, 0.57, 0.19, 0.2, 190, 232), 0.07, shine)


def crash(outer: str, inner: str) -> Sketch:
    sketch = Sketch().shape(star(0.5, 0.5, 0.47, 0.24, 8), outer, 0.015)
    return sketch.shape(star(0.5, 0.5, 0.27, 0.14, 8), inner, 0.01)


def question(sketch: Sketch, colour: str) -> Sketch:
    sketch.line([*arc(0.5, 0.37, 0.125, 0.115, 185, 420), (0.5, 0.52), (0.5, 0.55)], 0.09, colour)
    return sketch.disc(0.5, 0.7, 0.058, colour)


def ghost(sheet: str, ink: str) -> Sketch:
    hem = [(0.78 - 0.56 * step / 6, 0.72 if step % 2 else 0.81) for step in range(7)]
    sketch = Sketch().shape([*arc(0.5, 0.47, 0.28, 0.29, 180, 360), *hem], sheet, 0.015)
    return sketch.disc(0.4, 0.46, 0.05, ink).disc(0.6, 0.46, 0.05, ink)
