"""The digits, as strokes in a box 0.6 wide and 1 high."""

from assets.source.sketch import Point, Sketch, arc

_SIX = [arc(0.3, 0.69, 0.31, 0.31, 0, 360), [(0.38, 0.0), (0.035, 0.53)]]
_STROKES: list[list[list[Point]]] = [
    [[*arc(0.3, 0.3, 0.3, 0.3, 180, 360), *arc(0.3, 0.7, 0.3, 0.3, 0, 180), (0, 0.3)]],
    [[(0.1, 0.19), (0.36, 0), (0.36, 1)]],
    [[*arc(0.3, 0.28, 0.28, 0.28, 190, 395), (0.02, 1), (0.6, 1)]],
    [arc(0.28, 0.235, 0.27, 0.235, 205, 450), arc(0.28, 0.735, 0.31, 0.265, 270, 518)],
    [[(0.47, 1), (0.47, 0), (-0.03, 0.72), (0.65, 0.72)]],
    [[(0.55, 0), (0.11, 0), *arc(0.28, 0.68, 0.32, 0.32, 228, 508)]],
    _SIX,
    [[(0, 0), (0.6, 0), (0.2, 1)]],
    [arc(0.3, 0.23, 0.255, 0.23, 0, 360), arc(0.3, 0.73, 0.31, 0.27, 0, 360)],
    [[(0.6 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
]


def numeral(
    sketch: Sketch, digit: int, centre: Point, height: float, weight: float, colour: str
) -> Sketch:
    for stroke in _STROKES[digit]:
        points = [
            (centre[0] + (x - 0.3) * height, centre[1] + (y - 0.5) * height) for x, y in stroke
        ]
        sketch.line(points, weight, colour)
    return sketch
