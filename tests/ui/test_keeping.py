import threading
from random import Random

import pytest

from components.common import Result, Status
from game.catalog import GAMES
from game.formats.sources import Replay
from game.storage import autosave
from tests.helpers import (
    ask,
    figures,
    keys_for,
    mover_cell,
    random_command,
    seen,
    state,
    won_maze,
)


def walk(ui, game, first=0, last=None):
    ui.keys(*keys_for(game.deal.layout)[first:last])
    while game.idle(60) < 60:
        ui.wait()


def lose_mines(ui):
    game = ui.play("mines", mines=20, seed=1)
    ui.keys("space")
    ui.click_cell(*divmod(game.deal.layout.mined[0], 9)[::-1])
    ui.wait(1)
    return game


@pytest.mark.parametrize("checkpoints", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_comes_back_exactly_with_the_time_away_not_counted(
    ui, monkeypatch, name, checkpoints
):
    monkeypatch.setattr(autosave, "CHECKPOINT_EVERY", 1 if checkpoints else 10**9)
    game, rng = ui.play(name, seed=2), Random(5)
    ui.keys("space", "right", "down")
    for _ in range(6):
        ui.scene.session.send(random_command(game, rng) or GAMES[name].controls[0].command)
        ui.wait(0.15)
    ui.keys("p")
    before, elapsed = state(game), ui.scene.session.elapsed()
    assert game.result is Result.PLAYING and elapsed > 0
    ui.restart()
    ui.clock.seconds += 1000
    assert "Continue" in ui.texts()
    ui.shell.play(GAMES[name])
    assert (state(ui.game), ui.scene.session.elapsed()) == (before, elapsed)
    assert (ui.game.busy < game.busy) == checkpoints and ui.history() == []


def test_a_new_board_puts_the_saved_one_in_the_history_as_abandoned(ui):
    walk(ui, ui.play("maze", seed=1), last=4)
    ui.restart()
    ui.play("maze", seed=2)
    ui.play("maze", seed=3)
    assert [(game["result"], game["steps"]) for game in ui.history()] == [("abandoned", 4)]


def test_a_save_that_cannot_be_read_is_kept_and_named(ui):
    walk(ui, ui.play("maze", seed=1), last=4)
    ui.keys("p")
    ask(ui.app.store, lambda db: db.execute("UPDATE save_parts SET content = x'00'"))
    ui.restart()
    ui.keys("1")
    assert figures(ui.loaded())["steps"] == 0
    assert "could not be opened" in ui.app.notices.texts[0]
    assert ask(ui.app.store, lambda db: db.execute("SELECT count(*) FROM saves").fetchone()) == (1,)
    ui.restart()
    assert "Continue" not in ui.texts()
    ui.keys("1")
    ui.loaded()
    assert ui.app.notices.texts == []


def test_the_window_works_while_the_database_does_not_answer(ui):
    walk(ui, ui.play("maze", seed=1))
    hung, ui.impatient = threading.Event(), True
    ui.app.store.do(lambda db: hung.wait())
    try:
        for page in ("Trophies", "Daily", "ways maze"):
            ui.shell.go_to_menu()
            ui.press(page)
            assert "Back" in ui.texts()
        ui.load_for(0)
        ui.keys("3")
        assert "Cancel" in ui.texts()
    finally:
        hung.set()


def test_statistics_leaves_out_a_damaged_row_and_says_so(ui):
    for seed in (1, 2):
        walk(ui, ui.play("maze", seed=seed))
    ask(ui.app.store, lambda db: db.execute("UPDATE games SET figures = '{' WHERE id = 1"))
    ui.shell.go_to_menu()
    ui.press("Trophies", "Statistics", "view 1")
    assert ui.page().named("game 0") and not ui.page().named("game 1")
    assert "Game 1 in the history is damaged" in ui.app.notices.texts[0]


def test_undoing_a_loss_keeps_the_loss_and_goes_on_assisted(ui):
    game = lose_mines(ui)
    ui.keys("backspace")
    assert game.result is Result.PLAYING and "You hit a mine" not in ui.texts()
    ui.keys("f2", "f2")
    history = [(game["result"], game["assisted"]) for game in ui.history()]
    assert history == [("lost", False), ("abandoned", True)]


def test_the_viewer_pauses_steps_seeks_and_changes_speed(ui):
    run = won_maze()
    ui.pages.begin(ui.shell, Replay(run, None))
    viewer = ui.scene

    def steps():
        ui.wait(0.1)
        return figures(viewer.playback.simulation)["steps"]

    ui.wait(1)
    ui.keys("space")
    paused_at = steps()
    ui.keys("right", "right", "left")
    assert 8 < paused_at == steps() - 1
    ui.press("seek")
    assert steps() == pytest.approx(len(run.entries) / 2, abs=1)
    ui.keys("period", "period", "period", "period", "space")
    ui.wait(0.5)
    assert viewer.playback.simulation.result is Result.WON and not viewer.playing


def test_taking_over_just_before_a_loss_is_an_assisted_game(ui):
    lose_mines(ui)
    ui.press("Review")
    ui.wait(0.5)
    ui.press("toggle")
    ui.wait(2)
    ui.keys("t")
    assert "over here" in ui.app.notices.texts[0]
    ui.keys("left")
    ui.wait(0.2)
    ui.keys("t")
    game = ui.loaded()
    assert game.get(Status) == Status(assisted=True) and "0" in "".join(seen(game))
    ui.restart()
    ui.keys("2")
    assert seen(ui.loaded()) == seen(game)


def test_the_same_maze_again_has_the_best_run_as_a_ghost_even_after_a_restart(ui):
    game = ui.play("maze", width=5, height=4)
    assert ui.scene.session.ghost is None
    walk(ui, game)
    ui.keys("r")
    walk(ui, ui.loaded(), last=1)
    ui.restart()
    ui.keys("1")
    ui.loaded()
    ui.wait(3)
    ui.app.draw()
    assert ui.scene.display.view.frame.ghost == (4, 3) != mover_cell(ui.game)


def test_a_friends_replay_can_be_raced(ui):
    ui.pages.begin(ui.shell, Replay(run := won_maze(), None))
    ui.wait()
    ui.press("Race it")
    assert ui.loaded().deal.layout == run.deal.layout
    assert ui.scene.session.ghost.times[-1] == run.ms


def test_a_code_copied_from_the_results_gives_the_same_board_in_the_menu(ui):
    game = ui.play("mines", mines=40, first_click="opening")
    ui.click_cell(2, 3)
    layout = game.same_board().layout
    ui.click_cell(*divmod(layout.mined[0], 9)[::-1])
    ui.keys("c")
    ui.shell.go_to_menu()
    ui.keys("ctrl+v")
    assert ui.loaded().deal.layout == layout and layout.start == (2, 3)


def test_the_daily_challenge_is_resumed_and_starts_a_streak(ui):
    ui.press("Daily")
    ui.press("maze")
    walk(ui, ui.loaded(), last=3)
    ui.restart()
    ui.press("Daily")
    ui.press("maze")
    walk(ui, ui.loaded(), first=3)
    ui.shell.go_to_menu()
    ui.press("Daily")
    assert "1 day running" in ui.texts() and ui.page().named("copy maze")
