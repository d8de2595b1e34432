"""Making, keeping and passing on levels in the window."""

import zipfile

from pypdf import PdfReader

from game.catalog import GAMES
from game.core.controls import Gesture
from game.formats import sources
from game.formats.level_code import code_of
from tests.ui.tour import checked, printed

CORRIDOR = "name: {}\ngame: maze\n+---+---+---+\n| S       G |\n+---+---+---+\n"


def click(ui, x, y, button="left"):
    ui.page()
    camera = ui.scene.canvas.camera
    ui.click(camera.origin[0] + x * camera.cell, camera.origin[1] + y * camera.cell, button)


def own(home, *names):
    (place := home / "levels" / "maze").mkdir(parents=True, exist_ok=True)
    for name in names:
        (place / f"{name}.txt").write_text(CORRIDOR.format(name))
    return place


def test_a_level_is_drawn_tried_and_saved_and_the_game_in_progress_is_untouched(ui, home):
    ui.play("maze", seed=1)
    ui.keys("down", "right")
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    assert ui.window.caption == "Editor — Gridcade"
    click(ui, 1, 0.5)
    click(ui, 0.5, 1)
    assert checked(ui) == [
        "It cannot be solved.",
        "You can get no further than the shaded cells.",
    ]
    ui.keys("ctrl+z", "ctrl+z", "ctrl+y")
    ui.press("tool Goal")
    click(ui, 0.5, 1.5)
    assert checked(ui) == [
        "It can be done in 1 step.",
        "It has more than one goal, and any of them will do.",
    ]
    ui.keys("t", "down")
    assert ui.scene.session.over
    ui.keys("t", "ctrl+s", "enter")
    saved = sources.read(GAMES, str(home / "levels" / "maze" / "My level.txt"))
    assert saved.layout.goals == ((0, 1), (7, 7)) and not saved.notes
    assert ui.history() == [] and ui.shell.open_games["maze"].unfinished


def test_undo_after_saving_takes_back_a_stroke_and_leaves_the_name(ui):
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    click(ui, 1, 0.5)
    ui.keys("ctrl+s", "enter", "ctrl+z")
    assert ui.scene.state.draft == GAMES["maze"].editing.blank.with_fields(name="My level")


def test_a_controller_alone_can_draw(ui):
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    ui.keys(
        "pad_right", "pad_right", "pad_rightshoulder+pad_down", *["pad_righttrigger"] * 4, "pad_a"
    )
    draft = ui.scene.state.draft
    assert draft.rows()[0] == "S~......" and draft.sides((1, 0)) != GAMES[
        "maze"
    ].editing.blank.sides((1, 0))


def test_an_invalid_draft_is_not_saved_but_is_there_after_a_crash(ui, home):
    ui.pages.open_editor(ui.shell, GAMES["snake"])
    click(ui, 4.5, 5.5, "right")
    ui.keys("ctrl+s")
    ui.wait(0.5)
    assert "It needs a snake." in ui.app.notices.texts[0] and not (home / "levels").exists()
    ui.history()
    ui.app.shell.scenes.pop()  # It is never closed.
    ui.restart()
    ui.pages.open_editor(ui.shell, GAMES["snake"])
    assert checked(ui) == ["It needs a snake."]


def test_a_file_that_changes_is_taken_up_and_another_is_replaced_only_when_asked(ui, home):
    place = own(home, "A", "B")
    ui.pages.edit_file(ui.shell, place / "A.txt")
    (place / "A.txt").write_text(CORRIDOR.format("A").replace("S    ", "S   ~"))
    ui.wait(1)
    assert ui.scene.state.draft.cells == "S~G"
    ui.scene.level_file.save_as("B")
    ui.keys("enter")
    assert (place / "B.txt").read_text() == CORRIDOR.format("B")
    ui.scene.level_file.save_as("B")
    ui.press("answer 0")
    assert "~" in (place / "B.txt").read_text()


def test_own_levels_have_stars_and_a_next_and_travel_as_a_zip(ui, home):
    place = own(home, "A")
    (place / "B.txt").write_text(CORRIDOR.format("B").replace("S       G", "G       S"))
    ui.open(ui.pages.MyLevelsScene, GAMES["maze"])
    ui.wait()
    ui.press("board 0")
    ui.keys("right", "right")
    ui.wait(1)
    assert ui.history()[0]["stars"] == 3
    ui.press("Next level")
    assert ui.loaded().deal.name == "B"
    ui.open(ui.pages.MyLevelsScene, GAMES["maze"])
    ui.wait()
    assert [stars for stars, _best in ui.scene._results.values()] == [3, 0]
    ui.press("zip")
    ui.keys("x", "enter")
    assert "levels/2 B.txt" in zipfile.ZipFile(home / "exports" / "x.zip").namelist()
    for _twice in range(2):
        ui.app.drop(home / "exports" / "x.zip")
        ui.wait()
    assert len(list((place / "x").iterdir())) == 2 and "x (2 / 2)" in ui.texts()
    assert ui.app.settings["display"]["pack"] == "meadow"


