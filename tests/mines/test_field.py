import pytest

from components.commands import Configure, Undo
from components.common import Result, Status
from components.mines import Button, Flag, Minefield, Reveal
from game.core.controls import moves
from game.core.jobs import complete
from tests.helpers import click, figures, minefield, play, seen, start

RIGHT, MIDDLE = Button.RIGHT, Button.MIDDLE
BOARD = """
    *....
    .....
    ....*
    ..*..
"""


def after(*commands, board=BOARD):
    game = minefield(board)
    play(game, *commands)
    return game


def test_a_number_opens_alone():
    assert seen(after(*click(1, 1))) == ["?????", "?1???", "?????", "?????"]


def test_an_opening_spreads_to_its_numbers():
    assert seen(after(*click(3, 0))) == ["?1000", "?1011", "?112?", "?????"]


def test_an_opening_leaves_flags_alone():
    assert seen(after(*click(4, 0, RIGHT), *click(3, 0)))[0] == "?100F"


def test_a_flagged_cell_cannot_be_opened():
    game = after(*click(0, 0, RIGHT), *click(0, 0))
    assert (seen(game)[0], game.result) == ("F????", Result.PLAYING)


def test_a_mine_loses_and_nothing_opens_afterwards():
    game = after(*click(0, 0), *click(3, 0))
    assert (game.result, seen(game)[0][1:]) == (Result.LOST, "????")


def test_a_win_is_every_safe_cell_open_with_no_flag_needed():
    assert after(*click(2, 0), board="*..").result is Result.WON


def test_flagging_every_mine_is_no_win():
    assert after(*click(1, 0), *click(0, 0, RIGHT), board="*...").result is Result.PLAYING


def test_the_counter_stops_at_zero():
    game = after(*(command for x in range(5) for command in click(x, 0, RIGHT)))
    assert game.deal.spec.bar(0).figures[0].text == "000"
    play(game, *click(0, 0, RIGHT), *click(1, 0, RIGHT), *click(2, 0, RIGHT))
    assert game.deal.spec.bar(0).figures[0].text == "001"


def test_a_chord_needs_exactly_as_many_flags_as_the_number():
    one, two = click(0, 0, RIGHT), click(1, 0, RIGHT)
    assert seen(after(*click(1, 1), *click(1, 1, MIDDLE)))[1] == "?1???"
    assert seen(after(*click(1, 1), *one, *two, *click(1, 1, MIDDLE)))[1] == "?1???"
    assert seen(after(*click(1, 1), *one, *click(1, 1, MIDDLE)))[1] == "11011"


def test_a_chord_round_a_wrong_flag_loses():
    assert after(*click(1, 1), *click(1, 0, RIGHT), *click(1, 1, MIDDLE)).result is Result.LOST


def test_the_keyboard_flags_reveals_and_chords():
    game = after(Flag(), *moves("UULRD"), Reveal(), Reveal())
    assert seen(game)[:2] == ["F1000", "11011"]
    assert [figures(game)[name] for name in ("left", "right", "chords")] == [1, 1, 1]


def test_a_marked_start_must_be_opened_first():
    game = minefield("*.*.S")
    assert play(game, *click(0, 0)) == ["point", "nudge"]
    assert seen(game) == ["?????"]
    play(game, Reveal())
    assert seen(game) == ["???10"]


def test_the_clock_runs_from_the_first_reveal_to_the_last():
    game = minefield("*.*.")
    for ms, commands in ((500, click(0, 0, RIGHT)), (1000, click(1, 0)), (3456, click(3, 0))):
        for command in commands:
            game.send(command, ms)
        game.run(100)
    assert (game.result, game.elapsed()) == (Result.WON, 2456)


def test_a_huge_opening_spreads_over_many_ticks_without_recursion():
    game = start("mines", width=150, height=150, mines=1, seed=1)
    play(game, Reveal())
    assert game.result is Result.PLAYING
    game.run(100)
    assert game.result is Result.WON


def test_undo_takes_back_an_opening_and_a_flag_and_marks_the_game_assisted():
    game = after(*click(1, 1), *click(0, 0, RIGHT), *click(3, 0), *click(1, 1), Undo())
    assert seen(game) == ["F????", "?1???", "?????", "?????"]
    play(game, Undo())
    assert seen(game)[0] == "?????" and game.get(Status).assisted


def test_undo_takes_back_the_fatal_click():
    game = after(*click(1, 0), *click(2, 0), board="*.*.")
    play(game, Undo(), *click(3, 0))
    assert game.get(Status) == Status(Result.WON, assisted=True)


def test_undo_with_nothing_to_take_back_is_no_help():
    assert not after(Undo()).get(Status).assisted


def test_question_marks_follow_flags_and_do_not_protect_a_cell():
    game = after(Configure("question_marks", 1), *click(2, 0, RIGHT), *click(2, 0, RIGHT))
    assert (seen(game)[0], game.get(Minefield).flags) == ("??Q??", 0)
    play(game, *click(3, 0))
    assert seen(game)[0] == "?1000"


@pytest.mark.parametrize("button", [Button.LEFT, RIGHT])
@pytest.mark.parametrize("setting, row", [(0, "?1???"), (1, "11011")])
def test_one_click_on_a_number_chords_only_with_its_setting(button, setting, row):
    setup = Configure("click_chords", setting), *click(1, 1), *click(0, 0, RIGHT)
    assert seen(after(*setup, *click(1, 1, button)))[1] == row


def test_flag_mode_lets_one_button_open_the_board_then_flag_and_chord():
    game = after(Configure("flag_mode", 1), *click(1, 1), *click(0, 0), *click(1, 1))
    assert seen(game)[:2] == ["F1000", "11011"]


def test_clicks_made_before_the_board_exists_are_dropped():
    game = start("mines", "expert")
    play(game, Reveal((0, 0)), Flag((29, 15)), Reveal((29, 0)))
    play(game, complete(game.deal.spec.supply(game.deal.setup)), ticks=9)
    counts = figures(game)
    assert (counts["left"], counts["right"], game.get(Minefield).flags) == (1, 0, 0)
