from datetime import date, timedelta
from itertools import combinations
from statistics import mean

import pytest

from game.catalog import GAMES
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.values import replace
from game.formats import share_code
from game.maze.choices import FIRST_FIVE
from game.maze.generate.generator import generate
from game.maze.legend import MECHANICS
from game.maze.puzzles import generator
from game.maze.puzzles.solver import solve
from game.maze.search import wrong_turns
from game.runtime import daily
from game.runtime.deal import GaveUpError, choose
from game.runtime.outcome import board_key
from tests.helpers import dealt

MAZE = GAMES["maze"]
MIXES = [mix for count in range(1, 6) for mix in combinations(FIRST_FIVE, count)]
BANDS = {"easy": (6, 8, 15), "medium": (7, 16, 30), "hard": (8, 31, 999)}


def turns(layout):
    ways = complete(solve(layout)).ways
    return ways and len(ways)


def check(mix, difficulty, seed, **more):
    layout = dealt("maze", puzzle=mix, difficulty=difficulty, seed=seed, **more).layout
    side, low, high = BANDS[difficulty]
    assert (layout.width, layout.height) == (more.get("width", side), more.get("height", side))
    assert low <= (shortest := turns(layout)) <= high
    assert len(layout.gems) == more.get("gems", 0)
    for name, mechanic in MECHANICS.items():
        others = tuple(placed for placed in layout.marks if placed[1] not in mechanic.marks)
        assert (turns(replace(layout, marks=others)) != shortest) == (name in mix), name
        assert (others != layout.marks) == (name in mix)


@pytest.mark.parametrize("difficulty", BANDS)
@pytest.mark.parametrize("mechanic", MECHANICS)
def test_a_puzzle_is_solvable_in_its_band_and_needs_its_mechanic(mechanic, difficulty):
    check((mechanic,), difficulty, seed=1)


@pytest.mark.parametrize("mix", MIXES[5::5], ids=",".join)
@pytest.mark.long
def test_a_mix_needs_every_one(mix):
    check(mix, "medium", seed=2)


def test_gems_and_other_sizes_mix_in():
    check(("ice", "keys"), "medium", seed=3, gems=2, width=9, height=5)


@pytest.mark.long
@pytest.mark.parametrize("mix", MIXES, ids=",".join)
def test_every_mix_at_every_difficulty(mix):
    for seed in range(100, 104):
        for difficulty in BANDS:
            check(mix, difficulty, seed)


@pytest.mark.parametrize(
    "options, key",
    [
        ({"puzzle": ("minotaur",), "difficulty": "easy"}, "1f76a22c0c9e478e5c11a537"),
        ({"puzzle": FIRST_FIVE, "gems": 1}, "b7f73469b2abb28b3411e8c3"),
        ({"difficulty": "medium"}, "b304b813818124bcf4f58134"),
    ],
)
def test_a_seed_gives_the_same_board_for_ever(options, key):
    assert board_key(dealt("maze", seed=7, **options)) == key


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"puzzle": ("minotaur",), "fog": True}, "fog cannot go with a Minotaur"),
        ({"puzzle": FIRST_FIVE, "width": 4, "height": 4}, "needs 25 cells to be easy"),
        ({"puzzle": ("ice",), "difficulty": "hard", "width": 5, "height": 5}, "needs 36 cells"),
        ({"puzzle": ("ice",), "width": 40, "height": 2}, "from 3 to 16"),
        ({"puzzle": ("ice",), "preset": "large"}, "from 3 to 16"),
        ({"puzzle": ("ice",), "loops": 5}, "no loops"),
        ({"puzzle": ("ice",), "gems": 5}, "from 0 to 4"),
        ({"puzzle": ("ice", "lava")}, "any of ice, arrows, portals, keys, minotaur.*'lava'"),
        ({"puzzle": "ice"}, "any of"),
    ],
)
def test_what_cannot_be_made_is_refused_at_once(options, cause):
    with pytest.raises(OptionError, match=cause):
        choose(MAZE, **options)


def test_when_its_work_runs_out_it_offers_the_usual_size(monkeypatch):
    monkeypatch.setitem(generator.WORK, "hard", 100)
    with pytest.raises(GaveUpError, match=r"No hard puzzle .* on 6×6") as caught:
        dealt("maze", puzzle=("portals",), difficulty="hard", width=6, height=6, seed=1)
    assert caught.value.instead == choose(MAZE, puzzle=("portals",), difficulty="hard")


def test_the_order_of_a_mix_makes_no_difference_and_a_code_holds_it():
    setup = choose(MAZE, puzzle=("keys", "ice", "keys"), seed=5)
    assert setup == choose(MAZE, puzzle=("ice", "keys"), difficulty="medium", seed=5)
    assert share_code.decode(GAMES, share_code.encode(MAZE, setup)) == (MAZE, setup)


def test_the_command_line_takes_a_list_as_people_type_one(gridcade):
    typed = gridcade("generate maze --seed 1 --difficulty easy --puzzle", "Keys, ice")
    assert typed == gridcade("generate maze --seed 1 --difficulty easy --puzzle ice,keys")
    assert typed[0] == 0 and set("~KD") <= set(typed[1])


@pytest.mark.parametrize("size", [{}, {"width": 12, "height": 9}])
def test_a_plain_maze_is_graded_by_its_wrong_turns(size):
    def usual(difficulty):
        boards = (dealt("maze", difficulty=difficulty, seed=seed, **size) for seed in range(5))
        return mean(complete(wrong_turns(board.layout)) for board in boards)

    assert usual("easy") < usual("medium") < usual("hard")


def test_the_daily_has_another_mechanic_each_weekday_and_rises_to_the_weekend():
    week = [daily.setup_for(MAZE, date(2027, 1, 4) + timedelta(day)) for day in range(7)]
    assert sorted(setup.puzzle for setup in week[:5]) == sorted((name,) for name in FIRST_FIVE)
    ranks = [list(BANDS).index(setup.difficulty) for setup in week]
    assert ranks == sorted(ranks) and (ranks[0], ranks[-1]) == (0, 2)


def test_the_dailies_from_before_the_puzzles_stay_as_they_were():
    setup = daily.setup_for(MAZE, date(2026, 12, 24))
    assert setup == choose(MAZE, "medium", seed=setup.seed)


def test_a_searchs_progress_only_rises():
    shares = list(
        generate(choose(GAMES["maze"], puzzle=("ice", "minotaur"), difficulty="easy", seed=1))
    )
    assert shares == sorted(shares) and shares[0] < 0.1 < 0.9 < shares[-1] < 1
