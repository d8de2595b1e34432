"""A tick's cost against 1.0's, the size of the board and the length of the snake."""

import ast
import subprocess
import sys
import tempfile
import time

from components.commands import Move
from components.common import Result
from components.grid import DOWN, LEFT, RIGHT, UP
from components.mines import Flag
from systems.grid import beside
from tests.helpers import move_food, mover_cell, start, the_snake

TICKS = 3000


def microseconds(game, command):
    """The best of five runs."""
    runs = []
    for _ in range(5):
        began = time.thread_time()
        for number in range(TICKS):
            game.send(command(game, number))
            game.run(1)
        runs.append((time.thread_time() - began) / TICKS * 1e6)
    assert game.result is Result.PLAYING
    return min(runs)


def touring(game, number):
    """Round a tour of the whole board."""
    (x, y), layout = mover_cell(game), game.deal.layout
    if x == 0:
        return Move(DOWN if y < layout.height - 1 else RIGHT)
    if y % 2:
        return Move(RIGHT if x < layout.width - 1 else UP)
    return Move(LEFT if x > 1 or y == 0 else UP)


COMMANDS = {
    "maze": lambda game, number: Move((RIGHT, LEFT, DOWN, UP)[number % 4]),
    "mines": lambda game, number: Flag((number % 9, 0)),
    "snake": touring,
}


def board(name, **size):
    return start(name, seed=1, **size, **({"speed": 60} if name == "snake" else {}))


def usual_costs():
    return {name: microseconds(board(name), command) for name, command in COMMANDS.items()}


def against_the_release():
    """This file measures each version in turn, in a process of its own. The best run counts."""
    from tests.release import unpack_release
    from tests.window.desktop import ROOT

    script = f"import runpy; print(runpy.run_path({__file__!r})['usual_costs']())"

    def costs(folder):
        printed = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True)
        return ast.literal_eval(printed.stdout.decode())

    with tempfile.TemporaryDirectory() as release:
        assert unpack_release(release)
        runs = [(costs(ROOT), costs(release)) for _ in range(5)]
    for name in COMMANDS:
        now, then = (min(run[version][name] for run in runs) for version in (0, 1))
        print(f"{name}: {now:.1f} µs, {now / then:.2f}× a tick of 1.0")


def main():
    against_the_release()
    for name, command in COMMANDS.items():
        usual = microseconds(board(name), command)
        huge = microseconds(game := board(name, width=512, height=512), command)
        print(f"{name} on 512×512: {huge / usual:.2f}× its first preset")
    while the_snake(game).length < 10_000:
        move = touring(game, 0)
        move_food(game, beside(mover_cell(game), move.direction))
        game.send(move)
        game.run(1)
    print(f"a snake of 10,000: {microseconds(game, touring) / huge:.2f}× one of 4")


if __name__ == "__main__":
    main()
