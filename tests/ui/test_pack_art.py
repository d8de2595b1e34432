"""A pack's moving pictures, backgrounds, music and words, as the window shows and plays them."""

import io
import zipfile

import pytest
from PIL import Image

from components.grid import DIRECTIONS, OPPOSITE, STEP
from game.packs import managing
from game.packs.names import optional_names
from game.snake.choices import TWIST_NAMES
from tests.packs.making import RED, folder, png, zipped
from tests.packs.test_art import BLUE, NEW, saved, strip, translated, tune
from tests.ui.tour import tour
from tests.window.desktop import until

BLINK = saved("GIF", RED, BLUE, duration=500)


@pytest.fixture
def use(ui, tmp_path):
    return lambda files: ui.set("display", pack=str(folder(tmp_path / "p", NEW | files)))


def count(ui, colour):
    return {its: many for many, its in ui.picture().getcolors(1 << 24)}.get(colour[:3], 0)


def shown(ui):
    return [name for name, colour in (("red", RED), ("blue", BLUE)) if count(ui, colour) > 50]


@pytest.mark.parametrize(
    "name, size",
    [
        ("mines/cover", 18),
        ("mines/cover", 60),
        ("mines/cover", 300),
        ("ui/background", 18),
        ("mines/face", 18),
        ("mines/frame", 60),
    ],
)
def test_a_picture_moves_and_the_screen_is_drawn_only_when_it_does(ui, use, name, size):
    use({f"{name}.gif": BLINK, "pack.toml": "format = 2\n[drift]\nmines = 0"})
    ui.play("mines", width=size, height=size // 2, mines=10)
    ui.app.theme.art.clock.now = 0
    assert shown(ui) == ["red"]
    if size < 300:  # The minimap of a large board takes some frames to paint.
        ui.app.draw()
        ui.app.update(0.3)
        assert not ui.app.dirty
    ui.app.theme.art.clock.now = 300
    ui.app.update(0.3)
    assert ui.app.dirty and shown(ui) == ["blue"]
    ui.set("display", reduced_motion=True)
    ui.wait(0.1)
    assert shown(ui) == ["red"]


def test_a_hero_walks_the_way_that_it_goes_and_then_stands(ui, use, tmp_path):
    use({"maze/player.png": png((0, 255, 0, 255)), "maze/player_walk_east.png": strip(RED, BLUE)})
    ui.app.drop(folder(tmp_path, {"a.txt": "#######\n#.S..G#\n#######"}) / "a.txt")
    ui.loaded()
    for key, behind in (("right", RED), ("left", BLUE)):
        ui.keys(key)
        for _ in range(3):
            ui.wait(0.04)
            picture = ui.picture()
        x = ui.scene.display.view.focus()[0]
        left, top = ui.camera.pixel_at(x + 0.2, 1.5)
        assert picture.getpixel((int(left), int(top))) == behind[:3]
    for _ in range(40):
        ui.wait(1 / 60)
        ui.app.draw()
    assert shown(ui) == []


def test_a_tiles_variants_are_spread_over_the_board_and_stay_put(ui, use):
    use({"mines/cover.png": png(), "mines/cover_v2.png": png(BLUE)})
    ui.play("mines", "expert")
    red, blue = count(ui, RED), count(ui, BLUE)
    ui.keys("f2")
    ui.loaded()
    assert 0.8 < red / blue < 1.25 and count(ui, RED) == red


def test_a_joined_set_gives_a_wall_the_tile_for_its_neighbours(ui, use, tmp_path):
    text, place = "game: snake\n.#....\n.##...\n....>.", (1.5, 1.5)
    sheet = Image.new("RGBA", (32, 32), BLUE)
    sheet.paste(RED, (24, 0, 32, 8))  # Up and right are 1 + 2.
    sheet.save(content := io.BytesIO(), "PNG")
    use({"snake/wall_joined.png": content.getvalue()})
    ui.app.drop(folder(tmp_path, {"a.txt": text}) / "a.txt")
    ui.loaded()
    picture = ui.picture()
    colours = [
        picture.getpixel(tuple(map(int, ui.camera.pixel_at(*at)))) for at in (place, (1.5, 0.5))
    ]
    assert colours == [RED[:3], BLUE[:3]]


@pytest.mark.parametrize("entered", DIRECTIONS)
def test_a_snakes_left_side_stays_on_its_left_round_every_corner(libraries, window, entered):
    from systems.render.bands import Ribbon, ribbon

    across = Image.new("RGBA", (40, 28), BLUE)
    across.paste(RED, (0, 0, 40, 14))
    for leaving in set(DIRECTIONS) - {OPPOSITE[entered]}:
        tile = ribbon(across, Ribbon("", entered, leaving, 28), is_square=False)
        for way, along in ((entered, -17), (leaving, 17)):
            dx, dy = STEP[way]
            sides = [
                tile.getpixel((20 + along * dx + n * dy, 20 + along * dy - n * dx)) for n in (7, -7)
            ]
            assert sides == [RED, BLUE]


@pytest.mark.parametrize("size", [(1400, 500), (700, 1000)])
def test_a_background_covers_any_window_and_a_games_own_comes_first(ui, use, size):
    use({"ui/background.png": png(), "snake/background.png": png(BLUE, size=(64, 48))})
    ui.resize(*size)
    corner = (size[0] - 1, size[1] - 1)
    assert ui.picture().getpixel(corner) == RED[:3]
    ui.play("snake")
    assert ui.picture().getpixel(corner) == BLUE[:3]


def test_scenery_stands_round_the_board_and_never_on_it(ui, use):
    use({"mines/scenery.png": png()})
    ui.play("mines")
    picture, board = ui.picture(), (*ui.camera.pixel_at(0, 0), *ui.camera.pixel_at(9, 9))
    assert shown(ui) == ["red"]
    assert RED[:3] not in (colour for _, colour in picture.crop(board).getcolors(1 << 24))


def test_buttons_and_panels_are_drawn_from_pictures(ui, use):
    use({"ui/button.png": png(), "ui/panel.png": png(BLUE)})
    assert count(ui, BLUE) > count(ui, RED) > 20_000


def test_particles_fly_from_an_event_and_are_then_gone(ui, use):
    use({"particles/flag.png": png(BLUE)})
    ui.play("mines")
    ui.app.draw()
    ui.click_cell(4, 4, "right")
    assert shown(ui) == ["blue"]
    for _ in range(40):
        ui.wait(1 / 60)
        ui.app.draw()
    assert shown(ui) == [] and not ui.scene.display.view.animating


def test_each_place_has_its_music_which_has_its_own_volume(ui, use, monkeypatch):
    begun, audio = [], ui.app.theme.audio
    monkeypatch.setattr(
        audio.mixer, "loop", lambda track: begun.append(track and sum(map(len, track())))
    )
    use({"music/menu.flac": tune("FLAC", 1), "music/maze.ogg": tune("OGG", 2)})
    ui.app.draw()
    ui.wait()
    ui.press("Settings")
    ui.play("maze")
    ui.set("sound", volume=0)
    ui.wait()
    ui.set("sound", music=0)
    ui.wait()
    assert begun == [176_400, 2 * 176_400, None]


def test_a_packs_translation_can_be_chosen_and_follows_its_file(ui):
    path = managing.add_translation(managing.new("mine"), "pt-br")
    translated(path, one=("Settings", "Opções"))
    ui.set("display", pack="mine")
    ui.press("Settings", "display.language -1")
    assert "Opções" in ui.texts() and "Keys" in ui.texts()
    translated(path, one=("Keys", "Teclas"))
    until(lambda: ui.wait() or "Teclas" in ui.texts())
    ui.restart()
    assert "Opções" in ui.texts()


def test_a_dropped_pack_stays_when_its_file_has_gone(ui, tmp_path):
    ui.app.drop(path := zipped(tmp_path / "red.zip", {"ui/background.png": png()}))
    until(lambda: ui.wait() or shown(ui))
    path.unlink()
    ui.restart()
    assert shown(ui) == ["red"]


def test_the_gallery_makes_fills_zips_and_removes_a_pack(ui, home, monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.scenes.sharing.exports_folder", lambda: tmp_path)
    folder(home / "packs" / "theirs", {"pack.toml": 'author = "A. Painter"', "maze/gem.png": png()})
    ui.press("Settings", "tab 1")
    until(lambda: shown(ui))
    assert "A. Painter" in ui.texts()
    ui.press("new pack", "accept", "cancel", "sheet", "maze/gem.png", "copy")
    assert (home / "packs" / "My pack" / "maze" / "gem.png").exists()
    folder(home / "packs" / "My pack", {"maze/gem.png": png(BLUE)})
    until(lambda: ui.wait() or shown(ui) == ["blue"])
    assert {"gem", "My pack", "Meadow"} <= set(ui.texts())
    ui.press("back", "zip")
    until(lambda: ui.wait() or "Saved" in ui.texts())
    assert "maze/gem.png" in zipfile.ZipFile(tmp_path / "My pack.zip").namelist()
    ui.press("cancel", "remove", "answer 0")
    ui.wait(0.1)
    assert "My pack" not in ui.texts() and (home / "packs" / ".removed" / "My pack").is_dir()


@pytest.mark.long
def test_a_pack_with_every_template_can_show_every_page_and_a_party_with_every_twist(ui):
    path = folder(managing.new("all"), {"pack.toml": 'format = 2\nbase = "midnight"'})
    managing.add(path, [key for key in optional_names() if key.endswith(".png")])
    folder(
        path,
        {"snake/body.gif": BLINK, "snake/head_north.png": png(), "maze/wall_joined.gif": BLINK},
    )
    ui.set("display", pack="all")
    ui.play("snake", "easy", speed=20, snakes=4, rival="hard", twists=TWIST_NAMES, seed=1)
    ui.keys("f9")
    for _ in range(50):
        ui.wait(1 / 5)
        ui.app.draw()
    assert ui.game.tick > 500
    for _scene in tour(ui):
        ui.app.draw()
    assert [problem for problem in ui.app.theme.pack.problems if problem.unusable] == []
