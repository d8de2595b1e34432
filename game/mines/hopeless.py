"""The densities at which the search for a no-guess board never succeeds, so need not be begun.

They were found by experiment, with `tests/benchmarks/densities.py`, and leave a wide margin: a
board that could be dealt must never be refused. docs/performance.md has the figures.
"""

LIMITS = ((400, 73), (480, 69), (1024, 58), (2500, 50), (10_000, 45), (40_000, 42))
"""From so many cells, the percentage of mines."""
FEWEST_SAFE = 50
"""With fewer safe cells than this, they may all be gathered round the start."""
NARROWEST = 4
"""On a thinner board the mines may all be pushed to its ends."""


def is_hopeless(width: int, height: int, mines: int) -> bool:
    cells = width * height
    if min(width, height) < NARROWEST or cells - mines < FEWEST_SAFE:
        return False
    return any(cells >= size and 100 * mines >= percent * cells for size, percent in LIMITS)
