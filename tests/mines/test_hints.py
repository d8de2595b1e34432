from collections import Counter

import pytest

from components.common import Result
from components.mines import Button, Flag, Reveal
from game.catalog import GAMES
from game.core.jobs import complete
from game.core.values import replace
from game.mines import aids
from game.mines.coach import hints
from game.mines.coach.rules import PATTERNS
from game.mines.coach.steps import Claim
from game.runtime.deal import Deal, choose
from tests.helpers import (
    click,
    dealt,
    minefield,
    mines_layout,
    outside_lines,
    play,
    sight,
    spawn,
    start,
)
from tests.mines.claims import check

MINES = GAMES["mines"]


def drawn(position, hint):
    """The hint's letters and marks: `o` ringed, `+` safe, `!` a mine, `*` a known mine."""
    letters = {"clue": "o", "safe": "+", "mine": "!", "known": "*"}
    marks = {cell: letters[mark.partition("_")[2]] for cell, mark in hint.marks.items()}
    marks |= {region.at: region.letter for step in hint.steps for region in step.regions}
    cells = ([(x, y) for x in range(position.grid.width)] for y in range(position.grid.height))
    return " ".join("".join(marks.get(cell, ".") for cell in row) for row in cells)


@pytest.mark.parametrize(
    "rows, mines, words, marks",
    [
        ("1?1??", 2, "A has all its mines", ".*A+."),
        ("1F1??", 2, "A has all its mines", "..A+."),
        ("????\n11??", 3, "This is the 1-1 pattern.", "..+. AB+."),
        ("????\n?13?", 3, "2 cells outside the shading: they are mines", "+..! +AB!"),
        ("?1??", 1, "Count the mines", ".A.+"),
        ("?1???", 2, "Nothing is certain", "o...."),
        ("1?1F?", 2, "One of your flags is wrong", ".*A+."),
        ("F1???", 2, "50%", "o...."),
    ],
)
def test_a_hint_shows_the_simplest_deduction_and_says_why(rows, mines, words, marks):
    position = sight(rows, mines)
    hint = complete(hints.hint(position))
    assert words in hint.text and drawn(position, hint) == marks


def test_a_hint_says_where_its_known_mines_come_from_unless_they_are_flagged():
    bare, flagged = (complete(hints.hint(sight(rows, 2))) for rows in ("1?1??", "1F1??"))
    assert "grey one must be a mine" in bare.text and "grey" not in flagged.text
    assert bare.steps[0].marks == {(0, 0): "mines/hint_clue", (1, 0): "mines/hint_known"}


def test_what_follows_from_a_supposition_is_never_said_or_drawn_as_fact():
    _first, *between, _breaks, _last = complete(
        hints.hint(sight("???1??\n????1?\n2??2??", 5))
    ).steps
    assert between and all(step.text.startswith("Still supposing") for step in between)
    assert not any("mines/hint_safe" in step.marks.values() for step in between)


def test_of_equal_hints_the_one_nearest_the_player_is_given():
    position = sight("1?1???1?1", mines=3)
    for near, cell in (((0, 0), (3, 0)), ((8, 0), (5, 0))):
        assert complete(hints.hint(position, near=near)).commands == (Reveal(cell),)


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 200), marks=pytest.mark.long)], ids=["few", "many"]
)
def test_every_claim_of_every_hint_holds_and_each_opens_a_cell(seeds):
    patterns = Counter()
    for seed in seeds:
        game = start("mines", "expert", seed=seed, grade="evil")
        play(game, *click(*game.deal.layout.start))
        while game.result is Result.PLAYING:
            position = complete(aids.look())
            odds = complete(hints.odds_of(position))
            found = complete(hints.explain_safe_cell(position, odds, aids.last_acted()))
            check(position, found, lambda cell, odds=odds: odds.at(odds.logic.number(cell)))
            patterns[found.pattern] += 1
            play(game, *map(Reveal, found.safe))
        assert game.result is Result.WON
        game.close()
    assert set(patterns) == set(PATTERNS) and patterns.total() > 100 * len(seeds)


