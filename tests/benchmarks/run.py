"""Snake's run, for a simulated person: `python -m tests.benchmarks.run [PART] [RUNS]`."""

import sys
from collections import Counter
from multiprocessing import Pool
from statistics import mean, median

from components.common import Result, Status
from components.run import Card, RunState
from game.catalog import GAMES
from game.runtime.pilot import Pilot
from game.snake.run.plan import UNLOCKABLE
from tests.helpers import dealt, figures
from tests.snake.player import holding, play_as_a_person

SNAKE = GAMES["snake"]
FEATS = SNAKE.feats
PAIRS = [
    (Card.MOUSER, Card.TWO_HEADS),
    (Card.MOUSER, Card.TRUFFLES),
    (Card.HARVEST, Card.TWO_HEADS),
    (Card.MIDAS, Card.TRUFFLES),
    (Card.RAM, Card.PATIENCE),
    (Card.MOUSER, Card.WINDFALL),
]


def played(seed, rank="1", first=None, unlocked=()):
    """It takes cards at random; or at the first offer, the one in the place given."""
    offers = []

    def pick(offer, rng):
        offers.append(list(offer))
        place = rng.randrange(len(offer))
        return place if first is None or offers[1:] else first

    board = dealt("snake", mode="run", rank=rank, seed=seed, unlocked=unlocked)
    game = play_as_a_person(board, seed, pick=pick)
    found = figures(game) | {"seconds": game.elapsed() / 1000, "won": game.result is Result.WON}
    found |= {"offers": offers, "cards": game.get(RunState).cards, "cause": game.get(Status).cause}
    game.close()
    return found


def ranks(pool, count, which="15"):
    """The first is played with nothing unlocked, and the others with everything."""
    for rank in which:
        runs = pool.starmap(
            played,
            [(seed, rank, None, UNLOCKABLE * (rank > "1")) for seed in range(9000, 9000 + count)],
            1,
        )
        won = [run["seconds"] / 60 for run in runs if run["won"]] or [0]
        print(f"rank {rank}: won {mean(run['won'] for run in runs):.1%} of {count}", end="; ")
        usual = mean(8 <= minutes <= 12 for minutes in won)
        print(f"in {median(won):.1f} minutes at the median, and 8 to 12 for {usual:.0%}")
        print("  ended in stage", sorted(Counter(run["stage"] for run in runs).items()))
        print("  by", dict(Counter(run["cause"] for run in runs)))
        print("  median score", median(run["score"] for run in runs))
        done = Counter(feat.title for run in runs for feat in FEATS.among(run["feats"]))
        print("  feats", {feat.title: done[feat.title] for feat in FEATS.every})


def cards(pool, count):
    """Each seed is played once for each card of its first offer. A win is best, then a score."""
    offered, best = Counter(), Counter()
    runs = pool.starmap(
        played, [(8000 + n // 3, "1", n % 3, UNLOCKABLE) for n in range(3 * count)], 1
    )
    for first in range(0, len(runs), 3):
        three = [run for run in runs[first : first + 3] if run["cards"]]
        offered.update(run["cards"][0] for run in three)
        best.update(
            run["cards"][0] for run in sorted(three, key=lambda r: (r["won"], r["score"]))[-1:]
        )
    for card in Card:
        print(f"{card}: the best pick in {best[card]} of {offered[card]} offers")


def pairs(pool, count):
    """The first stage's score with two cards from the start, against the sum of what each adds."""
    builds = [(), *{(card,) for pair in PAIRS for card in pair}, *PAIRS]
    scores = {
        build: mean(pool.starmap(first_stage, [(seed, build) for seed in range(count)]))
        for build in builds
    }
    for first, second in PAIRS:
        apart = scores[first,] + scores[second,] - 2 * scores[()]
        print(f"{first} with {second}: {(scores[first, second] - scores[()]) / apart:.1f}× apart")


def first_stage(seed, build):
    game = holding(*build, seed=seed)
    pilot = Pilot(game, lambda command, n: game.send(command, None, n), SNAKE.aids.autopilot)
    while game.result is Result.PLAYING and not game.get(RunState).stage:
        pilot.run(10)
    score = figures(game)["score"]
    game.close()
    return score


if __name__ == "__main__":
    with Pool() as pool:
        for part in (ranks, cards, pairs):
            if sys.argv[1:2] in ([], [part.__name__]):
                part(pool, int(sys.argv[2]) if sys.argv[2:] else 200, *sys.argv[3:])
