"""The generators beside mazelib: `uv run --with mazelib python -m tests.benchmarks.maze`."""

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons

from game.core.jobs import complete
from game.maze.generate.carvers import CARVERS
from tests.benchmarks.mines import timed
from tests.helpers import dealt, shortest

PEERS = {"backtracker": BacktrackingGenerator, "prim": Prims, "wilson": Wilsons}


def making(algorithm, side):
    """The slowest of three seeds, the check that it can be solved included."""
    size = {"width": side, "height": side, "algorithm": algorithm}
    return max(timed(dealt, "maze", seed=seed, **size)[1] for seed in range(3))


if __name__ == "__main__":
    for name, peer in PEERS.items():
        ours, theirs = making(name, 500), timed(peer(500, 500).generate)[1]
        print(f"{name} at 500×500: {ours:.2f} s, mazelib {theirs:.1f} s, {theirs / ours:.0f}×")
    for name in CARVERS:
        print(f"{name} at 512×512: {making(name, 512):.2f} s")
    layout = dealt("maze", width=512, height=512, seed=1).layout
    print(f"search at 512×512: {timed(complete, shortest(layout))[1]:.2f} s")
