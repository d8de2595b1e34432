import json
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.grids import make_grid
from game.core.jobs import complete
from game.mines.coach import hints
from game.mines.solver import counting, endgame, guessing, odds
from game.mines.solver.logic import ImpossibleError, Sight, logic_of
from game.mines.solver.odds import compute_odds
from tests.helpers import outside_lines, sight


def chances(position):
    return complete(hints.chances(position))


def random_position(seed, width=5, height=4, count=5, shown=6, name="square", holes=0):
    rng = Random(seed)
    gone = rng.sample(range(width * height), holes) if holes else []
    grid = make_grid(
        width, height, name, bytes(n not in gone for n in range(width * height * bool(holes)))
    )
    cells = list(grid.cells())
    rng.shuffle(cells)
    mines = set(cells[:count])
    numbers = {c: len(mines.intersection(grid.around(c))) for c in cells[count:][:shown]}
    return Sight(grid, count, numbers), mines


def every_layout(position):
    grid, numbers = position.grid, position.numbers
    shut = [cell for cell in grid.cells() if cell not in numbers]
    layouts = map(set, combinations(shut, position.mines))
    return shut, [
        mines
        for mines in layouts
        if all(len(mines.intersection(grid.around(cell))) == n for cell, n in numbers.items())
    ]


@pytest.mark.parametrize("name, holes", [("square", 0), ("hex", 0), ("square", 4), ("hex", 4)])
@given(seed=st.integers(0, 10**6), shown=st.integers(1, 9), lie=st.integers(-1, 1))
def test_odds_match_trying_every_layout_and_so_does_impossibility(name, holes, seed, shown, lie):
    position, _ = random_position(seed, shown=shown, name=name, holes=holes)
    position.numbers[next(iter(position.numbers))] += lie
    shut, layouts = every_layout(position)
    if not layouts:
        with pytest.raises(ImpossibleError):
            chances(position)
        return
    found = chances(position)
    for cell in shut:
        assert found.at(cell) == pytest.approx(
            sum(cell in mines for mines in layouts) / len(layouts)
        )


def test_odds_match_an_outside_program(gridcade, tmp_path):
    for position in outside_lines("mines/positions.jsonl"):
        (tmp_path / "p").write_text("\n".join([f"mines: {position['mines']}", *position["rows"]]))
        found = json.loads(gridcade("analyze --json", tmp_path / "p").out)
        assert found["exact"] and found["hint"]
        for row, expected in zip(found["probabilities"], position["prob"], strict=True):
            assert row == pytest.approx(expected, abs=1e-9)


def test_flags_are_not_trusted():
    assert chances(sight("F1?", mines=1)).at((0, 0)) == 0.5


@pytest.mark.parametrize("budget", ["states", "spread"])
def test_past_its_budget_it_says_so_and_never_calls_a_mine_safe(monkeypatch, budget):
    monkeypatch.setattr(
        *((counting, "MOST_STATES", 60) if budget == "states" else (odds, "MOST_SPREAD", 0))
    )
    counting.tally.cache_clear()
    position, mines = random_position(1, 30, 30, 190, 260)
    found = chances(position)
    counting.tally.cache_clear()
    certain = {(x, y): found.at((x, y)) for y in range(30) for x in range(30)}
    assert not found.exact and 0 in certain.values()
    assert all((cell in mines) == chance for cell, chance in certain.items() if chance in (0, 1))


def wins_with_best_play(size, layouts, shut):
    def wins(cell):
        showing = {}
        for mines in layouts:
            if cell not in mines:
                showing.setdefault(
                    len(mines.intersection(make_grid(*size).around(cell))), []
                ).append(mines)
        rest = [other for other in shut if other != cell]
        return sum(
            1 if len(part) == 1 else max(wins_with_best_play(size, part, rest).values(), default=1)
            for part in showing.values()
        )

    return {cell: wins(cell) for cell in shut}


@pytest.mark.parametrize("seed", range(12))
def test_the_endgame_picks_a_cell_that_wins_the_most_layouts(seed):
    position, _ = random_position(seed, 4, 2, 3, 2)
    shut, layouts = every_layout(position)
    found = complete(odds.compute_odds(complete(logic_of(position))))
    if found.logic.unknown and not found.logic.safe and not found.certain(0):
        wins = wins_with_best_play((4, 2), layouts, shut)
        assert wins[found.logic.cell(endgame.best_guess(found))] == max(wins.values())


def test_a_box_that_nothing_can_decide_is_guessed_at_once():
    """Two mines lie on one of its diagonals, and there is a mine off each of its corners."""
    rows = ["*..*......", ".*?.......", ".?*.......", "*..*....??", "........*?"]
    cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    box = {(1, 1), (2, 1), (1, 2), (2, 2)}
    mined = {cell for cell in cells if cells[cell] == "*"}
    numbers = {
        c: len(mined.intersection(make_grid(10, 5).around(c))) for c in cells if cells[c] == "."
    }
    odds = complete(
        compute_odds(complete(logic_of(Sight(make_grid(10, 5), len(mined), numbers, frozenset()))))
    )
    assert odds.logic.cell(guessing._chained_toss(odds)) in box
