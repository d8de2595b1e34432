"""Shaped boards in the window: the picker, keys and sticks, drawing, and the Print page."""

import pytest
from PIL import Image, ImageChops, ImageDraw
from pyglet.math import Vec2
from pypdf import PdfReader

from components.common import Result
from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.editor.state import draft_of, origin_of
from game.formats import sources
from game.maze.search import best_route
from tests.helpers import dealt, figures, mover_cell
from tests.ui.tour import printed

FORK = b"""grid: hex
.   .   .
 \\   \\ /
  .---S---.
     / \\
.---.   G
"""


@pytest.fixture
def fork(ui):
    ui.shell.open_games["maze"].open(sources.from_bytes(GAMES, FORK, "fork"))
    ui.shell.play(GAMES["maze"])
    return ui.loaded()


@pytest.fixture
def picture(tmp_path):
    image = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(image).ellipse((10, 40, 190, 160), 0)
    image.save(path := tmp_path / "egg.png")
    return path


@pytest.mark.parametrize(
    "keys, cell", [("up right", (2, 0)), ("left up", (1, 0)), ("down left", (1, 2))]
)
def test_two_arrows_held_together_are_one_slanting_step(ui, fork, keys, cell):
    for key in keys.split():
        ui.app.keyboard.down(key)
        ui.wait(2 / 60)
    for key in keys.split():
        ui.app.keyboard.up(key)
    ui.wait(0.3)
    assert mover_cell(fork) == cell and figures(fork)["steps"] == 1


def test_two_quick_taps_are_two_steps_and_the_number_pad_slants(ui, fork):
    for key in ("left", "right"):
        ui.app.keyboard.down(key)
        ui.app.keyboard.up(key)
    ui.keys("num_9")
    ui.wait(0.3)
    assert mover_cell(fork) == (2, 0) and figures(fork)["steps"] == 3


def test_a_stick_points(ui, fork):
    ui.app.controllers.connected.append(pad := object())
    ui.app.controllers.on_stick_motion(pad, "leftstick", Vec2(-0.5, 0.8))
    ui.wait(0.15)
    ui.app.controllers.on_stick_motion(pad, "leftstick", Vec2(0, 0))
    ui.app.controllers.connected.clear()
    ui.wait(0.3)
    assert mover_cell(fork) == (1, 0)


@pytest.mark.parametrize("pack", ["meadow", "midnight", "classic", "contrast"])
@pytest.mark.parametrize("grid", ["triangle", "circle"])
def test_clicks_win_and_patches_add_up_to_the_whole_picture(ui, grid, pack):
    ui.set("display", pack=pack, reduced_motion=True)
    game = ui.play("maze", grid=grid, width=8, height=8, seed=1, fog=True)
    *route, goal = complete(best_route(game.deal.layout))[1:]
    for cell in route:
        ui.click_cell(*cell)
        ui.app.draw()
    patched = ui.picture()
    ui.scene.display.view.refresh_all()
    assert not ImageChops.difference(patched, ui.picture()).point(lambda n: n > 8).getbbox()
    ui.click_cell(*goal)
    assert game.result is Result.WON


def test_the_picker_plays_what_it_shows_and_a_save_keeps_it(ui):
    ui.open(ui.pages.ShapesScene, GAMES["maze"])
    ui.press("shape circle", "shape a word")
    ui.keys(*"Al", "enter")
    layout = ui.loaded().deal.layout
    assert ui.game.deal.setup.word == "Al" and layout.mask and layout.grid == "square"
    ui.keys("f9")
    ui.wait(0.5)
    ui.restart()
    ui.shell.play(GAMES["maze"])
    assert ui.loaded().deal.layout == layout and figures(ui.game)["steps"]


def test_a_dropped_picture_becomes_the_outline_of_the_game_in_play(ui, picture):
    ui.play("mines")
    ui.app.drop(picture)
    ui.wait()
    ui.press("shape hex", "play")
    grid = ui.loaded().deal.layout.geometry
    assert ui.game.deal.spec.name == "mines" and grid.name == "hex" and grid.mask
    ui.click_cell(*grid.middle)
    ui.wait(1)
    assert figures(ui.game)["left"] == 1 and figures(ui.game)["3bv_solved"]


def test_the_editor_keeps_an_outline_and_says_that_it_takes_only_squares(ui, tmp_path):
    for game in ("maze", "mines"):
        board = dealt(game, seed=1, outline="fish")
        assert complete(sources.from_draft(board.spec, draft_of(board))).layout == board.layout
    (path := tmp_path / "fork.txt").write_bytes(FORK)
    with pytest.raises(GridcadeError, match="only boards of squares"):
        complete(origin_of(GAMES, str(path)))


def test_a_class_gets_its_sheets_and_the_page_remembers(ui, home, monkeypatch):
    ui.open(ui.pages.PrintScene, GAMES["maze"])
    ui.press("kind", "names")
    monkeypatch.setattr(ui.window, "paste", lambda: "Ann\r\nBo\r\nمحمد\r\nCy\r\n")
    ui.keys("ctrl+v", *"Di", "enter")
    ui.press("name 1", "done", "tab 1", "answers -1", "name_line")
    assert len(printed(ui)) == 4
    (home / "exports").mkdir()
    (home / "exports" / "Names.pdf").touch()
    ui.press("save")
    ui.wait()
    sheets = [page.extract_text() for page in PdfReader(home / "exports" / "Names 2.pdf").pages]
    assert [name in text for name, text in zip(("Ann", "Cy", "Di"), sheets, strict=True)] == [
        True
    ] * 3
    assert "Date" in sheets[0] and (home / "exports" / "Names 2 answers.pdf").exists()
    ui.restart()
    ui.open(ui.pages.PrintScene, GAMES["maze"])
    assert len(printed(ui)) == 4 and ui.scene.booklet.answers and "3 names…" in ui.texts()
