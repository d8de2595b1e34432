"""The `tricky` difficulty."""

from datetime import date, timedelta

import pytest

from game.catalog import GAMES
from game.core.errors import OptionError
from game.core.jobs import complete
from game.maze.legend import MECHANICS
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.quality import idle_things, luck
from game.maze.puzzles.solver import puzzle_of
from game.runtime import daily
from game.runtime.deal import choose
from tests.helpers import dealt, from_text


def chance_of(layout, tries):
    measure = complete((survey := Survey(puzzle_of(layout))).measure(10**5))
    return measure.turns, complete(luck(survey, measure.route[0], tries, tries))


@pytest.mark.parametrize("mix", [(), ("minotaur",), ("crates", "gates")], ids=str)
def test_a_board_is_small_rarely_won_by_chance_and_has_nothing_idle(mix):
    deal = dealt("maze", difficulty="tricky", puzzle=mix, seed=5)
    (turns, chance), marks = chance_of(deal.layout, 20_000), set(dict(deal.layout.marks).values())
    assert len(deal.layout.walls) <= 36 and turns <= 20 and chance <= 0.01
    assert complete(idle_things(puzzle_of(deal.layout), turns)) == []
    assert {name for name, its in MECHANICS.items() if marks & set(its.marks)} == set(
        mix or ("ice", "crates")
    )


def test_the_wanderer_takes_a_win_that_it_has_and_never_turns_back():
    layout = from_text("game: maze\n#..S~.G#").deal.layout
    assert chance_of(layout, 4000) == (2, pytest.approx(0.5, abs=0.03))


def test_it_is_refused_on_more_than_36_cells():
    with pytest.raises(OptionError, match="at most 36 cells"):
        choose(GAMES["maze"], difficulty="tricky", width=7, height=6)


def test_the_daily_is_tricky_from_february_2027():
    days = (date(2027, 1, 31) + timedelta(count) for count in range(8))
    before, *week = (daily.setup_for(GAMES["maze"], day) for day in days)
    assert before.difficulty == "hard" and {setup.difficulty for setup in week} == {"tricky"}
    assert {"crates", "gates"} <= {name for setup in week for name in setup.puzzle}
