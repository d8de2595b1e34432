"""No-guess boards beside Simon Tatham's Mines (Debian's sgt-puzzles), and the cost of help."""

import shutil
import subprocess
import time
from statistics import mean, quantiles

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import complete
from game.mines.measure import measure
from game.mines.solver.counting import tally
from tests.helpers import dealt, play, start


def timed(work, *arguments, **options):
    began = time.process_time()
    return work(*arguments, **options), time.process_time() - began


def tatham(width, height, mines, count):
    program = shutil.which("sgt-mines") or "/usr/games/sgt-mines"
    began = time.perf_counter()
    command = [program, "--generate", str(count), f"{width}x{height}n{mines}"]
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - began) / count


def main():
    print("board        ours (ms)  Tatham's (ms)  ratio  3BV against random boards")
    for width, height, mines, count in (
        (30, 16, 99, 1000),
        (30, 16, 170, 100),
        (100, 100, 2000, 20),
    ):
        size = {"width": width, "height": height, "mines": mines}
        made = [timed(dealt, "mines", seed=seed, **size) for seed in range(count)]
        chance = [dealt("mines", seed=seed, first_click="opening", **size) for seed in range(count)]
        ours, theirs = mean(seconds for _, seconds in made), tatham(width, height, mines, count)
        fair, plain = (
            mean(measure(width, height, board.layout.mined).bv for board in boards)
            for boards in ([board for board, _ in made], chance)
        )
        name = f"{width}x{height}/{mines}"
        print(
            f"{name:13}{ours * 1000:9.1f}{theirs * 1000:15.1f}{ours / theirs:7.2f}{fair / plain - "
            ""
            ""
            ""
            ""
            ""
            ""
            ""
            ""
            ""
            "1:+8.1%}"
        ) spec, costs = GAMES["mines"], {"hint": [], "overlay": []}
    for seed in range(40):
        game = start("mines", "expert", seed=seed, first_click=("no-guess", "opening")[seed % 2])
        while game.result is Result.PLAYING:
            tally.cache_clear()
            costs["overlay"].append(timed(complete, spec.chances())[1])
            tally.cache_clear()
            hint, seconds = timed(complete, spec.hint())
            costs["hint"].append(seconds)
            if not play(game, *hint.commands):
                break
        game.close()
    for name, seconds in costs.items():
        print(
            f"{name} on expert: {quantiles(seconds, n=20)[-1] * 1000:.1f} ms at the 95th "
            f"percentile of {len(seconds)}"
        )


if __name__ == "__main__":
    main()
