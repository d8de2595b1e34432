import pytest

from components.common import Result, Status
from game.core.controls import Gesture
from tests.helpers import body, figures, mover_cell, route, seen


def tap_route(ui, moves):
    ui.keys(*(move.direction.name.lower() for move in moves))


def test_hotkeys_switch_games_and_keep_each_one_with_its_clock_stopped(ui):
    maze = ui.play("maze", seed=1)
    tap_route(ui, route(maze.deal.layout)[:5])
    session, where = ui.scene.session, mover_cell(maze)
    ui.keys("2")
    left_at = session.elapsed()
    ui.keys("space", "ctrl+tab")
    assert ui.window.caption == "Snake — Gridcade"
    ui.wait(5)
    assert session.elapsed() == left_at
    ui.keys("1")
    assert (ui.game, mover_cell(maze)) == (maze, where)
    assert session.elapsed() > left_at


def test_holding_a_key_repeats_and_a_tap_does_not(ui):
    game = ui.play("maze", width=40, height=1)
    ui.app.keyboard.down("right")
    ui.wait(0.25)
    assert mover_cell(game) == (1, 0)
    ui.wait(0.5)
    ui.app.keyboard.up("right")
    ui.wait()
    held = mover_cell(game)
    ui.wait(1)
    assert mover_cell(game) == held and held[0] > 5


def test_modifiers_match_exactly(ui):
    game = ui.play("mines", seed=1)
    ui.keys("ctrl+enter", "shift+space")
    assert "0" not in "".join(seen(game))
    ui.keys("enter")
    assert "0" in "".join(seen(game))


def test_keys_work_whatever_was_clicked_last(ui):
    ui.play("mines")
    ui.press("face")
    ui.press("mines")
    ui.keys("space")
    assert seen(ui.game)[0][0] == "0"


def test_the_key_or_click_that_ends_a_pause_is_no_move(ui):
    game = ui.play("mines", seed=1)
    ui.keys("space", "p")
    before = figures(game)
    ui.keys("space")
    assert not ui.scene.paused
    ui.keys("p")
    ui.click_cell(0, 0, "right")
    assert not ui.scene.paused and figures(game) == before


@pytest.mark.parametrize("key", ["p", "escape", "f1"])
def test_a_paused_puzzle_is_hidden(ui, key):
    pictures = []
    for seed in (1, 2):
        ui.play("maze", seed=seed)
        ui.keys(key)
        ui.come_to_rest()
        pictures.append(ui.picture())
    assert pictures[0] == pictures[1]


def test_snake_waits_after_the_pause_menu(ui):
    game = ui.play("snake")
    ui.keys("right", "escape")
    before = body(game)
    ui.keys("enter")
    ui.wait(1)
    assert body(game) == before and "Steer to go on" in ui.texts()


@pytest.mark.parametrize("key", ["f2", "r"])
@pytest.mark.parametrize("seconds, always", [(9, False), (11, True)])
def test_restarting_is_one_press_early_on_or_by_the_setting(ui, key, seconds, always):
    ui.set("play", quick_restart=always)
    game = ui.play("mines", seed=1)
    ui.keys("space")
    ui.wait(seconds)
    ui.keys(key)
    assert ui.game is not game


@pytest.mark.parametrize("key", ["f2", "r"])
def test_giving_up_a_longer_game_takes_a_second_press(ui, key):
    game = ui.play("mines", seed=1)
    layout = game.deal.layout
    ui.keys("space")
    ui.wait(11)
    ui.keys(key)
    assert "Start another?" in ui.texts() and "unfinished: Minesweeper · Beginner" in ui.said()
    ui.keys("escape")
    assert ui.game is game
    ui.keys(key, key)
    assert ui.game is not game
    assert (ui.game.deal.layout == layout) == (key == "r")


def test_a_key_meant_for_the_game_does_not_dismiss_its_results(ui):
    game = ui.play("mines", mines=72, seed=1)
    ui.keys("space", "space")
    assert ui.game is game and game.result is Result.WON
    ui.wait(1)
    ui.keys("space")
    assert ui.game is not game


def test_dragging_through_a_maze_wins_it(ui):
    game = ui.play("maze", width=6, height=5, seed=2)
    x, y = 0, 0
    ui.app.mouse.button(Gesture.PRESS, "left", *ui.pixel_of(x, y), False)
    for move in route(game.deal.layout):
        dx, dy = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}[move.direction]
        x, y = x + dx, y + dy
        ui.app.mouse.move(*ui.pixel_of(x, y))
    ui.wait(1)
    assert "A perfect run" in ui.texts()


