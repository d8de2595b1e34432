"""The end of a game."""

import pytest

from components.common import Result
from game.catalog import GAMES
from tests.helpers import keys_for


def win_a_minefield(ui):
    layout = ui.play("mines").deal.layout
    ui.keys("space")
    ui.wait(0.5)
    mined = ui.game.same_board().layout.mined
    for index in set(range(layout.width * layout.height)) - set(mined):
        ui.click_cell(index % layout.width, index // layout.width)
    ui.wait(1)


def hit_a_mine(ui, preset):
    layout = ui.play("mines", preset, seed=1).deal.layout
    ui.keys("space")
    cell = divmod(layout.mined[0], layout.width)[::-1]
    before = ui.pixel_of(*cell), ui.camera.cell
    ui.click_cell(*cell)
    ui.wait(1)
    return cell, before


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
@pytest.mark.parametrize("preset", ["beginner", "expert"])
def test_the_board_stays_where_it_is_and_nothing_covers_it(ui, size, preset):
    ui.resize(*size)
    cell, before = hit_a_mine(ui, preset)
    assert ui.game.result is Result.LOST and (ui.pixel_of(*cell), ui.camera.cell) == before
    page = ui.page()
    for spot in page.spots:
        rect = spot.rect.pixels(page.scale)
        corners = ((rect.x, rect.y), (rect.right - 1, rect.bottom - 1))
        assert not any(ui.camera.cell_at(*corner) for corner in corners), spot.name


def test_where_there_is_no_room_the_figures_are_one_press_away(ui):
    for _ in range(3):  # A beginner is spared these figures.
        win_a_minefield(ui)
    hit_a_mine(ui, "expert")
    assert "Efficiency" not in ui.texts()
    ui.press("Details")
    assert "Efficiency" in ui.texts()
    ui.keys("escape")
    assert "Efficiency" not in ui.texts() and ui.scene.focus == "Details"


@pytest.mark.parametrize("turn", ["up", "left", "right", "a", "pad_down"])
def test_a_turn_that_came_too_late_does_not_move_the_focus(ui, turn):
    game = ui.play("snake", "easy", seed=1)
    ui.keys("up")
    while game.result is not Result.LOST:
        ui.wait()
    ui.wait(0.2)
    ui.keys(turn)
    ui.wait(1)
    ui.keys("enter")
    assert ui.loaded() is not game


def test_the_best_to_beat_is_shown_on_the_next_board(ui):
    game = ui.play("maze", width=2, height=1)
    assert "Best" not in ui.said()
    ui.keys("right")
    ui.wait(1)
    ui.keys("f2")
    assert ui.loaded() is not game and "Best 0:00" in ui.said()


def test_a_click_away_from_the_start_cell_is_answered(ui):
    layout = ui.play("mines", seed=1).deal.layout
    ui.click_cell(0, 0)
    assert layout.start != (0, 0) and "starts at the star" in ui.app.notices.texts[0]


def test_a_board_that_comes_again_by_its_seed_shows_its_own_best_to_beat(ui):
    for seed in (1, 2):
        ui.keys(*keys_for(ui.play("maze", seed=seed).deal.layout))
        ui.wait(1)
    slower = max(ui.history(), key=lambda game: game["time_ms"])
    ui.play("maze", seed=slower["id"])
    ui.wait()
    assert ui.scene.open_game.progress.to_beat == slower["time_ms"]


def test_a_long_best_result_has_a_line_of_its_own(ui):
    ui.shell.play_level(GAMES["maze"], 25)
    ui.loaded()
    for key in ("right", "down", "right"):
        ui.keys(key)
        ui.wait(0.5)
    ui.wait(1)
    assert "Best on this board Perfect" in ui.said()
    assert all(has_room for _text, _ink, has_room in ui.written())
