"""Squares against 2.0, other grids against squares, and how dense a hexagonal minefield must be."""

import ast
import math
import subprocess
import sys
import tempfile
import time
from statistics import mean

from game.catalog import GAMES
from tests.helpers import dealt

ALGORITHMS = ("backtracker", "prim", "hunt-and-kill", "wilson", "kruskal")
SIZES = {"square": (256, 256), "hex": (256, 256), "triangle": (362, 181), "circle": (304, 304)}
"""Each has about as many cells."""


def seconds(game, count, preset=None, **options):
    began = time.thread_time()
    for seed in range(count):
        dealt(game, preset, seed=seed, **options)
    return (time.thread_time() - began) / count


def on_squares():
    """This runs in each version, so it uses only what both have."""
    from tests.benchmarks.ticks import usual_costs

    found = {f"{name} tick": cost for name, cost in usual_costs().items()}
    for name in (*ALGORITHMS, "division", "sidewinder", "eller"):
        found[name] = seconds("maze", 3, width=200, height=200, algorithm=name)
    return found | {"no-guess expert": seconds("mines", 100, "expert")}


def against_the_release():
    from tests.release import VERSION_2, unpack_release
    from tests.window.desktop import ROOT

    code = f"import runpy; print(runpy.run_path({__file__!r})['on_squares']())"
    with tempfile.TemporaryDirectory() as folder:
        assert unpack_release(folder, VERSION_2)
        runs = {ROOT: [], folder: []}
        for place in [*runs] * 4:
            said = subprocess.check_output([sys.executable, "-c", code], cwd=place, text=True)
            runs[place].append(ast.literal_eval(said))
    for name in runs[ROOT][0]:
        ours, theirs = (min(run[name] for run in each) for each in runs.values())
        print(f"{name}: {ours / theirs:.2f}× 2.0")


def against_squares():
    for algorithm in ALGORITHMS:
        costs = dict.fromkeys(SIZES, math.inf)
        for grid, (width, height) in [*SIZES.items()] * 3:
            size = {"grid": grid, "width": width, "height": height}
            cells = dealt("maze", **size).layout.geometry.count
            costs[grid] = min(costs[grid], seconds("maze", 2, algorithm=algorithm, **size) / cells)
        print(algorithm, *(f"{grid} {cost / costs['square']:.2f}×" for grid, cost in costs.items()))


def densities():
    """The mean 3BV of no-guess boards: on squares, and on hexagons with the same mines or more."""
    from game.mines.measure import measure

    def work(preset, **options):
        layouts = [dealt("mines", preset, seed=seed, **options).layout for seed in range(300)]
        return layouts[0].mines, round(mean(measure(b.geometry, b.mined).bv for b in layouts), 1)

    for preset in ("beginner", "intermediate", "expert"):
        same = work(preset, grid="hex", mines=GAMES["mines"].presets[preset]["mines"])
        print(f"{preset}: squares {work(preset)}, hexagons {same} and {work(preset, grid='hex')}")


if __name__ == "__main__":
    for part in (against_the_release, against_squares, densities):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
