"""A game's page, its worlds and its pack's own levels."""

import shutil

import pytest

from components.common import Result
from game.catalog import GAMES
from game.packs.pack import Pack
from tests.helpers import route, won_maze
from tests.packs.making import RED, folder, png
from tests.storage.keeping import keep
from tests.ui.tour import walk
from tests.window.desktop import ROOT


def win(ui, *numbers):
    for number in numbers:
        keep(ui.app.store, won_maze(), tag=f"level {number}", stars=3)


def tiles(ui):
    return [spot.name for spot in ui.page().spots][:-1]


def test_a_level_earns_stars_leads_to_the_next_and_is_remembered(ui):
    ui.press("ways maze", "worlds", "world 0", "level 1")
    ui.loaded()
    assert {"The Garden 1", "First Steps", "Steps"} <= set(ui.texts())
    walk(ui)
    ui.press("Next level")
    ui.keys(*[route(ui.loaded().deal.layout)[0].direction.name.lower(), "backspace"] * 4)
    ui.keys("r")
    ui.keys(*[route(ui.loaded().deal.layout)[0].direction.name.lower(), "backspace"] * 4)
    assert "Steps 8 Steps: 32 or fewer" in ui.said()
    walk(ui)
    ui.restart()
    assert "The Garden 3" in ui.texts()
    ui.press("ways maze")
    assert "5 / 411" in ui.texts()
    ui.press("worlds")
    assert ui.scene.focus == "level 3"


def test_a_level_won_by_the_autopilot_earns_one_star(ui):
    ui.press("ways maze", "worlds")
    ui.keys("enter", "f9")
    ui.wait(5)
    assert [(game["stars"], game["assisted"]) for game in ui.history()] == [(1, True)]


def test_two_levels_may_be_skipped_and_a_shut_one_says_why(ui):
    win(ui, 1, 4)
    ui.press("ways maze", "worlds", "level 6")
    assert "at most 2 levels unwon" in ui.said()
    ui.press("level 5")
    assert ui.loaded().deal.tag == "level 5"


def test_f2_stays_among_the_levels_and_esc_offers_them(ui):
    ui.press("ways snake", "worlds", "level 2")
    game = ui.loaded()
    ui.keys("right", "f2")
    assert ui.loaded() is not game and ui.game.deal.tag == "level 2"
    ui.keys("escape")
    ui.press("Map")
    assert "Two Rails" in ui.texts()


@pytest.mark.parametrize("key", ["enter", "f2"])
def test_winning_the_last_unwon_level_is_celebrated(ui, key):
    win(ui, 1, *range(3, 25))
    ui.press("ways maze", "worlds", "world 0", "level 2")
    walk(ui)
    ui.keys(key)
    said = " ".join(ui.texts())
    assert "The Garden is complete!" in said and "72 / 72" in said and "every level" not in said
    ui.press("Next world")
    assert ui.loaded().deal.tag == "level 75" and "The Islands 1 Sweetheart" in ui.said()


def test_so_is_the_last_level_of_all(ui):
    win(ui, *range(1, 25), *range(26, 138))
    ui.press("ways maze", "worlds", "level 25")
    walk(ui)
    ui.keys("enter")
    assert "You have won every level of Maze." in " ".join(ui.texts())


def test_the_stars_that_a_player_of_1_0_earned_are_kept(ui, home):
    ui.close()
    for file in home.glob("games.db*"):
        file.unlink()
    shutil.copy(ROOT / "tests/version_1/games.db", home)
    ui.restart()
    ui.press("ways snake")
    earned = max(game["stars"] for game in ui.history() if game["game"] == "snake")
    assert earned and f"{earned} / 90" in ui.texts()


@pytest.mark.parametrize("name, elsewhere", [("maze/floor", True), ("maze/garden/floor", False)])
def test_a_pack_restyles_a_world_by_its_own_folder_or_the_games(ui, tmp_path, name, elsewhere):
    def is_red():
        return ui.picture().getpixel(tuple(map(int, ui.pixel_of(2, 2)))) == RED[:3]

    ui.app.theme.use_pack(Pack(folder(tmp_path / "pack", {f"{name}.png": png()})))
    ui.press("ways maze", "worlds", "world 0", "level 1")
    ui.loaded()
    assert is_red()
    ui.play("maze", seed=1)
    assert is_red() == elsewhere


def test_a_pack_that_is_not_installed_brings_its_levels_while_it_is_in_use(ui, tmp_path):
    pack = folder(tmp_path / "pack", {"levels/one.txt": "name: The Hall\n#A..B#"})
    ui.set("display", pack=str(pack))
    ui.press("ways maze", "my levels")
    assert "The Hall" in ui.texts()
    ui.picture()
    ui.press("board 0")
    ui.keys("shift+right")
    ui.wait(1)
    assert ui.game.result is Result.WON


def test_a_duel_is_reached_from_snakes_page_and_is_named_in_words(ui):
    ui.press("ways snake", "Party", "seat 2 1", "rival 1", "play")
    ui.loaded()
    assert "Duel with the computer (hard) 20×16 Speed 8 You 0 Computer 0" in ui.said()


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_has_a_picture_of_its_own(ui, name):
    ui.pages.toggle_help(ui.shell, GAMES[name])
    ui.picture()
    pictures = {texture.image.tobytes() for texture in ui.shell.thumbnails._kept.values()}
    assert len(pictures) == len(GAMES[name].rules)


@pytest.mark.parametrize("keys", [["up"], ["f9"]])
def test_snake_shows_the_moves_that_stars_are_judged_on_to_the_end(ui, keys):
    ui.resize(640, 480)
    ui.press("ways snake", "worlds", "level 1")
    assert "Moves 0 · par 160" in ui.texts()
    ui.keys(*keys)
    while not ui.scene.session.over:
        ui.wait(1)
    texts = ui.texts()
    assert texts[texts.index("Moves") + 1] == str(ui.history()[0]["moves"])


def test_help_from_the_menu_is_for_the_card_with_the_focus(ui):
    ui.keys("right", "right", "f1")
    assert "Snake" in ui.texts()
