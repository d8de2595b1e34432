"""Where the search for a no-guess board stops succeeding, for `game/mines/generate/generator.py`.

The search deals a board after a pass that needs no repair. So the fewest repairs of any pass in a
whole budget says how near it came. Arguments such as `30x16/400@0,0` try other boards and starts.
"""

import math
import re
import sys
from random import Random

from components.grids import make_grid
from game.core.jobs import complete
from game.mines.generate import generator, no_guess
from game.mines.generate.generator import FEWEST_SAFE, LIMITS, NARROWEST
from game.mines.layout import MinesSetup


def fewest_repairs(width, height, mines, start, seed):
    """With the refusal passed by, so that the search itself is what is measured."""
    setup, rng, counts = MinesSetup(width=width, height=height, mines=mines), Random(seed), []
    run = no_guess.RepairPass.run

    def counted(self):
        counts.append((yield from run(self)))
        return counts[-1]

    no_guess.RepairPass.run = counted
    try:
        complete(
            no_guess.make(
                make_grid(width, height), start, rng, lambda: generator._scatter(setup, start, rng)
            )
        )
    finally:
        no_guess.RepairPass.run = run
    return min(counts)


def at_the_limits():
    for cells, percent in LIMITS:
        width = next(side for side in range(math.isqrt(cells), cells + 1) if cells % side == 0)
        size = f"{width}x{cells // width}"
        yield f"{size}/{math.ceil(cells * percent / 100)}"
        if cells < 2000:  # These are slow, and the larger the board the further from succeeding.
            yield f"{size}/{math.ceil(cells * percent / 100)}@0,0"
            yield f"{size}/{cells - FEWEST_SAFE}@0,0"
            yield f"{cells // NARROWEST}x{NARROWEST}/{math.ceil(cells * percent / 100)}"


def main(boards):
    for board in boards or at_the_limits():
        width, height, mines, *start = map(int, re.findall(r"\d+", board))
        start = tuple(start) or (width // 2, height // 2)
        seeds = (1, 2) if width * height < 20_000 else (1,)
        fewest = [fewest_repairs(width, height, mines, start, seed) for seed in seeds]
        print(f"{board} ({mines / width / height:.1%}): fewest repairs {fewest}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
