"""What moves and sounds by itself, what answers an act, and how all of that is stilled."""

import pytest

from components.common import Result
from game.catalog import GAMES
from systems.maze.player import player
from tests.helpers import seen
from tests.ui.tour import walk


def run(ui, seconds):
    """Wait, drawing each frame that is asked for. Returns how many were."""
    drawn = 0
    for _ in range(round(seconds * 60)):
        ui.wait(1 / 60)
        if ui.app.dirty:
            drawn += 1
            ui.app.draw()
    return drawn


@pytest.fixture
def small(ui):
    ui.resize(640, 480)
    return ui


@pytest.fixture
def heard(ui, monkeypatch):
    sounds = []
    monkeypatch.setattr(
        ui.app.theme.audio, "play", lambda name, rise=0: sounds.append((name, rise))
    )
    return sounds


def open_board(ui, tmp_path, text):
    (tmp_path / "board.txt").write_text(text)
    ui.app.drop(tmp_path / "board.txt")
    return ui.loaded()


@pytest.mark.parametrize("game", [None, *GAMES])
def test_left_alone_everything_comes_to_rest_and_the_pointer_wakes_it(small, game):
    ui = small
    if game:
        ui.play(game)
    assert run(ui, 0.5) > 10
    ui.wait(29)
    run(ui, 0.5)
    assert run(ui, 1) == 0
    ui.app.mouse.move(3, 300)
    assert run(ui, 0.5) > 10


@pytest.mark.parametrize("game", [None, *GAMES])
def test_reduced_motion_stills_it_all(small, game):
    small.set("display", reduced_motion=True)
    if game:
        small.play(game)
    run(small, 0.3)
    assert run(small, 1) == 0


def test_music_follows_the_place_and_stops_behind_another_window(ui):
    def playing():
        ui.wait()
        return ui.app.theme.audio._music

    ui.app.draw()
    pack = ui.app.theme.pack
    assert playing() == pack.music("menu") is not None
    ui.shell.play_level(GAMES["maze"], 25)
    assert playing() == pack.music("maze_glacier") != pack.music("maze")
    ui.window.on_deactivate()
    assert playing() is None
    ui.app.set_in_front(True)
    assert playing() == pack.music("maze_glacier")


@pytest.mark.parametrize("is_flat", [False, True])
def test_a_loss_goes_off_mine_by_mine_unless_the_board_is_flat(small, is_flat):
    ui = small
    ui.set("mines", flat_board=is_flat)
    mined = ui.play("mines", mines=20, seed=1).deal.layout.mined
    ui.keys("space")
    ui.click_cell(*divmod(mined[0], 9)[::-1])
    view, shown = ui.scene.display.view, []
    for _ in range(4):
        ui.app.draw()
        shown.append(sum("mines/mine" in view._layers(divmod(n, 9)[::-1]) for n in mined))
        run(ui, 0.5)
    assert shown == [19] * 4 if is_flat else shown[0] < shown[1] < shown[2] < shown[3] == 19
    assert (run(ui, 0.3) == 0) == is_flat


def test_a_click_counts_while_an_opening_is_still_rippling(ui):
    game = ui.play("mines", "expert", seed=1)
    ui.keys("space")
    assert ui.scene.display.view._lifting
    ui.click_cell(0, 0, "right")
    assert seen(game)[0][0] == "F"


def test_the_hero_faces_a_wall_that_it_bumps_and_fears_a_minotaur_that_snorts(ui, tmp_path, heard):
    game = open_board(ui, tmp_path, "+-+-+-+-+-+-+\n|S G    |  M|\n+-+-+-+-+-+-+\n")
    view = ui.scene.display.view
    ui.keys("left")
    assert view._poses.of(player(), view.time)[0] == "_bump_west"
    game = open_board(ui, tmp_path, "+-+-+-+-+-+\n|G S  |  M|\n+-+-+-+-+-+\n")
    view = ui.scene.display.view
    assert view._poses.doing(player(), view.time) == ""
    ui.keys("right")
    run(ui, 0.6)
    assert ("snort", 0) in heard and view._poses.doing(player(), view.time) == "near"
    assert game.result is Result.PLAYING


def test_a_combo_climbs_a_scale_and_shows_at_the_snake(ui, heard):
    ui.play("snake", mode="arcade", seed=1)
    ui.keys("f9")
    while len(rises := [rise for name, rise in heard if name == "eat"]) < 3:
        ui.wait()
    assert rises == [1, 2, 3]
    view, labels = ui.scene.display.view, []
    label = view._points._label
    view._points._label = lambda text, *more: labels.append(text) or label(text, *more)
    run(ui, 0.7)
    assert {"×3", "×4"} & set(labels)