def test_the_levels_of_a_pack_that_is_not_in_use_are_listed(ui, home, gridcade):
    gridcade("pack new mine")
    ui.open(ui.pages.MyLevelsScene, GAMES["maze"])
    ui.wait()
    assert {"Example", "mine (2 / 2)"} <= set(ui.texts())
    assert gridcade("pack check mine").out.endswith("no problems\n")


def test_a_pasted_board_or_code_is_played_and_kept_once(ui, home):
    text = CORRIDOR.format("From a friend")
    for pasted in (text, code_of(sources.from_bytes(GAMES, text.encode(), ""))):
        ui.shell.go_to_menu()
        ui.window.set_clipboard_text(pasted)
        ui.keys("ctrl+v")
        assert ui.loaded().deal.name == "From a friend"
    ui.history()
    assert [p.name for p in (home / "levels" / "maze" / "Received").iterdir()] == [
        "From a friend.txt"
    ]


def test_opening_the_board_in_play_makes_that_game_assisted(ui):
    game = ui.play("mines", seed=1)
    ui.keys("space", "escape")
    ui.press("Open in the editor", "answer 0")
    assert ui.scene.state.draft.cells.count("*") == 10
    ui.shell.play(GAMES["mines"])
    ui.wait()
    assert "Assisted" in " ".join(ui.texts()) and ui.game is game


def test_the_window_prints_what_it_previews(ui, home):
    ui.open(ui.pages.PrintScene, GAMES["maze"])
    ui.press("tab 1", "per_page", "title")
    ui.keys("h", "i")
    pages = printed(ui)
    ui.press("save")
    ui.wait()
    assert len(PdfReader(home / "exports" / "hi.pdf").pages) == len(pages) > 3


def test_a_board_too_large_for_the_editor_is_not_offered_to_it(ui):
    for width, is_offered in ((128, True), (129, False)):
        ui.play("maze", width=width, height=8, seed=1)
        ui.keys("escape")
        assert ("Open in the editor" in ui.texts()) == is_offered


def test_a_file_dropped_on_a_dialog_of_the_editor_is_edited(ui, home):
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    ui.press("menu", "answer 3")
    ui.app.drop(own(home, "Hall") / "Hall.txt")
    assert ui.scene.state.draft.name == "Hall"


def test_ctrl_v_in_the_code_dialog_is_the_paste_button(ui):
    ui.open(ui.pages.CodeScene)
    ui.window.set_clipboard_text("MAZE-0480R-189NM")
    ui.keys("ctrl+v", "ctrl+v")
    assert "MAZE-0480R-189NM" in ui.texts()
    ui.window.set_clipboard_text(CORRIDOR.format("Hall"))
    ui.keys("ctrl+v")
    assert ui.loaded().deal.name == "Hall"


def test_ones_own_code_is_played_and_not_kept_again(ui, home):
    place = own(home, "A")
    ui.window.set_clipboard_text(code_of(sources.read(GAMES, str(place / "A.txt"))))
    ui.keys("ctrl+v")
    assert ui.loaded().deal.name == "A" and not ui.history()
    assert [path.name for path in place.iterdir()] == ["A.txt"] and not ui.app.notices.texts


def test_the_code_of_a_level_that_cannot_be_solved_is_copied_only_when_asked(ui):
    ui.window.set_clipboard_text("before")
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    click(ui, 1, 0.5)
    click(ui, 0.5, 1)
    ui.keys("c")
    assert "It cannot be solved." in ui.texts() and ui.window.paste() == "before"
    ui.press("answer 0")
    assert ui.window.paste().startswith("MAZE-")


def test_a_text_field_has_a_cursor_a_selection_and_the_clipboard(ui, home):
    ui.pages.open_editor(ui.shell, GAMES["maze"])
    ui.keys("ctrl+s", *"icecave", "left", "left", "left", "left", "-", "shift+end", "ctrl+x")
    entry = ui.page().named("name").entry
    assert entry.text == "ice-"
    ui.keys("home", "ctrl+v", "ctrl+right", "ctrl+shift+left", "delete")
    assert entry.text == "-"
    ui.keys("ctrl+a", *"abcdef")
    x, y, width, height = ui.page().named("name").rect
    ui.app.mouse.button(Gesture.PRESS, "left", x + width - 2, y + height / 2, False)
    ui.app.mouse.button(Gesture.RELEASE, "left", x + 12 + ui.page().paint.width("ab"), y, False)
    assert entry.selected == "cdef"
    ui.keys("backspace", "enter")
    assert (home / "levels" / "maze" / "ab.txt").exists()


def test_a_zip_of_two_games_and_a_broken_file_is_summed_up_and_a_set_can_be_deleted(
    ui, home, tmp_path
):
    with zipfile.ZipFile(tmp_path / "mix.zip", "w") as archive:
        archive.writestr("a.txt", CORRIDOR.format("A"))
        archive.writestr("b.txt", "game: snake\n......\n....>.\n......\n")
        archive.writestr("c.txt", "no board")
    ui.app.drop(tmp_path / "mix.zip")
    ui.wait(1)
    said = " ".join(ui.texts())
    assert "Maze: “mix” is kept" in said and "Snake: “mix” is kept" in said and "c.txt" in said
    ui.keys("escape")
    ui.wait(1)
    ui.press("delete set", "answer 0")
    assert [path.name for path in home.glob("levels/*/mix/*")] == ["b.txt"]