def test_the_check_of_claims_catches_a_false_one():
    position = sight("????\n11??", mines=3)
    found = complete(hints.explain_safe_cell(position, complete(hints.odds_of(position))))
    first = replace(found.steps[0], claims=(Claim(frozenset([(0, 0)]), 1, 1),))
    with pytest.raises(AssertionError):
        check(position, replace(found, steps=(first, *found.steps[1:])), lambda c: c == (0, 0))


def follow_hints(game):
    texts = []
    while game.result is Result.PLAYING:
        game.enter()
        hint = complete(MINES.aids.hint())
        assert hint.commands, hint.text
        texts.append(hint.text)
        play(game, *hint.commands)
    assert game.result is Result.WON
    game.close()
    return texts


def test_hints_alone_finish_a_no_guess_board_past_wrong_flags():
    game = spawn(dealt("mines", "intermediate", seed=1))
    play(game, *(command for x in range(16) for command in click(x, 6, Button.RIGHT)))
    assert any("flags is wrong" in text for text in follow_hints(game))


def test_a_longer_chain_is_shown_with_only_the_numbers_that_it_needs():
    position = sight("???1??\n????1?\n2??2??", mines=5)
    hint = complete(hints.hint(position))
    assert hint.steps[0].text.startswith("Suppose") and hint.steps[-1].text.endswith("it is safe.")
    assert sum(map(str.isupper, drawn(position, hint))) == 3


def test_hints_alone_finish_every_one_of_tathams_boards():
    for board in outside_lines("mines/tatham-ids.jsonl"):
        game = spawn(Deal(MINES, choose(MINES), mines_layout(board["rows"])))
        play(game, *click(*board["start"]))
        follow_hints(game)


@pytest.mark.parametrize(
    "board, clicks, words",
    [
        (".*..*", [0, 1], "had to be a mine: the ringed 1"),
        (".*..*.", [0, 2, 4], "column 4, row 1 was safe"),
        ("*..*.", [1, 0], "forced guess: the chance of a mine there was 50%"),
    ],
)
def test_each_loss_gets_its_verdict(board, clicks, words):
    game = minefield(board)
    play(game, *(command for x in clicks for command in click(x, 0)))
    assert words in complete(MINES.aids.verdict()).text


@pytest.mark.parametrize(
    "board, opened, flag, number, words",
    [
        (
            ".*...",
            [0, 2],
            3,
            2,
            "wrong flag, the crossed one. Number A had all its mines without it.",
        ),
        ("*...*", [1], 2, 1, "wrong flag, the crossed one. It was a guess: the chance of a mine"),
    ],
)
def test_a_chord_on_a_wrong_flag_is_told_why_the_flag_was_wrong(board, opened, flag, number, words):
    game = minefield(board)
    play(game, *(command for x in opened for command in click(x, 0)), Flag((flag, 0)))
    play(game, Reveal((number, 0)))
    assert words in complete(MINES.aids.verdict()).text


def test_the_odds_are_written_on_the_frontier_but_not_on_flags_and_the_rest_are_given_once():
    chances = complete(hints.chances(sight("F1????", mines=2)))
    assert [x for x in range(6) if chances.written((x, 0))] == [2]
    assert chances.elsewhere == pytest.approx(1 / 3)


def test_help_is_the_same_on_boards_that_look_the_same():
    answers = []
    for board in ("*..*..", "..*..*"):
        play(minefield(board), *click(1, 0))
        chances = complete(MINES.aids.chances())
        turn = next(t for t in MINES.aids.autopilot.turns(choose(MINES)) if isinstance(t, list))
        answers.append((complete(MINES.aids.hint()), [chances.at((x, 0)) for x in range(6)], turn))
    assert answers[0] == answers[1]
