"""Making puzzles, beside carving a plain 128×128 maze: `python -m tests.benchmarks.puzzles`."""

import sys
from itertools import combinations
from statistics import mean

from game.maze.choices import FIRST_FIVE, TRICKY_MIX, WEEKS
from game.maze.legend import MECHANICS
from tests.benchmarks.mines import timed
from tests.helpers import dealt

SEEDS = range(1000, 1020)


def times(mix, difficulty, seeds):
    options = {"puzzle": mix, "difficulty": difficulty}
    return [timed(dealt, "maze", seed=seed, **options)[1] for seed in seeds]


def tricky():
    """The usual mix, each day's, and each mechanic alone."""
    days = [day["puzzle"] for day in WEEKS[max(WEEKS)]]
    plain = mean(timed(dealt, "maze", width=128, height=128, seed=seed)[1] for seed in SEEDS)
    for mix in dict.fromkeys((TRICKY_MIX, *days, *((name,) for name in MECHANICS))):
        usual = mean(found := times(mix, "tricky", SEEDS[:8]))
        print(f"{','.join(mix)}: {usual:.2f} s, {usual / plain:.0f}×; worst {max(found):.1f} s")


def the_rest():
    plain = mean(timed(dealt, "maze", width=128, height=128, seed=seed)[1] for seed in SEEDS)
    print(f"a plain maze: {plain:.3f} s")
    for difficulty in ("easy", "medium", "hard"):
        for name in MECHANICS:
            found = times((name,), difficulty, SEEDS)
            usual = mean(found)
            print(f"{difficulty} {name}: {usual:.2f} s, {usual / plain:.0f}×", end="; ")
            print(f"worst {max(found):.1f} s")
        mixes = (mix for count in range(2, 6) for mix in combinations(FIRST_FIVE, count))
        means = {mix: mean(times(mix, difficulty, SEEDS[:4])) for mix in mixes}
        usual, slowest = mean(means.values()), max(means, key=means.get)
        print(f"{difficulty} mixes: {usual:.2f} s, {usual / plain:.0f}×", end="; ")
        print(f"slowest {','.join(slowest)}, {means[slowest]:.2f} s")


if __name__ == "__main__":
    for part in (the_rest, tricky):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
