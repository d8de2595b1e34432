from functools import cache, partial
from itertools import pairwise, permutations
from statistics import mean

import pytest

from components.grid import DIRECTIONS
from game.catalog import GAMES
from game.core.aids import Autopilot
from game.core.jobs import complete
from game.core.values import replace
from game.maze import aids
from game.maze.search import best_route
from game.runtime.deal import Deal
from systems.maze.player import steps_taken
from tests.helpers import play_out

MAZE = GAMES["maze"]
LEVELS = MAZE.campaign.levels[:24]


@cache
def careful_runs(level):
    """The level, and the steps of careful players with every taste in turnings."""
    board = Deal(MAZE, *complete(level.make()))
    tastes = permutations(DIRECTIONS) if board.layout.fog else [DIRECTIONS]
    pilots = (Autopilot(partial(aids.pilot, ways=ways), steps_taken) for ways in tastes)
    return board, [play_out(pilot, board, 10**6)[1] for pilot in pilots]


def difficulty(level):
    board, runs = careful_runs(level)
    sides = (board.layout.walls[board.layout.index(c)] for c in complete(best_route(board.layout)))
    return (1 + board.layout.fog) * (mean(runs) + 2 * sum(walls.bit_count() < 2 for walls in sides))


@pytest.mark.long
def test_the_levels_rise_in_measured_difficulty():
    assert len(LEVELS) == 24
    assert all(easier < harder for easier, harder in pairwise(map(difficulty, LEVELS)))


@pytest.mark.parametrize("level", LEVELS, ids=range(1, 25))
def test_three_stars_are_within_reach_of_a_careful_player(level):
    assert max(careful_runs(level)[1]) <= level.marks[0] < level.marks[1]


def test_each_new_thing_comes_in_alone_and_is_explained():
    firsts = [
        next(level for level in LEVELS if getattr(careful_runs(level)[0].setup, option))
        for option in ("loops", "gems", "fog")
    ]
    assert len(set(firsts)) == 3 and all(level.lesson for level in firsts)


@pytest.mark.parametrize("steps, stars", [(19, 3), (20, 3), (21, 2), (30, 2), (31, 1)])
def test_reaching_a_mark_exactly_earns_its_star(steps, stars):
    campaign = replace(MAZE.campaign, measure=lambda: steps)
    assert LEVELS[0].marks == (20, 30)
    assert (campaign.stars(1, assisted=False), campaign.stars(1, assisted=True)) == (stars, 1)
