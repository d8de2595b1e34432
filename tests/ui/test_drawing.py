import math
from random import Random

import pytest
from PIL import Image, ImageChops

from components.common import Result
from game.catalog import GAMES
from game.core.controls import Gesture
from game.packs import pack
from tests.helpers import random_command, route, seen

RED = (255, 0, 0)
SIZES = [(640, 480), (701, 933), (1280, 720), (1893, 517)]


@pytest.fixture
def repaint(ui, tmp_path):
    """Use a pack in which some pictures are plain red."""

    def repaint(*names):
        folder = tmp_path / "pack"
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Image.new("RGB", (7, 7), RED).save(folder / f"{name}.png")
        ui.app.theme.use_pack(pack.Pack(folder))

    return repaint


def red_box(picture):
    red, green, _ = picture.split()
    mask = Image.composite(red, Image.new("L", red.size), green.point(lambda g: 255 * (g == 0)))
    return mask.point(lambda value: 255 * (value == 255)).getbbox()


@pytest.mark.parametrize("size", SIZES)
def test_the_board_fits_with_no_seams_and_clicks_land_on_the_cell_drawn(ui, repaint, size):
    repaint("mines/cover")
    ui.resize(*size)
    game = ui.play("mines", width=13, height=7)
    picture = ui.picture()
    left, top, right, bottom = box = red_box(picture)
    cell = (right - left) // 13
    assert picture.crop(box).getcolors() == [(13 * 7 * cell * cell, RED)]
    for x, y in ((left, top), (right - 1, bottom - 1), (left + cell, top + cell - 1)):
        ui.click(x, y, "right")
    ui.click(right, bottom - 1, "right")
    assert (seen(game)[0][:3], seen(game)[-1][-2:]) == ("FF?", "?F")


@pytest.mark.parametrize(
    "game, name", [("maze", "player"), ("maze", "wall"), ("snake", "head"), ("snake", "body")]
)
def test_replacing_a_file_changes_the_game(ui, repaint, game, name):
    ui.play(game)
    assert red_box(ui.picture()) is None
    repaint(f"{game}/{name}")
    assert red_box(ui.picture()) is not None


def test_a_loss_shows_every_mine_and_the_wrong_flags(ui, repaint):
    repaint("mines/mine", "mines/wrong_flag")
    game = ui.play("mines", mines=20, seed=1)
    cells = [(x, y) for y in range(9) for x in range(9)]
    fatal, *others = (cells[index] for index in game.deal.layout.mined)
    ui.keys("space")
    wrong = next(c for c in cells if seen(game)[c[1]][c[0]] == "?" and c not in (fatal, *others))
    ui.click_cell(*wrong, "right")
    ui.click_cell(*fatal)
    for _ in range(90):
        ui.wait(1 / 60)
        ui.app.draw()
    picture = ui.picture()
    assert game.result is Result.LOST
    assert {c for c in cells if picture.getpixel(ui.pixel_of(*c)) == RED} == {wrong, *others}


@pytest.mark.parametrize("name", GAMES)
def test_sprites_kept_up_by_events_match_sprites_made_afresh(ui, name):
    ui.set("display", reduced_motion=name == "snake")  # Only the view knows where a meal is.
    game, rng = ui.play(name, width=150, height=90, seed=3), Random(3)
    for _ in range(40):
        if command := random_command(game, rng):
            ui.scene.session.send(command)
        ui.keys(rng.choice(["ctrl+left", "ctrl+down", "ctrl+right", "ctrl+up", "plus", "minus"]))
        ui.app.draw()
    ui.scene.session.stop()
    ui.come_to_rest()
    while ui.scene.display.view.animating or ui.app.dirty:
        ui.app.draw()
        ui.wait(1 / 60)
    ui.keys("home")

    def tiles():
        ui.app.draw()
        sprites = (sprite for layer in ui.scene.display.view.layers for sprite in layer.sprites)
        return {(sprite.position, hash(sprite.texture.image.tobytes())) for sprite in sprites}

    kept = tiles()
    ui.app.theme.use_pack(ui.app.theme.art.look)
    assert tiles() == kept


@pytest.mark.parametrize(
    "size, fog", [((701, 933), True), ((1280, 720), True), ((640, 480), False)]
)
def test_a_picture_that_is_kept_and_patched_matches_one_drawn_whole(ui, monkeypatch, size, fog):
    ui.resize(*size)
    ui.set("display", reduced_motion=True)
    game = ui.play("maze", "medium", seed=3, fog=fog)
    for move in route(game.deal.layout)[:12]:
        ui.keys(move.direction.name.lower())
        kept = ui.picture()
        with monkeypatch.context() as patch:
            patch.setattr("systems.render.canvas.MANY_TILES", math.inf)
            differences = ImageChops.difference(ui.picture(), kept).getextrema()
        assert max(most for _, most in differences) <= 2  # Rounding, in the frame's soft corners.


def test_a_large_board_scrolls_zooms_and_comes_home(ui):
    game = ui.play("mines", width=200, height=200)
    first = ui.camera.cell_at(600, 400)
    ui.app.mouse.button(Gesture.PRESS, "left", 900, 600, True)
    ui.app.mouse.button(Gesture.RELEASE, "left", 900 - 10 * ui.camera.cell, 600, False)
    panned = ui.camera.cell_at(600, 400)
    assert panned == (first[0] + 10, first[1])
    size = ui.camera.cell
    ui.app.mouse.scroll(600, 400, 2)
    assert ui.camera.cell > size and ui.camera.cell_at(600, 400) == panned
    ui.click(600, 400, "right")
    assert [(row.index("F"), y) for y, row in enumerate(seen(game)) if "F" in row] == [panned]
    ui.keys("home")
    assert ui.camera.visible()[:2] == (0, 0)
