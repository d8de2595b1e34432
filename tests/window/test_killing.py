"""The real process, ended in every way that a player or a system may end it."""

import json
import signal
import time
from random import Random

import pytest

from tests.helpers import dealt, route
from tests.window.desktop import until

KEYS = [move.direction.name.title() for move in route(dealt("maze", "medium", seed=7).layout)]


def only_game(gridcade):
    (line,) = until(lambda: gridcade("history --json").out.splitlines(), "the history")
    return json.loads(line)


@pytest.mark.long
def test_a_maze_is_won_in_its_shortest_route_across_every_kind_of_ending(launch, gridcade):
    program, done = launch("play maze --preset medium --seed 7"), 0
    for ending in ("ctrl+q", "alt+F4", signal.SIGTERM, signal.SIGHUP):
        program.keys(*KEYS[done : (done := done + 5)], "2")
        until(lambda program=program: program.title.startswith("Minesweeper"))
        if isinstance(ending, str):
            program.keys(ending)
        else:
            program.process.send_signal(ending)
        assert (program.process.communicate(timeout=20)[0], program.process.returncode) == ("", 0)
        program = launch("play maze")
    program.keys(*KEYS[done:], delay=1)
    game = only_game(gridcade)
    assert (game["result"], game["steps"]) == ("won", len(KEYS))


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 30))]
)
def test_killing_it_at_a_random_moment_loses_at_most_the_last_second(launch, gridcade, seed):
    program, sent = launch("play maze --preset medium --seed 7"), []
    deadline = time.monotonic() + Random(seed).uniform(1.2, 2.2)
    while time.monotonic() < deadline:
        program.keys(KEYS[len(sent)], delay=40)
        sent.append(time.monotonic())
    killed = time.monotonic()
    assert program.kill() == ""
    launch("play maze --seed 1")
    assert sum(moment < killed - 1 for moment in sent) <= only_game(gridcade)["steps"] <= len(sent)