def test_each_step_of_the_scale_is_higher_and_a_repeat_is_never_quite_the_same(ui, monkeypatch):
    audio, lengths = ui.app.theme.audio, []
    monkeypatch.setattr("game.ui.sound.audio.SHORTEST_GAP", 0)
    monkeypatch.setattr(audio.mixer, "play", lambda samples: lengths.append(len(samples)))
    for rise in (1, 2, 3, 6, 0, 0, 0, 0, 0, 0):
        audio.play("eat", rise)
    assert lengths[0] > lengths[1] > lengths[2] and lengths[3] == pytest.approx(
        lengths[0] / 2, 0.01
    )
    assert len(set(lengths[4:])) > 1


def test_stars_are_stamped_in_one_by_one(ui, heard):
    ui.shell.play_level(GAMES["maze"], 1)
    walk(ui)
    assert [rise for name, rise in heard if name == "star"] == [1, 2, 3]


def test_the_score_counts_up_and_any_key_finishes_that(ui):
    ui.play("snake", mode="arcade", seed=1)
    ui.keys("f9")
    ui.wait(8)
    ui.keys("f9", "up", "left")
    while not ui.scene._ending:
        ui.wait(1 / 60)
    score = ui.game.deal.spec.figures()["score"]
    ui.wait(0.25)
    assert score > 5 and "Score" in ui.texts() and f"Score{score}" not in "".join(ui.texts())
    ui.keys("x")
    assert f"Score{score}" in "".join(ui.texts())


def test_a_party_ends_on_a_podium(ui):
    ui.play("snake", width=12, height=10, snakes=3, rival="hard", speed=30, seed=1)
    while not ui.scene._ending:
        ui.keys("up")
        ui.wait(1)
    podium = ui.scene._ending.results(ui.page(), "").summary.podium
    assert len(podium) == 3 and podium[0].text == "3" and podium[0].label.startswith("Computer")


def test_a_first_loss_has_no_jargon(ui):
    mined = ui.play("mines", seed=1).deal.layout.mined
    ui.keys("space")
    ui.click_cell(*divmod(mined[0], 9)[::-1])
    ui.wait(1.5)
    assert "You hit a mine" in ui.said() and "3BV" not in ui.said() and "Effic" not in ui.said()


def test_a_snake_is_one_unbroken_ribbon_on_every_frame_of_a_winding_way(small):
    from PIL import ImageDraw

    ui = small
    ui.play("snake", width=9, height=7, speed=10, seed=8)
    ui.keys("f9")
    ui.wait(5)
    for _ in range(40):
        run(ui, 1 / 60)
        ui.scene.display.view.afterimages.showing.clear()
        ui.scene.display.view.particles.flying.clear()
        board = ui.picture().crop((*ui.camera.pixel_at(0, 0), *ui.camera.pixel_at(9, 7)))
        blue = board.convert("HSV").getchannel("H").point(lambda hue: 255 * (140 < hue < 165))
        spots = [n for n, value in enumerate(blue.tobytes()) if value]
        ImageDraw.floodfill(blue, divmod(spots[len(spots) // 2], blue.width)[::-1], 0)
        assert blue.histogram()[255] < 0.03 * len(spots)


def test_a_resumed_snakes_tail_comes_to_a_point(small, monkeypatch):
    ui = small
    ui.play("snake", width=30, height=7, speed=3, seed=8)
    ui.keys("right")
    ui.wait(0.75)
    ui.restart()
    ui.keys("3")
    ui.loaded()
    lengths = []
    monkeypatch.setattr(
        "systems.render.games.snake_ribbon.SnakeRibbon._put_length",
        lambda ribbon, stretch, along, shown: lengths.append(along),
    )
    ui.picture()
    assert min(lengths) <= 0


def test_a_win_never_offers_to_take_it_back(ui, tmp_path):
    game = open_board(ui, tmp_path, "+-+-+\n|S G|\n+-+-+\n")
    ui.keys("right")
    for _ in range(20):
        assert not ui.page().named("setback undo")
        ui.wait(1 / 60)
    assert game.result is Result.WON


def test_a_round_that_the_computer_takes_is_not_celebrated(ui):
    ui.play("snake", "easy", snakes=2, rival="hard", seed=1)
    ui.keys("up")
    for _ in range(400):
        ui.wait()
        if (bar := ui.scene.session.spec.bar(0)).headline:
            break
    assert bar.headline == "Computer takes the round" and not bar.is_good_news


def test_a_catch_is_announced_and_one_click_takes_it_back(ui, tmp_path):
    game = open_board(ui, tmp_path, "+-+-+-+-+-+\n|G S     M|\n+-+-+-+-+-+\n")
    ui.keys("right")
    ui.wait(1)
    assert game.result is Result.LOST and ui.texts().count("Caught") == 2
    ui.wait(2)
    assert ui.texts().count("Caught") == 1
    ui.press("setback undo")
    assert game.result is Result.PLAYING
