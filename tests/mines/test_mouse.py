import esper
import pytest

from components.commands import Move
from components.common import Result
from components.grid import DOWN
from components.mines import Button, Cursor, Flag, LayMines, Mine, Minefield, Press, Release, Reveal
from game.catalog import GAMES
from game.core.controls import Gesture, Pointer
from game.runtime.deal import Deal, choose
from game.runtime.session import Session
from tests.helpers import (
    Stopwatch,
    click,
    figures,
    minefield,
    mines_layout,
    outside_lines,
    play,
    seen,
    spawn,
    start,
)

LEFT, RIGHT, MIDDLE = Button
BOARD = """
    *...
    ....
    ...*
    *..*
"""
NUMBER, SHUT = (1, 1), (1, 3)


def clicks(*commands):
    """The left, right and chord counts that some commands add to a game that has begun."""
    game = minefield(BOARD)
    play(game, *click(*NUMBER), *commands)
    counts = figures(game)
    return counts["left"] - 1, counts["right"], counts["chords"]


def test_left_reveals_on_release_at_the_cell_under_the_pointer_then():
    game = minefield(BOARD)
    play(game, Press(LEFT, (0, 0)))
    assert seen(game)[0] == "????"
    play(game, Release(LEFT, (1, 0)))
    assert seen(game)[0] == "?1??"


def test_left_counts_even_when_it_does_nothing():
    assert clicks(*click(*NUMBER)) == (1, 0, 0)


def test_right_flags_on_press():
    game = minefield(BOARD)
    play(game, Press(RIGHT, (0, 0)))
    assert seen(game)[0] == "F???"


def test_right_neither_flags_nor_counts_while_left_is_held():
    game = minefield(BOARD)
    play(game, Press(LEFT, SHUT), Press(RIGHT, SHUT))
    assert (seen(game)[3], figures(game)["right"]) == ("????", 0)


@pytest.mark.parametrize("first, second", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_the_first_release_of_two_chords_and_the_second_does_nothing(first, second):
    both = Press(LEFT, NUMBER), Press(RIGHT, NUMBER)
    assert clicks(*both, Release(first, NUMBER), Release(second, SHUT)) == (0, 0, 1)


def test_pressing_again_chords_again():
    assert clicks(Press(LEFT, NUMBER), *click(*NUMBER, RIGHT), *click(*NUMBER, RIGHT)) == (0, 0, 2)


def test_a_right_press_that_becomes_a_chord_counts_only_if_it_flagged():
    assert clicks(Press(RIGHT, NUMBER), *click(*NUMBER)) == (0, 0, 1)
    assert clicks(Press(RIGHT, SHUT), *click(*NUMBER), *click(*NUMBER)) == (0, 1, 2)


def test_a_chord_before_the_game_starts_is_not_counted():
    game = minefield(BOARD)
    play(game, *click(*NUMBER, MIDDLE))
    assert figures(game)["chords"] == 0


@pytest.mark.parametrize(
    "commands",
    [
        (Press(LEFT, SHUT), Release(LEFT, None)),
        (Press(RIGHT, None), Release(RIGHT, SHUT)),
        (Press(MIDDLE, NUMBER), Release(MIDDLE, None)),
        (Press(LEFT, SHUT), Press(RIGHT, SHUT), Release(RIGHT, None), Release(LEFT, SHUT)),
        (Press(LEFT, (9, 9)), Release(LEFT, (-1, 0))),
    ],
)
def test_releases_and_right_presses_off_the_board_do_nothing(commands):
    assert clicks(*commands) == (0, 0, 0)


@pytest.mark.parametrize("number", range(12))
def test_real_players_games_end_as_they_did(number):
    game, spec, clock = (
        outside_lines("mines/played-games.jsonl")[number],
        GAMES["mines"],
        Stopwatch(),
    )
    session = Session(spawn(Deal(spec, choose(spec), mines_layout(game["rows"]))), clock)
    for ms, button, way, x, y in game["events"]:
        clock.seconds = ms / 1000
        session.update()
        gesture = Gesture.PRESS if way == "down" else Gesture.RELEASE
        session.send(spec.pointer(Pointer(gesture, button, None if x is None else (x, y))))
    clock.seconds += 1
    session.update()
    ending = {"won": session.simulation.result is Result.WON, "time_ms": session.elapsed()}
    assert session.over
    assert figures(session.simulation) | ending == game["expected"]


def test_the_cursor_shows_for_keys_and_hides_for_the_mouse():
    game = minefield(BOARD)
    for command, shown in ((Move(DOWN), True), (Press(MIDDLE, NUMBER), False), (Flag(SHUT), True)):
        play(game, command)
        assert esper.get_component(Cursor)[0][1].shown == shown


def test_a_right_press_off_the_board_flags_nothing():
    game = minefield(BOARD)
    before = seen(game)
    play(game, Press(RIGHT, (40, 1)), Release(RIGHT, (40, 1)))
    assert seen(game) == before


@pytest.mark.parametrize("mines", [(0, 0, 1), (0, 1), (0, 1, 81), (0, 1, -1)])
def test_mines_that_do_not_fit_the_field_are_not_laid(mines):
    game = start("mines", width=9, height=9, mines=3)
    play(game, Reveal((4, 4)), LayMines(mines))
    assert not game.get(Minefield).laid
    play(game, LayMines((0, 1, 80)), LayMines((2, 3, 4)))
    assert game.get(Minefield).laid and len(esper.get_component(Mine)) == 3
