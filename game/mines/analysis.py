"""Facts about a minefield."""

from typing import Any

from game.core.jobs import Job
from game.mines import hints
from game.mines.layout import MinesLayout
from game.mines.measure import measure
from game.mines.no_guess import needs_no_guess
from game.mines.solver.sight import Sight


def analyze(layout: MinesLayout) -> Job[dict[str, Any]]:
    work = measure(layout.width, layout.height, layout.mined or ())
    fair = None
    if layout.start and layout.mined is not None:
        fair = yield from needs_no_guess(layout.width, layout.height, layout.mined, layout.start)
    return {
        "mines": layout.mines,
        "3bv": work.bv,
        "openings": work.openings,
        "islands": work.islands,
        "start": layout.start,
        "no_guess": fair,
    }


def analyze_position(sight: Sight) -> Job[dict[str, Any]]:
    chances = yield from hints.chances(sight)
    hint = yield from hints.hint(sight)
    places = [  # With no board to draw the marks on, they are listed.
        f"{label}: {' '.join(f'[{x}, {y}]' for x, y in cells)}."
        for mark, label in (
            ("clue", "Ringed"),
            ("safe", "Ticked (safe)"),
            ("mine", "Marked (mines)"),
        )
        if (cells := [cell for cell, picture in hint.marks.items() if picture.endswith(mark)])
    ]
    return {
        "mines": sight.mines,
        "probabilities": [
            [chances.at((x, y)) for x in range(sight.width)] for y in range(sight.height)
        ],
        "exact": chances.exact,
        "hint": " ".join([hint.text, *places]),
    }
