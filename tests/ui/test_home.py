"""The home screen, and the map."""

import pytest

from game.catalog import GAMES
from tests.helpers import won_maze
from tests.storage.keeping import keep
from tests.ui.tour import walk


def button_of(ui, game):
    """The label of a card's main button, which comes after the game's name."""
    texts = ui.texts()
    return texts[texts.index(GAMES[game].title) + 1]


@pytest.mark.parametrize("has_played", [False, True])
def test_it_has_at_most_thirty_words_and_ten_buttons(ui, has_played):
    for name, number in (("maze", 64), ("snake", 13)) * has_played:
        ui.shell.play_level(GAMES[name], number)
        ui.loaded()
        ui.keys("space", "up", "down")
    ui.shell.go_to_menu()
    ui.wait()
    assert ("Continue:" in ui.said()) == has_played
    assert len(ui.said().split()) < 30  # The logo is one more.
    assert sum(spot.focusable for spot in ui.page().spots) == 10


def test_a_new_player_slides_at_one_press_and_meets_the_minotaur_on_the_fourth_level(ui):
    ui.wait()
    labels = [button_of(ui, game) for game in GAMES]
    assert labels == ["The Glacier 1", "Lesson 1", "The run"]
    marks = []
    for _ in range(6):
        ui.keys("enter")
        marks.append({mark for _cell, mark in ui.loaded().deal.layout.marks})
        ui.keys("f9")
        while not ui.scene.session.ended:
            ui.wait(0.5)
        ui.wait(1)
    assert ["M" in each for each in marks] == [False, False, False, True, True, False]
    assert "~" in marks[0] and "The Glacier 4" in ui.said()


def test_the_main_button_follows_what_was_played_last(ui):
    for number in (1, 2):
        keep(ui.app.store, won_maze(), tag=f"level {number}", stars=3)
    ui.restart()
    ui.wait()
    assert button_of(ui, "maze") == "The Garden 3"
    ui.play("maze", "small")
    walk(ui)
    ui.restart()
    ui.wait()
    assert button_of(ui, "maze") == "Play: Small"


def test_the_cards_play_themselves_and_begin_again(ui):
    ui.picture()
    for name, demo in ui.shell.demos._playing.items():
        first, events = demo._simulation, []
        demo._view.notice = events.append
        while demo._simulation is first:
            demo.update(0.1)
        kinds = {event.kind for event in events}
        assert ("eat" if name == "snake" else "win") in kinds and "lose" not in kinds, name


def set_midnight_in_the_file(ui, home):
    ui.close()
    (home / "settings.toml").write_text('version = 1\n[display]\npack = "midnight"\n')


@pytest.mark.parametrize("answer, pack", [("answer 0", "meadow"), ("cancel", "midnight")])
def test_a_player_of_midnight_is_offered_the_new_look_once(ui, home, answer, pack):
    set_midnight_in_the_file(ui, home)
    ui.restart()
    assert ui.app.theme.title == "Midnight" and "Gridcade has a new look" in ui.texts()
    ui.press(answer)
    ui.restart()
    assert ui.app.settings["display"]["pack"] == pack and ui.scene is ui.shell.menu


def test_the_offer_waits_for_the_home_screen(ui):
    ui.play("snake")
    ui.app.settings["display"]["pack"] = "midnight"
    ui.wait(1)
    assert "Gridcade has a new look" not in ui.texts()
    ui.shell.go_to_menu()
    ui.wait()
    assert "Gridcade has a new look" in ui.texts()


def test_a_player_who_picks_midnight_is_not_asked_again(ui):
    ui.set("display", pack="midnight")
    ui.restart()
    assert ui.scene is ui.shell.menu


def test_the_map_previews_the_stone_with_the_focus_and_leads_on_to_the_next_world(ui):
    ui.press("ways maze", "worlds")
    assert {"The Glacier", "First Slide"} <= set(ui.texts())
    ui.keys("right")
    assert "Stepping Stones" in ui.texts()
    ui.press("onward")
    assert ui.scene.place == "maze_junction"


def test_trophies_count_games_and_each_worlds_stars(ui):
    for number, stars in ((25, 3), (26, 2), (55, 1)):
        keep(ui.app.store, won_maze(), tag=f"level {number}", stars=stars)
    ui.press("Trophies")
    ui.wait()
    assert (
        "Maze 3 Played 6 Stars The Garden 0 / 72 The Islands 0 / 27 The Glacier 5 / 39" in ui.said()
    )