def test_a_text_field_takes_keys_before_the_hotkeys(ui):
    ui.press("ways mines", "No guessing", "custom")
    ui.keys("down", "1", "2", "down", "3", "down", "9", "9", "enter")
    assert any("must be from 1 to 27" in text for text in ui.texts())
    ui.keys("backspace", "enter")
    layout = ui.game.deal.layout
    assert (layout.width, layout.height, layout.mines) == (12, 3, 9)


def test_making_a_huge_board_can_be_cancelled_and_the_old_one_is_kept(ui):
    game = ui.play("maze", seed=1)
    open_game = ui.shell.open_games["maze"]
    ui.load_for(0)
    open_game.new(type(open_game.setup)(width=512, height=512))
    assert "Making the board…" in ui.texts()
    ui.keys("escape")
    assert ui.game is game


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_hint_is_shown_then_played_and_marks_the_game_assisted(ui, by_mouse):
    game = ui.play("mines", "expert", seed=1)
    ui.keys("space")
    before = seen(game)
    ui.keys("h")
    while "Step " in ui.said():
        ui.press("sentence") if by_mouse else ui.keys("h")
    assert seen(game) == before and any("Press H or click" in text for text in ui.texts())
    assert "Expert · No guessing · Known board · Assisted" in ui.texts()
    ui.press("sentence") if by_mouse else ui.keys("h")
    assert seen(game) != before and game.get(Status).assisted


def test_the_overlay_is_drawn_and_marks_the_game_assisted(ui):
    ui.set("display", reduced_motion=True)
    game = ui.play("mines", "expert", seed=1)
    ui.keys("space")
    board = (0, 96, 1280, 800)
    before = ui.picture().crop(board)
    ui.keys("o")
    assert ui.picture().crop(board) != before and game.get(Status).assisted
    ui.keys("o")
    assert ui.picture().crop(board) == before


def test_the_autopilot_plays_until_the_player_takes_over(ui):
    game = ui.play("mines", "expert", seed=1)
    ui.keys("f9")
    ui.wait(1)
    ui.keys("left")
    held = seen(game)
    ui.wait(1)
    assert seen(game) == held and "0" in "".join(held)
    ui.keys("f9", *["period"] * 5)
    ui.wait(2)
    assert game.result is Result.WON


def test_a_no_guess_board_that_cannot_be_made_leads_to_a_choice(ui, monkeypatch):
    monkeypatch.setattr("game.mines.generate.no_guess.BUDGET", 2000)
    ui.play("mines", width=4, height=2, mines=1)
    monkeypatch.setattr("game.mines.generate.no_guess.make", lambda *arguments: (yield 0))
    ui.keys("space")
    ui.wait()
    assert "Play one that may need guesses" in ui.texts()
    ui.press("answer 0")
    assert ui.loaded().deal.setup.first_click == "opening"


def test_a_long_generation_shows_progress_and_can_be_cancelled(ui):
    game = ui.play("mines", width=400, height=400, mines=60_000)
    ui.keys("space")
    ui.click(640, 200, "right")
    assert "Making the board…" in ui.texts()
    ui.keys("escape")
    assert ui.loaded() is not game and ui.history() == []


def test_the_pause_menu_and_the_board_dialog_also_ask_before_giving_up(ui):
    game = ui.play("mines", seed=1)
    ui.keys("space")
    ui.wait(11)
    ui.keys("escape")
    ui.press("New board", "cancel", "Ways to play", "No guessing", "custom", "Play")
    assert ui.shell.open_games["mines"].session.simulation is game
    ui.keys("up", "enter")
    assert ui.loaded() is not game


def test_a_change_of_window_leaves_a_pause_alone(ui):
    ui.play("maze")
    ui.keys("right", "p")
    ui.set("display", width=1280, height=800)
    assert ui.scene.paused


def test_a_prompt_can_be_clicked(ui):
    game = ui.play("maze", width=9, height=1)
    ui.keys("right")
    ui.press("prompt undo")
    assert mover_cell(game) == (0, 0)


def test_a_hint_asked_for_in_the_same_frame_as_a_move_is_for_the_board_after_it(ui):
    ui.play("mines", "expert", seed=1)
    for key in ("space", "h"):
        ui.app.keyboard.down(key)
    ui.wait(0.2)
    assert any(text.startswith("Number A ") for text in ui.texts())


def test_help_before_the_first_click_is_free_and_after_it_is_not(ui):
    game = ui.play("mines", seed=1)
    ui.keys("h", "o", "o", "space")
    ui.wait(1)
    assert not game.get(Status).assisted
    ui.keys("h")
    ui.wait(1)
    assert game.get(Status).assisted
