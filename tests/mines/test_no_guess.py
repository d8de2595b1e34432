import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import complete
from game.mines.generate import no_guess
from game.runtime.deal import GaveUpError, choose
from game.runtime.session import Session
from tests.helpers import Stopwatch, click, dealt, figures, mines_layout, play_out, spawn, wait

MINES = GAMES["mines"]


def fair(layout):
    return complete(no_guess.needs_no_guess(layout.geometry, layout.mined, layout.start))


@given(
    width=st.integers(5, 16), height=st.integers(5, 16), density=st.floats(0.05, 0.42),
    seed=st.integers(0, 2**32), corner=st.booleans(),
)  # fmt: skip
def test_no_guess_is_the_default_and_its_boards_are_won_by_logic(
    width, height, density, seed, corner
):
    count, start = int(width * height * density), {"start": (0, 0)} if corner else {}
    board = dealt("mines", width=width, height=height, mines=count, seed=seed, **start)
    assert board.setup.first_click == "no-guess" and len(board.layout.mined) == count
    assert fair(board.layout)
    assert play_out(MINES.aids.autopilot, board, 10**6)[0] is Result.WON


@pytest.mark.parametrize(
    "rows, expected",
    [(["S.*", "..*"], True), (["S.*", "..."], False), (["S.*."], True), (["S.*.*"], False)],
)
def test_a_board_that_needs_a_guess_is_told_from_one_that_does_not(rows, expected):
    assert fair(mines_layout(rows)) is expected


def test_when_the_budget_runs_out_it_says_so_and_offers_an_opening(gridcade, monkeypatch):
    monkeypatch.setattr(no_guess, "BUDGET", 2000)
    with pytest.raises(GaveUpError) as caught:
        dealt("mines", width=3, height=2, mines=1, start=(0, 0), seed=1)
    assert caught.value.instead.first_click == "opening"
    status, out, err = gridcade("generate mines --size 3x2 --mines 1 --start 0,0")
    assert (status, out) == (1, "") and "needs no guess" in err


def test_clicks_before_the_opening_shows_do_no_harm_and_the_clock_starts_with_it():
    clock = Stopwatch()
    session = Session(spawn(dealt("mines", mines=30)), clock)
    for x in range(9):
        for command in click(x, 0):
            session.send(command)
    wait(session, clock, 0.09)
    wait(session, clock, 0.05)
    assert (figures(session.simulation)["left"], session.elapsed(), session.over) == (1, 50, False)


@pytest.mark.parametrize("width, height, mines", [(30, 16, 400), (512, 512, 130_000)])
def test_a_hopeless_density_is_refused_before_any_work(width, height, mines):
    spec = GAMES["mines"]
    with pytest.raises(GaveUpError, match="first-click rule 'opening'"):
        next(spec.generate(choose(spec, width=width, height=height, mines=mines, seed=1)))


@pytest.mark.parametrize(
    "width, height, mines",
    [(30, 16, 240), (30, 16, 465), (9, 9, 65), (50, 50, 1000), (100, 4, 388)],
)
def test_dense_boards_that_can_be_found_are_still_dealt(width, height, mines):
    assert (
        len(dealt("mines", width=width, height=height, mines=mines, seed=1).layout.mined) == mines
    )
