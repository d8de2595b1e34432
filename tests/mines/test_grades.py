from datetime import date, timedelta

import pytest

from game.catalog import GAMES
from game.core.errors import OptionError
from game.core.jobs import complete
from game.formats import share_code
from game.mines.generate import grades
from game.mines.generate.no_guess import HiddenMines
from game.mines.solver.logic import SAFE, Logic
from game.runtime import daily
from game.runtime.deal import GaveUpError, choose, deal
from tests.helpers import dealt, mines_layout, outside_lines

MINES = GAMES["mines"]
GRADES = ("easy", "medium", "hard", "evil")


def grade_of(layout):
    return complete(grades.grade(layout.geometry, layout.mined, layout.start))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("preset", ["intermediate", "expert"])
def test_a_board_has_the_grade_that_was_asked_for(preset, grade):
    for seed in range(3):
        layout = dealt("mines", preset, seed=seed, grade=grade).layout
        assert grade_of(layout) == grade and len(set(layout.mined)) == layout.mines


def test_grades_match_boards_that_were_graded_elsewhere():
    for board in outside_lines("mines/grades.jsonl"):
        assert grade_of(mines_layout(board["rows"])) == board["grade"]


@pytest.mark.parametrize(
    "options, words",
    [
        ({"grade": "hard", "first_click": "safe"}, "Only no-guess boards"),
        ({"grade": "evil", "mines": 2}, "needs at least 3 mines"),
    ],
)
def test_a_grade_that_is_ruled_out_is_refused(options, words):
    with pytest.raises(OptionError, match=words):
        choose(MINES, **options)


def test_a_grade_that_is_not_found_offers_a_board_of_any(monkeypatch):
    monkeypatch.setattr(grades, "BUDGET", 20_000)
    with pytest.raises(GaveUpError, match="No evil board of 12×1 with 3 mines"):
        dealt("mines", width=12, height=1, mines=3, grade="evil", seed=1)


def test_a_code_keeps_its_grade():
    setup = dealt("mines", "intermediate", seed=1, grade="hard").setup
    assert share_code.decode(GAMES, share_code.encode(MINES, setup))[1] == setup


def test_the_daily_rises_through_the_grades_over_the_week():
    week = [date(2027, 1, 4) + timedelta(days) for days in range(7)]
    asked = [GRADES.index(daily.setup_for(MINES, day).grade) for day in week]
    assert asked == sorted(asked) and set(asked) == {0, 1, 2, 3}


def test_a_hard_board_with_no_seed_comes_early_and_its_setup_gives_it_again():
    made = complete(deal(MINES, choose(MINES, "expert", grade="hard", start=(9, 9))))
    again = complete(deal(MINES, made.setup))
    assert made.setup.hard_early and again.layout == made.layout
    assert grade_of(made.layout) == "hard"
    assert not dealt("mines", "expert", seed=3, grade="hard").setup.hard_early


@pytest.mark.parametrize("grade", ["hard", "evil"])
@pytest.mark.parametrize("seed", range(3))
def test_an_early_board_stops_the_simple_rules_with_a_fifth_still_to_clear(grade, seed):
    layout = dealt("mines", "expert", seed=seed, grade=grade, hard_early=True).layout
    logic = Logic(layout.geometry, layout.mines)
    logic.settle(logic.number(layout.start), SAFE)
    complete(HiddenMines(logic, layout.mined).play(logic))
    assert logic.unknown - logic.mines >= (30 * 16 - 99) / 5
