import threading

import pytest

from game.catalog import GAMES
from game.core.controls import Gesture
from game.formats import replay_file
from game.packs import media
from tests.helpers import dealt, recorded, state
from tests.packs.making import RED, folder, png, zipped
from tests.window.desktop import until


def shows_red(ui):
    return RED[:3] in (colour for _, colour in ui.picture().getcolors(1 << 24))


def test_the_settings_preview_each_pack_and_remember_the_choice(ui, home):
    folder(home / "packs" / "red", {"snake/food.png": png()})
    ui.press("Settings")
    ui.press("tab 1", "pack red", "tab 0")
    assert shows_red(ui)
    ui.restart()
    assert shows_red(ui)


def test_a_chosen_pack_that_has_gone_falls_back_with_a_notice(ui):
    ui.set("display", pack="gone")
    ui.wait()
    assert "default pack" in ui.app.notices.texts[0]


def test_dropping_a_pack_wears_it_and_dropping_rubbish_says_why_not(ui, tmp_path):
    ui.window.on_file_drop(0, 0, [str(zipped(tmp_path / "red.zip", {"maze/wall.png": png()}))])
    assert shows_red(ui)
    ui.window.on_file_drop(0, 0, [str(folder(tmp_path, {"broken.zip": "PK"}) / "broken.zip")])
    ui.wait()
    assert shows_red(ui) and "broken.zip" in ui.app.notices.texts[-1]


@pytest.mark.parametrize("pack", ["midnight", "classic", "contrast"])
def test_a_dropped_replay_ends_the_same_under_any_pack(ui, tmp_path, pack):
    recording, played = recorded(dealt("snake", "hard", seed=1))
    (tmp_path / "run").write_bytes(replay_file.encode(recording))
    ui.set("display", pack=pack)
    ui.window.on_file_drop(0, 0, [str(tmp_path / "run")])
    while ui.scene.playing:
        ui.wait(0.3)
        ui.app.draw()
    assert state(ui.scene.playback.simulation) == state(played)


def test_a_new_pack_in_the_middle_of_a_drag_on_the_minimap_ends_the_drag(ui):
    ui.play("mines", width=200, height=200)
    ui.app.mouse.button(Gesture.PRESS, "left", *ui.scene.display.view.minimap.rect.centre, False)
    ui.set("display", pack="classic")
    ui.app.draw()
    before = ui.camera.visible()
    ui.app.mouse.move(5, 5)
    assert ui.camera.visible() == before


def test_a_large_pack_is_read_in_the_background_with_progress(ui, tmp_path, monkeypatch):
    go_on, picture = threading.Event(), media.picture
    large = png(size=(4096, 2048))
    monkeypatch.setattr(
        media,
        "picture",
        lambda content, *more: (content != large or go_on.wait()) and picture(content, *more),
    )
    ui.set("display", pack=str(folder(tmp_path / "huge", {"maze/wall.png": large})))
    ui.wait()
    assert ui.app.notices.progress == ("Reading the pack huge: 0%", 0) and not shows_red(ui)
    go_on.set()
    until(lambda: ui.wait() or ui.app.notices.progress is None)
    assert shows_red(ui)


@pytest.mark.parametrize("name", GAMES)
def test_a_large_dropped_board_is_read_over_many_frames_and_can_be_cancelled(ui, tmp_path, name):
    text = GAMES[name].writers[".txt"](dealt(name, width=120, height=120, seed=1).layout)
    (tmp_path / "big.txt").write_bytes(text)
    ui.load_for(0)
    ui.window.on_file_drop(0, 0, [str(tmp_path / "big.txt")])
    assert "Opening…" in ui.texts()
    ui.keys("escape")
    assert ui.scene is ui.shell.menu and ui.shell.open_games[name].session is None
    ui.window.on_file_drop(0, 0, [str(tmp_path / "big.txt")])
    while ui.scene.overlay:
        ui.wait()
    assert ui.loaded().deal.layout.width == 120


def test_what_was_assumed_of_a_dropped_board_is_said_in_a_notice(ui, tmp_path):
    (tmp_path / "doors.txt").write_text("# ###\n#   #\n### #")
    ui.window.on_file_drop(0, 0, [str(tmp_path / "doors.txt")])
    ui.loaded()
    assert "starts at the door at [1, 0]" in ui.app.notices.texts[0]


def test_the_folder_of_packs_opens_from_a_shipped_pack(ui, home, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.sharing.show", (shown := []).append)
    ui.press("Settings", "tab 1", "folder")
    assert shown == [home / "packs"] and shown[0].is_dir()


def test_a_pack_that_was_broken_can_be_chosen_again_once_it_is_mended(ui, home):
    ui.set("display", pack="red")
    folder(home / "packs" / "red", {"snake/food.png": png()})
    ui.set("display", pack="red")
    assert shows_red(ui)


def test_a_board_dropped_on_the_icon_opens_at_once_when_no_game_is_saved(ui, tmp_path):
    (tmp_path / "a.txt").write_text("#####\n#S.G#\n#####\n")
    ui.impatient = True
    ui.restart()
    ui.app.drop(tmp_path / "a.txt")
    until(lambda: ui.wait() or getattr(ui.scene, "session", None), "the board")


def test_a_dropped_board_asks_before_it_gives_a_game_up(ui, tmp_path):
    game = ui.play("maze", seed=1)
    ui.keys("right", "down")
    ui.wait(11)
    (tmp_path / "a.txt").write_text("#####\n#S.G#\n#####\n")
    ui.app.drop(tmp_path / "a.txt")
    ui.wait(0.3)
    ui.press("cancel")
    assert ui.game is game
