import json
from datetime import date

import pytest

from game.catalog import GAMES
from game.core.words import clock_text
from game.runtime import daily
from tests.ui.tour import walk


@pytest.fixture
def set_day(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "today", lambda: date(2027, 3, day))


def do(ui, day=None):
    ui.shell.go_to_menu()
    ui.press("Daily", *([f"2027-03-{day:02}"] if day else []), "maze")
    walk(ui)


def streak(ui):
    ui.shell.go_to_menu()
    ui.press("Daily")
    return [text for text in ui.texts() if "running" in text]


def test_it_turns_over_at_midnight_with_its_page_open(ui, set_day):
    set_day(4)
    ui.press("Daily")
    assert "4 March 2027 · Today" in ui.texts() and not ui.page().named("2027-03-05")
    set_day(5)
    ui.wait()
    ui.press("maze")
    assert ui.loaded().deal.setup == daily.setup_for(GAMES["maze"], date(2027, 3, 5))
    assert "Daily 5 March 2027 Ice, Crates, Gates Tricky" in ui.said()


@pytest.mark.long
def test_catching_up_is_done_but_mends_no_streak(ui, set_day):
    for day in (3, 5):
        set_day(day)
        do(ui)
    do(ui, 4)
    assert streak(ui) == ["1 day running"]
    ui.press("2027-03-04")
    assert ui.texts().count("Not done") == 2


def test_the_copied_line_has_the_date_and_the_result_and_opens_the_board(ui, set_day, monkeypatch):
    copied = []
    monkeypatch.setattr(ui.window, "set_clipboard_text", copied.append)
    monkeypatch.setattr(ui.window, "paste", lambda: copied[0])
    set_day(5)
    do(ui)
    layout = ui.game.deal.layout
    ui.press("Copy result")
    ui.shell.go_to_menu()
    ui.press("Daily", "copy maze")
    result = f"Perfect, {clock_text(ui.history()[0]['time_ms'])}"
    assert copied[0] == copied[1] and f"Maze daily, 2027-03-05: {result}." in copied[0]
    ui.keys("escape", "ctrl+v")
    assert ui.loaded().deal.layout == layout and ui.game.deal.tag == ""


def test_the_calendar_goes_back_but_not_past_today(ui, set_day):
    set_day(5)
    ui.press("Daily", "month -1")
    assert "28 February 2027" in ui.texts()
    ui.press("month 1", "month 1")
    assert "5 March 2027 · Today" in ui.texts()


def test_a_lost_daily_offers_itself_again_and_leads_back_to_its_day(ui, set_day):
    set_day(5)
    ui.press("Daily", "2027-03-02", "snake")
    ui.keys("up")
    ui.shell.go_to_menu()
    assert "Continue: Daily" in ui.texts()
    ui.press("play snake")
    ui.keys("up")
    ui.wait(4)
    ui.keys("left")
    ui.wait(4)
    assert "The daily is still to do." in " ".join(ui.texts())
    assert ui.scene.focus == "Try again"
    ui.press("Calendar")
    assert "2 March 2027" in ui.texts()


def test_a_daily_that_is_done_stays_done_when_it_is_played_again_with_help(ui, set_day):
    set_day(5)
    do(ui)
    ui.keys("r")
    ui.loaded()
    ui.keys("h", "h")
    ui.wait(1)
    walk(ui)
    assert ui.history()[1]["assisted"] and "The daily is done." in " ".join(ui.texts())


def test_a_slowed_game_says_so_in_its_results_and_its_copied_line(ui, set_day):
    set_day(5)
    ui.set("snake", pace=50)
    ui.press("Daily", "snake")
    ui.keys("up")
    ui.wait(8)
    ui.keys("left")
    ui.wait(8)
    assert "Slowed from speed 6 to 3." in " ".join(ui.texts())
    ui.keys("c")
    assert "(slowed from speed 6 to 3). Play it" in ui.window.paste()


def test_the_history_marks_a_slowed_game_and_a_known_board(ui, gridcade):
    for pace, seed in ((100, {}), (50, {"seed": 5})):
        ui.set("snake", pace=pace)
        ui.play("snake", width=8, height=6, **seed)
        ui.keys("up")
        ui.wait(4)
    ui.history()
    games = [json.loads(line) for line in gridcade("history --json").out.splitlines()]
    assert [(game["slowed"], game["known_board"]) for game in games] == [(False,) * 2, (True,) * 2]
    assert "lost (slowed) (known board)" in gridcade("history").out
