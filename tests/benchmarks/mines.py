"""No-guess boards beside Simon Tatham's Mines (Debian's sgt-puzzles), and the cost of help."""

import shutil
import subprocess
import time
from itertools import product
from statistics import mean, quantiles

from components.common import Result
from components.grids import make_grid
from components.mines import Reveal
from game.catalog import GAMES
from game.core.jobs import complete
from game.mines.aids import look
from game.mines.measure import measure
from game.mines.solver.counting import tally
from game.runtime.playback import replay_to_end
from game.runtime.recording import Recording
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


def generation(width, height, mines, count):
    size = {"width": width, "height": height, "mines": mines}
    made = [timed(dealt, "mines", seed=seed, **size) for seed in range(count)]
    chance = [dealt("mines", seed=seed, first_click="opening", **size) for seed in range(count)]
    ours, theirs = mean(seconds for _, seconds in made), tatham(width, height, mines, count)
    fair = mean(measure(make_grid(width, height), board.layout.mined).bv for board, _ in made)
    plain = mean(measure(make_grid(width, height), board.layout.mined).bv for board in chance)
    print(f"{width}x{height}/{mines}: {ours * 1000:.1f} ms, Tatham's {theirs * 1000:.1f} ms,")
    print(f"    {ours / theirs:.2f}×; 3BV {fair / plain - 1:+.1%} against random boards")


def graded(preset, count=40):
    def usual(grade):
        return mean(timed(dealt, "mines", preset, seed=n, grade=grade)[1] for n in range(count))

    plain = usual("any")
    for grade in ("easy", "medium", "hard", "evil"):
        seconds = usual(grade)
        print(f"{preset}, {grade}: {seconds:.3f} s, {seconds / plain:.0f}× a board of any grade")


def early(count=40):
    """Expert boards as they are dealt with no seed."""
    plain = mean(timed(dealt, "mines", "expert", seed=n)[1] for n in range(count))
    for grade in ("hard", "evil"):
        options = {"grade": grade, "hard_early": True}
        times = [timed(dealt, "mines", "expert", seed=n, **options)[1] for n in range(count)]
        print(f"{grade}, early: {mean(times):.3f} s, {mean(times) / plain:.0f}×", end="; ")
        print(f"at worst {max(times):.2f} s")


def reviews(count=20):
    """Of expert games played by hints, in which every guess is lucky."""
    spec, costs, plain = GAMES["mines"], [], []
    for seed in range(count):
        game, entries = start("mines", "expert", seed=seed, first_click="opening"), []
        layout = game.deal.layout
        while game.result is Result.PLAYING:
            shut = set(product(range(30), range(16))) - complete(look()).numbers.keys()
            lucky = min(cell for cell in shut if layout.index(cell) not in layout.mined)
            for command in complete(spec.aids.hint()).commands or [Reveal(lucky)]:
                entries.append(game.send(command, game.now()))
                game.run(30 if len(entries) % 50 else 600)
        recording = Recording(game.deal, entries, game.tick, game.now())
        tally.cache_clear()
        plain.append(timed(complete, replay_to_end(recording))[1])
        costs.append(timed(complete, spec.coach.review(recording))[1])
    print(f"review of expert: {mean(costs):.2f} s, worst {max(costs):.2f} s,", end=" ")
    print(f"{mean(costs) / mean(plain):.1f}× running the recording")


def aids():
    spec, costs = GAMES["mines"], {"hint": [], "overlay": []}
    for seed in range(40):
        game = start("mines", "expert", seed=seed, first_click=("no-guess", "opening")[seed % 2])
        while game.result is Result.PLAYING:
            tally.cache_clear()
            costs["overlay"].append(timed(complete, spec.aids.chances())[1])
            tally.cache_clear()
            hint, seconds = timed(complete, spec.aids.hint())
            costs["hint"].append(seconds)
            if not play(game, *hint.commands):
                break
        game.close()
    for name, seconds in costs.items():
        slow = quantiles(seconds, n=20)[-1] * 1000
        print(f"{name} on expert: {slow:.1f} ms at the 95th percentile of {len(seconds)}")


if __name__ == "__main__":
    for board in ((30, 16, 99, 1000), (30, 16, 170, 100), (100, 100, 2000, 20)):
        generation(*board)
    graded("intermediate")
    graded("expert")
    early()
    aids()
    reviews()
