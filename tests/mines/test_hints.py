import pytest

from components.common import Result
from components.mines import Button
from game.catalog import GAMES
from game.core.deal import Deal, choose
from game.core.jobs import complete
from game.mines import hints
from tests.helpers import click, dealt, minefield, mines_layout, outside_lines, play, sight, spawn

MINES = GAMES["mines"]


def drawn(position, hint):
    """The hint's marks: `o` ringed, `+` safe, `!` a mine."""
    letters = {"mines/hint_clue": "o", "mines/hint_safe": "+", "mines/hint_mine": "!", None: "."}
    cells = ([(x, y) for x in range(position.width)] for y in range(position.height))
    return " ".join("".join(letters[hint.marks.get(cell)] for cell in row) for row in cells)


@pytest.mark.parametrize(
    "rows, mines, words, marks",
    [
        ("1???", 2, "only just enough", "o!.."),
        ("1F1??", 2, "already has all", "..o+."),
        ("????\n11??", 3, "shares with the 1", "..+. oo+."),
        ("????\n?13?", 3, "own cells are all mines", "+..! +oo!"),
        ("?1??", 1, "Count the mines", "...+"),
        ("?1???", 2, "Nothing is certain", "o...."),
        ("1?1F?", 2, "This flag is wrong", "o.o+."),
        ("F1???", 2, "50%", "o...."),
    ],
)
def test_a_hint_shows_the_simplest_deduction_and_says_why(rows, mines, words, marks):
    position = sight(rows, mines)
    hint = complete(hints.hint(position))
    assert words in hint.text and drawn(position, hint) == marks


def follow_hints(game):
    texts = []
    while game.result is Result.PLAYING:
        game.enter()
        hint = complete(MINES.hint())
        assert hint.commands, hint.text
        texts.append(hint.text)
        play(game, *hint.commands)
    assert game.result is Result.WON
    game.close()
    return texts


def test_hints_alone_finish_a_no_guess_board_past_wrong_flags():
    game = spawn(dealt("mines", "intermediate", seed=1))
    play(game, *(command for x in range(16) for command in click(x, 6, Button.RIGHT)))
    assert any("flag is wrong" in text for text in follow_hints(game))


def test_a_longer_chain_is_shown_with_only_the_numbers_that_it_needs():
    position = sight("???1??\n????1?\n2??2??", mines=5)
    hint = complete(hints.hint(position))
    assert "3 ringed numbers" in hint.text and drawn(position, hint).count("o") == 3


def test_hints_alone_finish_every_one_of_tathams_boards():
    for board in outside_lines("mines/tatham-ids.jsonl"):
        game = spawn(Deal(MINES, choose(MINES), mines_layout(board["rows"])))
        play(game, *click(*board["start"]))
        follow_hints(game)


@pytest.mark.parametrize(
    "board, clicks, words",
    [
        (".*..*", [0, 1], "provably a mine: the ringed 1"),
        (".*..*.", [0, 2, 4], "column 4, row 1 was safe"),
        ("*..*.", [1, 0], "forced guess: the chance of a mine there was 50%"),
    ],
)
def test_each_loss_gets_its_verdict(board, clicks, words):
    game = minefield(board)
    play(game, *(command for x in clicks for command in click(x, 0)))
    assert words in complete(MINES.verdict()).text


def test_help_is_the_same_on_boards_that_look_the_same():
    answers = []
    for board in ("*..*..", "..*..*"):
        play(minefield(board), *click(1, 0))
        chances = complete(MINES.chances())
        turn = next(t for t in MINES.autopilot.turns(choose(MINES)) if isinstance(t, list))
        answers.append((complete(MINES.hint()), [chances.at((x, 0)) for x in range(6)], turn))
    assert answers[0] == answers[1]
