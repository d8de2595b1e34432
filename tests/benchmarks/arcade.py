"""How the twists compare, for a simulated person: `python -m tests.benchmarks.arcade [RUNS]`."""

import sys
from multiprocessing import Pool
from statistics import mean, quantiles

from components.twists import Twist
from tests.helpers import dealt, figures
from tests.snake.player import play_as_a_person


def run(seed):
    """It picks at random, and notes whether it took each twist when that was first on offer."""
    took = {}

    def pick(offer, rng):
        place = rng.randrange(len(offer))
        for twist in offer if len(offer) > 1 else ():
            took.setdefault(twist, twist == offer[place])
        return place

    game = play_as_a_person(dealt("snake", mode="arcade", seed=seed), seed, pick=pick)
    found = figures(game) | {"seconds": game.elapsed() / 1000, "took": took}
    game.close()
    return found


if __name__ == "__main__":
    with Pool() as pool:
        runs = pool.map(run, range(5000, 5000 + int(sys.argv[1] if sys.argv[1:] else 1000)))
    for name in ("seconds", "apples", "twists", "score"):
        print(name, "quartiles:", *map(round, quantiles(r[name] for r in runs)))
    for twist in Twist:
        taken, left = (
            [r["score"] for r in runs if r["took"].get(twist) is t] for t in (True, False)
        )
        better = mean(a > b for a in taken for b in left)
        spread = 1.96 * ((len(taken) + len(left) + 1) / (12 * len(taken) * len(left))) ** 0.5
        print(f"{twist}: a run that takes it beats one that does not {better:.0%} ± {spread:.0%}")
