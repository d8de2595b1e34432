from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.common import Board
from game.catalog import GAMES
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.values import replace
from game.mines.measure import Workload, measure
from game.runtime.deal import choose, deal
from game.runtime.session import Session
from tests.helpers import (
    Stopwatch,
    click,
    dealt,
    mine_indexes,
    mines_layout,
    outside_lines,
    seen,
    spawn,
)

MINES = GAMES["mines"]


def opened_at(x, y, seed, **options):
    """A game with no marked start, after its first click."""
    clock = Stopwatch()
    setup = replace(choose(MINES, first_click="opening", **options), seed=seed)
    session = Session(spawn(complete(deal(MINES, setup))), clock)
    for command in click(x, y):
        session.send(command)
    for _ in range(5):
        clock.seconds += 0.02
        session.update()
    return session


@given(x=st.integers(0, 8), y=st.integers(0, 8), seed=st.integers(0, 2**32))
def test_the_first_click_and_its_neighbours_are_free_of_mines(x, y, seed):
    game = opened_at(x, y, seed, mines=72).simulation
    assert seen(game)[y][x] == "0"
    assert len(mine_indexes(game.get(Board))) == 72


def test_the_same_board_again_has_the_same_mines_and_a_marked_start():
    session = opened_at(2, 7, seed=5)
    again = session.simulation.same_board()
    assert again.layout.mined == mine_indexes(session.simulation.get(Board))
    assert again.layout.start == (2, 7)
    assert complete(deal(MINES, again.setup)).layout == again.layout


def test_the_safe_rule_keeps_only_the_first_cell_clear():
    layout = dealt("mines", width=3, height=3, mines=8, first_click="safe", seed=1).layout
    assert layout.mined == (0, 1, 2, 3, 5, 6, 7, 8)


def test_mines_fall_evenly():
    options = {"width": 4, "height": 1, "mines": 1, "first_click": "safe", "start": (0, 0)}
    counts = Counter(dealt("mines", seed=seed, **options).layout.mined for seed in range(900))
    assert sorted(counts) == [(1,), (2,), (3,)]
    assert min(counts.values()) > 250


def test_a_board_too_dense_for_its_rule_offers_the_next():
    with pytest.raises(OptionError, match=r"from 1 to 16 .* 'safe' allows up to 24"):
        choose(MINES, width=5, height=5, mines=20, first_click="opening")


def test_a_size_without_a_count_keeps_the_density_of_the_preset():
    assert choose(MINES, "expert", width=60, height=32).mines == 396


def measured(rows, opened=()):
    layout = mines_layout(rows)
    return measure(layout.geometry, layout.mined, opened)


def test_3bv_is_openings_plus_numbers_that_touch_no_zero():
    assert measured(["..*.*..."]) == Workload(openings=2, islands=1, bv=3, solved=0)
    assert measured(["..*.*..."], opened=[0, 1, 3, 7]).solved == 2


def test_measures_match_an_outside_program():
    for board in outside_lines("mines/boards.jsonl"):
        expected = Workload(board["openings"], board["islands"], board["3bv"], 0)
        assert measured(board["rows"]) == expected
