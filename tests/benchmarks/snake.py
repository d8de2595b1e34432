"""The autopilot under the benchmark rules, on seeds that were not used to tune it."""

import os
import time
from statistics import mean, quantiles, stdev

from components.common import Result
from game.catalog import GAMES
from game.cli.autoplay import play_many
from game.runtime.deal import choose
from tests.helpers import start

SNAKE = GAMES["snake"]
FIRST_SEED = 1_000_000


def moves_to_fill(side, games, record):
    setup = choose(SNAKE, width=side, height=side, benchmark_rules=True, speed=60)
    endings = list(play_many(SNAKE, setup, range(FIRST_SEED, FIRST_SEED + games), os.cpu_count()))
    won = [ending.steps for ending in endings if ending.result is Result.WON]
    margin = 1.96 * stdev(won) / len(won) ** 0.5
    print(f"{side}×{side}: won {len(won)} of {games}, mean {mean(won):.0f} ± {margin:.0f} moves,")
    print(f"    {mean(won) / record:.3f}× the record", flush=True)


def thinking():
    game = start("snake", width=30, height=30, benchmark_rules=True, speed=60, seed=FIRST_SEED)
    turns, costs = SNAKE.aids.autopilot.turns(game.deal.setup), []
    while game.result is Result.PLAYING:
        began = time.thread_time()
        commands = next(turn for turn in turns if isinstance(turn, list))
        costs.append((time.thread_time() - began) * 1000)
        for command in commands:
            game.send(command)
        game.run(1)
    print(f"a move on 30×30: mean {mean(costs):.2f} ms, p99 {quantiles(costs, n=100)[-1]:.2f} ms")


if __name__ == "__main__":
    thinking()
    moves_to_fill(10, 1000, 967)
    moves_to_fill(30, 24, 47_918)
