"""Snake's arcade run and party, in the real scenes."""

import esper

from components.common import Mover
from components.grid import DOWN, UP
from components.snake import Snake
from components.traits import Edible
from components.twists import Arcade, Twists
from game.catalog import GAMES
from game.packs.pack import Pack
from systems.things import move
from tests.helpers import body, figures
from tests.packs.making import folder, png

SNAKE = GAMES["snake"]


def eat(ui, count):
    """Each apple is put just ahead of the head."""
    for _ in range(count):
        (x, y), length = body(ui.game)[-1], len(body(ui.game))
        move(esper.get_component(Edible)[0][0], (x + 1, y))
        while len(body(ui.game)) == length:
            ui.keys("right")


def test_play_starts_the_run_until_the_player_chooses_otherwise(ui):
    ui.press("play snake")
    assert ui.loaded().deal.setup.mode == "run"
    ui.play("snake", "easy")
    ui.restart()
    ui.wait()
    ui.press("play snake")
    assert (ui.loaded().deal.setup.mode, ui.game.deal.preset) == ("classic", "easy")


def test_the_command_line_still_starts_the_classic_board(ui):
    ui.pages.begin(ui.shell, SNAKE)
    assert (ui.loaded().deal.setup.mode, ui.game.deal.preset) == ("classic", "classic")


def test_the_run_is_the_first_tile(ui):
    ui.press("ways snake")
    ui.keys("enter", "enter")
    assert ui.loaded().deal.setup.mode == "run"


def test_steering_cannot_choose_a_twist_and_an_offer_outlasts_quitting(ui):
    ui.play("snake", mode="arcade", seed=1)
    ui.keys("f9")
    while not (offer := list(ui.game.get(Arcade).offer)):
        ui.wait(1 / 60)
    ui.keys("f9")
    ui.keys("up", "left", "down")
    assert offer and "Choose a twist" in ui.texts()
    ui.restart()
    ui.press("play snake")
    ui.loaded()
    assert "Choose a twist" in ui.texts()
    ui.keys("right", "enter")
    assert ui.game.get(Twists).chosen == offer[1:]
    assert "Steer to go on." in ui.said()


def test_the_best_score_shows_and_passing_it_is_celebrated_once(ui, monkeypatch):
    sounds = []
    ui.play("snake", mode="arcade", width=60)
    eat(ui, 2)
    ui.keys("up")
    ui.wait(4)
    ui.keys("f2")
    ui.loaded()
    monkeypatch.setattr(ui.app.shell, "sound", sounds.append)
    eat(ui, 2)
    assert "Best to beat: 3" in ui.texts() and not sounds
    eat(ui, 2)
    assert "A new best!" in ui.texts() and sounds == ["record"]


def headings(ui):
    ui.wait(0.15)
    ui.game.enter()
    return [mover.heading for _, (_, mover) in sorted(esper.get_components(Snake, Mover))]


def test_four_people_join_by_their_keys_and_each_steers_their_own_snake(ui):
    ui.press("ways snake", "Party")
    assert set("WASDIJKLGVBN") <= set(ui.texts())
    ui.keys("left", "j", "num_4")
    ui.press("twists ice", "play")
    setup = ui.loaded().deal.setup
    assert (setup.snakes, setup.rival, setup.twists) == (4, "human", ("ice",))
    ui.play("snake", "classic", snakes=4)
    ui.keys("w", "down", "i", "b")
    ui.wait(2)
    assert headings(ui) == [UP, DOWN, UP, DOWN]


def test_keys_never_steer_a_computers_snake(ui):
    ui.press("ways snake", "Party")
    ui.keys("i")
    ui.press("seat 3 1", "play")
    setup = ui.loaded().deal.setup
    assert (setup.snakes, setup.people) == (3, ("3",))
    ui.keys("down", "b")
    assert not ui.scene.session.entries


def test_a_controller_takes_a_free_seat_beside_someone_at_the_keyboard(ui):
    ui.press("ways snake", "Party")
    ui.keys("pad_x")
    ui.press("seat 2 1", "play")
    assert ui.loaded().deal.setup.rival == "human"
    ui.keys("pad_up", "s")
    assert headings(ui) == [DOWN, UP] and figures(ui.game)["rounds_won"] == 0


def test_a_pack_with_one_head_keeps_it_for_every_expression(tmp_path):
    pack = Pack(folder(tmp_path / "pack", {"snake/head.png": png()}))
    own = pack.picture("snake/head").image
    assert all(
        pack.picture(f"snake/head_{face}").image is own for face in ("left", "right", "open")
    )
    assert Pack().picture("snake/head_open").image != Pack().picture("snake/head").image


def test_enter_starts_a_party_without_changing_a_seat(ui):
    ui.press("ways snake", "Party", "twists ice")
    ui.keys("enter")
    ui.wait(0.1)
    assert type(ui.scene).__name__ == "PlayScene" and not ui.shell.open_games["snake"].setup.people


def test_custom_offers_rivals_only_in_a_duel_and_grace_only_outside_one(ui):
    ui.press("ways snake", "Free play", "custom")
    seen = set()
    for _ in range(6):
        names = {spot.name for spot in ui.page().spots}
        seen.add(("Duel" in ui.texts(), "rival" in names, "grace" in names))
        ui.press("mode 1")
    assert seen == {(True, True, False), (False, False, True)}
