"""Facts about a minefield."""

from typing import Any

from game.core.jobs import Job
from game.mines.layout import MinesLayout
from game.mines.measure import measure


def analyze(layout: MinesLayout) -> Job[dict[str, Any]]:
    work = measure(layout.width, layout.height, layout.mined or ())
    yield 0
    return {
        "mines": layout.mines,
        "3bv": work.bv,
        "openings": work.openings,
        "islands": work.islands,
        "start": layout.start,
    }
