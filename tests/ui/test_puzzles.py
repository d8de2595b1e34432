"""Maze's puzzles, in the real scenes."""

import pytest

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import Task, complete
from game.core.values import replace
from game.formats import sources
from game.formats.sources import play_demo
from game.runtime.deal import deal_level
from tests.helpers import figures, mover_cell
from tests.ui.tour import walk

MAZE = GAMES["maze"]
BEHIND_THE_WALL, PATIENCE = 55, 57


def level(ui, number):
    ui.shell.open_games["maze"].level(number)
    ui.shell.play(MAZE)
    return ui.loaded()


def get_caught(ui):
    game = level(ui, BEHIND_THE_WALL)
    ui.keys("right", "up")
    ui.wait(0.6)
    assert game.result is Result.LOST and "The Minotaur has caught you." in ui.said()


def results(ui):
    return [(game["result"], game["steps"], game["assisted"]) for game in ui.history()]


@pytest.mark.parametrize("undo", ["backspace", "pad_b"])
def test_a_catch_that_is_undone_is_no_loss_and_costs_no_star(ui, undo):
    get_caught(ui)
    ui.keys(undo, undo)
    assert (ui.game.result, figures(ui.game)["steps"], results(ui)) == (Result.PLAYING, 0, [])
    walk(ui)
    assert results(ui) == [("won", 7, False)] and ui.history()[0]["stars"] == 3


@pytest.mark.parametrize("leave", [lambda ui: ui.keys("f2"), lambda ui: ui.restart()])
def test_off_a_level_leaving_without_undoing_it_is_a_loss(ui, leave):
    ui.shell.open_games["maze"].open(replace(complete(deal_level(MAZE, BEHIND_THE_WALL)), tag=""))
    ui.shell.play(MAZE)
    ui.loaded()
    ui.keys("right", "up")
    ui.wait(0.6)
    leave(ui)
    ui.wait()
    assert results(ui) == [("lost", 2, False)]


def test_a_catch_can_be_undone_after_a_visit_to_another_game(ui):
    get_caught(ui)
    ui.keys("2", "1", "backspace")
    assert (ui.game.result, results(ui)) == (Result.PLAYING, [])


def test_a_hint_after_a_catch_says_how_far_back_and_goes_there(ui):
    get_caught(ui)
    ui.keys("h", "h")
    assert any("go back 1 turn." in text for text in ui.texts())
    ui.keys("h")
    assert (ui.game.result, figures(ui.game)["steps"]) == (Result.PLAYING, 1)


def test_a_hint_asked_for_while_the_minotaur_moves_is_not_lost(ui):
    level(ui, PATIENCE)
    ui.keys("right", "h", "h")
    ui.wait(1)
    assert any(text.startswith("Wait a turn.") for text in ui.texts())


@pytest.mark.parametrize(
    "wait",
    [
        lambda ui: ui.keys("space"),
        lambda ui: ui.keys("pad_a"),
        lambda ui: ui.click_cell(0, 0, "right"),
        lambda ui: ui.press("prompt wait"),
    ],
)
def test_every_device_can_wait(ui, wait):
    game = level(ui, PATIENCE + 1)
    ui.keys("left")
    wait(ui)
    assert (figures(game)["steps"], mover_cell(game)) == (2, (2, 2))


def test_waiting_is_offered_only_with_a_minotaur(ui):
    level(ui, 28)
    ui.keys("down")
    assert "Wait" not in ui.texts() and "Undo" in ui.texts()


def test_the_ghost_of_a_puzzle_follows_the_best_run(ui):
    level(ui, 36)
    walk(ui)
    ui.keys("r")
    ui.loaded()
    assert {(0, 0), (2, 1), (4, 2)} & set(ui.scene.session.ghost.cells) == {(2, 1), (4, 2)}


def test_the_next_puzzle_is_made_while_this_one_is_played(ui, monkeypatch):
    first = ui.play("maze", puzzle=("ice",), difficulty="easy").deal
    ahead = ui.scene.open_game.ahead
    while (task := ahead._task).result is None:
        ui.wait()
    assert isinstance(task, Task) and task.result.layout != first.layout
    ui.keys("f2")
    assert ui.loaded().deal == task.result and ahead._task is not task


def test_the_puzzle_tile_mixes_mechanics_and_keeps_at_least_one(ui):
    ui.press("ways maze", "Puzzle", "puzzle minotaur", "puzzle ice", "puzzle minotaur", "easy")
    setup = ui.loaded().deal.setup
    assert (setup.puzzle, setup.difficulty, setup.width) == (("ice",), "easy", 6)


def test_custom_takes_a_size_that_suits_a_mix(ui):
    ui.play("maze", "large")
    ui.open(ui.pages.BoardOptionsScene, MAZE)
    ui.press("puzzle arrows", "Play")
    assert ui.loaded().deal.layout.width == 7


def test_help_opens_at_the_puzzles_from_one(ui):
    level(ui, 25)
    ui.keys("f1")
    assert "Any key opens any door, once." in ui.texts()


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_every_picture_of_a_way_or_a_rule_is_a_sound_board(spec):
    more = (demo for rules in spec.more_rules.values() for demo in rules.values())
    for demo in (*spec.illustrations, *more, *(way.demo for way in spec.ways)):
        dealt = play_demo(spec, demo).deal
        complete(sources.playable_job(dealt))
        assert dealt.notes == ()
