import subprocess

import pytest

from components.common import Result
from components.mines import Minefield
from tests.helpers import route, seen
from tests.window.desktop import until


def open_settings(ui, tab):
    ui.shell.go_to_menu()
    ui.press("Settings")
    ui.press(f"tab {tab}")


def test_a_setting_applies_at_once_mid_game_and_is_remembered(ui):
    game = ui.play("mines", seed=1)
    ui.keys("space")
    open_settings(ui, 2)
    ui.press("mines.flag_mode")
    ui.keys("2")
    ui.click_cell(*divmod(game.deal.layout.mined[0], 9)[::-1])
    assert game.result is Result.PLAYING and "F" in "".join(seen(game))
    ui.restart()
    assert ui.app.settings["mines"]["flag_mode"] is True


def test_the_interface_scale_changes_the_size_of_everything(ui):
    open_settings(ui, 0)
    ui.press("display.scale 1")
    assert ui.page().paint.scale > 1


def test_a_conflict_is_shown_the_new_key_wins_and_reset_undoes_it(ui):
    game = ui.play("maze", width=9, height=1)
    open_settings(ui, 3)
    ui.press("right 0")
    ui.keys("r")
    assert "Conflicts with Same board" in ui.texts()
    ui.keys("1", *["r"] * len(route(game.deal.layout)))
    assert game.result is Result.WON
    open_settings(ui, 3)
    ui.press("reset", "answer 0")
    assert ui.app.shell.bindings.bound["right"] == ("right", "d")


def test_no_default_keys_conflict(ui):
    bindings = ui.app.shell.bindings
    assert not [(a, k) for a, keys in bindings.bound.items() for k in keys if bindings.rivals(a, k)]


def test_menus_still_work_with_every_key_unbound(ui):
    ui.set("keys", **dict.fromkeys(ui.app.shell.bindings.bound, ()))
    ui.keys("right", "right", "enter", "escape")
    assert ui.window.caption.startswith("Snake") and "Resume" in ui.texts()


@pytest.mark.parametrize(
    "typed, name",
    [("Ctrl + Z", "ctrl+z"), ("shift+ctrl+Esc", "ctrl+shift+escape"), ("+", "plus"), ("7", "7"),
     ("Return", "enter"), ("hyper+z", None), ("banana", None), ("", None)],
)  # fmt: skip
def test_key_names_are_read_as_people_write_them(window, typed, name):
    from game.ui.platform import key_names

    assert key_names.parse(typed) == name


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_draws_the_end_of_each_animation_at_once(ui, reduced):
    ui.set("display", reduced_motion=reduced)
    ui.play("mines", seed=1)
    ui.keys("space")
    first = ui.picture()
    for _ in range(40):
        ui.wait(1 / 60)
        ui.app.draw()
    assert (ui.picture() == first) == reduced


def test_events_play_the_packs_sounds_unless_muted(ui, monkeypatch):
    heard = []
    monkeypatch.setattr(ui.app.theme.audio.mixer, "play", heard.append)
    ui.play("maze", width=2, height=1)
    ui.keys("up", "m", "right")
    assert [len(sound) for sound in heard] == [
        pytest.approx(len(ui.app.theme.pack.sound("bump")), rel=0.04)
    ]


def test_a_screenshot_is_saved(ui, home):
    ui.keys("f12")
    ui.history()
    assert len(list((home / "screenshots").glob("*.png"))) == 1


def test_a_slowed_game_does_not_change_the_board_that_is_offered_next(ui):
    ui.set("snake", pace=50)
    ui.play("snake", "hard")
    ui.keys("up")
    ui.wait(3)
    ui.restart()
    assert ui.history() and "Play: Hard" in ui.texts()


@pytest.mark.parametrize(
    "name, moving, hint, stored",
    [("us", "WASD", "H", "W"), ("fr", "ZQSD", "H", "Z"), ("ru", "ЦФЫВ", "H Р", "Ц")],  # noqa: RUF001
)
def test_prompts_show_the_letters_on_the_players_own_keys(ui, name, moving, hint, stored):
    display, bindings = ui.window.test_display, ui.app.shell.bindings
    subprocess.run(["setxkbmap", "-display", display, name], check=True)
    try:
        until(lambda: ui.window.dispatch_events() or ui.window.letters()["w"] == stored.lower())
        ui.app.keyboard.use_letters(ui.window.letters())
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)
    assert "".join(bindings.caps("up", "left", "down", "right", choice=1)) == moving
    assert bindings.caps("hint") + bindings.caps("game_mines") == [hint, "2"]
    assert bindings.caps_of("up", "key25") == [stored]


def test_every_action_is_on_a_page_of_keys_that_says_what_it_holds(ui):
    open_settings(ui, 3)
    assert "Maze (1 / 9)" in ui.texts()
    names = set()
    for _ in range(9):
        names |= {spot.name for spot in ui.page().spots}
        ui.press("page 1")
    assert {f"{action} 0" for action in ui.app.settings["keys"]} <= names


def test_the_keypads_arrows_can_be_bound(ui):
    open_settings(ui, 3)
    ui.press("up 1")
    ui.keys("num_8")
    assert ui.app.settings["keys"]["up"] == ("up", "num_8")


def test_an_action_with_no_keys_still_works_by_its_button(ui):
    ui.set("keys", undo=())
    game = ui.play("mines", seed=1)
    ui.click_cell(0, 0, "right")
    assert game.get(Minefield).flags == 1
    ui.app.shell.act("undo")
    ui.wait()
    assert game.get(Minefield).flags == 0
