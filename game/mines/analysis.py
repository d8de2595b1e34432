"""Analysis of a minefield (3BV, ZiNi, grade) or of a position (odds and a hint)."""

from typing import Any

from game.core.jobs import Job
from game.mines.coach import hints
from game.mines.coach.explaining import MOST_MARKS
from game.mines.coach.snapshot import Snapshot
from game.mines.coach.zini import zini
from game.mines.generate.grades import grade
from game.mines.generate.no_guess import needs_no_guess
from game.mines.layout import MinesLayout
from game.mines.measure import measure
from game.mines.solver.logic import Sight


def analyze(layout: MinesLayout) -> Job[dict[str, Any]]:
    work = measure(layout.geometry, layout.mined or ())
    mined = frozenset(map(layout.geometry.cell, layout.mined or ()))
    fair = graded = None
    if layout.start and layout.mined is not None:
        board = (layout.geometry, layout.mined, layout.start)
        fair = yield from needs_no_guess(*board)
        graded = (yield from grade(*board)) if fair else None
    return {
        "mines": layout.mines,
        "3bv": work.bv,
        "zini": (yield from zini(Snapshot(layout.geometry, mined))),
        "openings": work.openings,
        "islands": work.islands,
        "start": layout.start,
        "no_guess": fair,
        "grade": graded,
    }


def analyze_position(sight: Sight) -> Job[dict[str, Any]]:
    chances = yield from hints.chances(sight)
    hint = yield from hints.hint(sight)
    found = yield from hints.explain_safe_cell(sight, (yield from hints.odds_of(sight)))
    marked = {
        "Ringed": [cell for cell, picture in hint.marks.items() if picture.endswith("clue")],
        **{letter: [cell] for cell, letter in (found.letters.items() if found else ())},
        "Ticked (safe)": sorted(found.safe)[:MOST_MARKS] if found else [],
        "Marked (mines)": sorted(found.mines | found.known)[:MOST_MARKS] if found else [],
    }
    places = [  # With no board to draw the marks on, they are listed.
        f"{label}: {' '.join(f'[{x}, {y}]' for x, y in cells)}."
        for label, cells in marked.items()
        if cells
    ]
    return {
        "grid": sight.grid.name,
        "cells": sight.grid.count,
        "mines": sight.mines,
        "probabilities": [
            [chances.at((x, y)) for x in range(sight.grid.width)] for y in range(sight.grid.height)
        ],
        "exact": chances.exact,
        "hint": " ".join([hint.text, *places]),
        "lesson": found
        and {
            "safe": sorted(found.safe),
            "mines": sorted(found.mines),
            "clues": list(found.letters),
            "pattern": found.pattern,
        },
    }
