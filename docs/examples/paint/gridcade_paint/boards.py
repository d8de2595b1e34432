"""Paint's boards, as plain values: `#` is a wall, `.` floor and `S` the ball."""

from random import Random

from components.grid import DIRECTIONS, Cell
from game.core.jobs import Job
from game.core.layout import Layout, require
from game.core.options import Setup
from systems.chance import below
from systems.grid import beside


class PaintLayout(Layout, frozen=True, kw_only=True):
    cells: str
    """A mark for each cell, in reading order."""

    def __post_init__(self) -> None:  # A layout may come from anyone's replay.
        super().__post_init__()
        require(len(self.cells) == self.width * self.height, "the board is not a rectangle")
        require(self.cells.count("S") == 1, "a board has one ball")


def read(text: str) -> Job[tuple[Setup, PaintLayout]]:
    """A `Job` yields its progress, so that long work never freezes the window."""
    yield 0
    rows = text.split()
    size = {"width": len(rows[0]), "height": len(rows)}
    return Setup(**size), PaintLayout(**size, cells="".join(rows))


def write(layout: PaintLayout) -> bytes:
    starts = range(0, len(layout.cells), layout.width)
    return "".join(layout.cells[at : at + layout.width] + "\n" for at in starts).encode()


def generate(setup: Setup) -> Job[PaintLayout]:
    """Roll a ball through solid rock, and keep a wall wherever it stops. That is a solution."""
    rng, size = Random(setup.seed), Layout(width=setup.width, height=setup.height)
    ball: Cell = (below(rng, size.width), below(rng, size.height))
    marks = {ball: "S"}
    for roll in range(rolls := 4 * size.width * size.height):
        way, wanted = DIRECTIONS[below(rng, 4)], 2 + below(rng, max(size.width, size.height))
        while size.holds(ahead := beside(ball, way)) and marks.get(ahead) != "#":
            if marks.setdefault(ahead, "." if wanted > 0 else "#") != "#":
                ball, wanted = ahead, wanted - 1
        yield roll / rolls
    cells = "".join(marks.get((x, y), "#") for y in range(size.height) for x in range(size.width))
    return PaintLayout(width=size.width, height=size.height, cells=cells)
