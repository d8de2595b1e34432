"""Minesweeper for those who come from other programs."""

import pytest
from PIL import Image

from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import sources
from game.mines import report
from game.runtime.playback import facts_of
from tests.mines.replays import NAME, collection_in
from tests.ui.tour import imported

BOARD = b"*.*.*\n.....\n*.*.*\n"


def open_board(ui, text=BOARD):
    ui.pages.begin(ui.shell, sources.from_bytes(GAMES, text, "board.txt"))
    return ui.loaded()


def win(ui, pause, flags=()):
    game = open_board(ui)
    for cell in flags:
        ui.click_cell(*cell, "right")
    for index in set(range(15)) - set(game.deal.layout.mined):
        ui.click_cell(index % 5, index // 5)
        ui.wait(pause)
    ui.wait(1)


def test_the_path_is_recorded_and_survives_a_restart(ui):
    open_board(ui)
    ui.click_cell(4, 1)
    ui.click_cell(0, 1)
    ui.wait(1)
    ui.restart()
    ui.shell.play(GAMES["mines"])
    ui.loaded()
    ui.click_cell(0, 0)
    assert complete(facts_of(ui.scene.session.recording()))["path"] == pytest.approx(80, abs=1)


def test_results_name_the_other_records_and_lead_to_the_figures(ui):
    win(ui, 0.3, flags=[(0, 0)])
    assert "Your best yet" not in " ".join(ui.texts())
    win(ui, 0.5)
    assert "Your best yet: Efficiency." in " ".join(ui.texts())
    ui.press("Figures")
    assert {"9 + 0 + 0", "ZiNi", "100%"} <= set(ui.texts())
    ui.pages.open_statistics(ui.shell)
    ui.wait()
    ui.press("record", "record", "record")
    assert "Top ten: No-flag time" in ui.texts()
    assert ui.page().named("best 1") and not ui.page().named("best 2")


def test_a_cell_size_holds_across_presets_and_the_wheel_needs_ctrl(ui):
    ui.set("mines", cell_size=16)
    for preset in GAMES["mines"].presets:
        ui.play("mines", preset)
        ui.app.mouse.scroll(640, 400, 1)
        assert ui.camera.cell == 16
    ui.app.mouse.scroll(640, 400, 1, ctrl=True)
    assert ui.camera.cell == 20
    ui.click_cell(0, 0)
    assert "cell_size" not in repr(ui.scene.session.entries)


def test_the_bar_counts_flags_past_the_last_mine(ui):
    open_board(ui, b"*....\n.....\n.....\n")
    for x in range(3):
        ui.click_cell(x, 0, "right")
    assert "2 flags too many" in ui.said() and report.mines_left() == 0


def test_live_speed_is_the_same_whatever_lies_hidden(ui):
    ui.set("mines", live_pace=True)
    shown = []
    for text in (
        b"*...*\n.....\n.....\n",
        b"*..*.\n.....\n..*..\n",
    ):  # With a zero beside it, or none.
        open_board(ui, text)
        ui.click_cell(1, 0)
        ui.wait(1.1)
        shown += [text for text in ui.texts() if "3BV/s" in text]
    assert shown == ["3BV/s 1.00"] * 2


def test_a_click_is_acted_on_without_waiting_for_a_tick(ui):
    game = open_board(ui, b"*....\n....*\n")
    ui.wait = lambda seconds=0: ui.app.update(0)
    ui.click_cell(0, 0)
    assert game.result == "lost"


def test_a_dropped_folder_is_imported_and_a_dropped_replay_is_watched(ui, home, tmp_path):
    imported(ui, folder := collection_in(tmp_path / "replays"))
    assert [game["program"] for game in ui.history()] == ["Minesweeper Arbiter"]
    assert {"Which names are you?", NAME, "Not me"} <= set(ui.texts())
    ui.press("me 0 0", "done")
    assert ui.history()[0]["mine"]
    assert any("cut.rmv: cut short" in text for text in ui.texts())
    ui.app.drop(folder / "a.rmv")
    ui.wait(0.3)
    assert f"{NAME} · Viennasweeper" in ui.texts()
    ui.press("Export", "answer 1")
    (written,) = (home / "exports").iterdir()
    assert complete(facts_of(sources.read(GAMES, str(written)).recording))["time_ms"] == 1500
    assert str(written).replace(" ", "") in "".join(ui.texts()).replace(" ", "")


def test_the_last_game_to_review_is_ones_own_though_others_were_imported_since(ui, tmp_path):
    ui.play("mines", width=5, height=5, mines=1, seed=1)
    ui.keys("space")
    ui.wait(2)
    assert len(ui.history()) == 1
    imported(ui, collection_in(tmp_path / "replays"))
    ui.pages.review_last_game(ui.shell, GAMES["mines"])
    ui.written()
    ui.wait(0.3)
    assert ui.scene.playback.simulation.deal.setup.seed == 1


def test_a_skin_brings_its_frame_and_the_box_between_its_digits(ui, tmp_path):
    sheet = Image.new("RGB", (144, 122), "grey")
    sheet.paste((0, 0, 200), (28, 82, 69, 107))
    sheet.paste((200, 0, 0), (0, 82, 27, 122))
    sheet.save(tmp_path / "skin.bmp")
    ui.app.drop(tmp_path / "skin.bmp")
    ui.play("mines")
    (left, top), picture = ui.camera.origin, ui.picture()
    assert {picture.getpixel(at) for at in ((left - 1, top + 50), (left + 50, top - 1))} == {
        (200, 0, 0)
    }
    assert ui.app.theme.art.picture("mines/digit_0").image.getpixel((0, 10)) == (0, 0, 200, 255)
