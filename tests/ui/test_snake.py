import esper
import pytest

from components.common import Mover
from components.grid import DOWN, UP
from game.catalog import GAMES
from game.runtime.deal import choose
from tests.packs.making import RED, folder, png


@pytest.mark.parametrize("keys", [[("w", None), ("down", None)], [("pad_up", 0), ("pad_down", 1)]])
def test_two_players_share_a_keyboard_or_have_a_controller_each(ui, keys):
    ui.play("snake", "easy", mode="duel")
    for key, pad in keys:
        ui.app.keyboard.down(key, pad)
    ui.wait()
    assert [mover.heading for _, mover in sorted(esper.get_component(Mover))] == [UP, DOWN]


def test_a_snake_that_wraps_is_drawn_on_both_sides(ui, tmp_path):
    ui.set("display", pack=str(folder(tmp_path / "pack", {"snake/head.png": png()})))
    ui.play("snake", width=8, height=2, speed=1, mode="wrap", seed=1)
    ui.keys("right")
    ui.wait(4.4)
    picture = ui.picture()
    assert [picture.getpixel(ui.pixel_of(x, 1)) == RED[:3] for x in (0, 3, 7)] == [
        True,
        False,
        True,
    ]


def test_the_levels_mode_goes_on_from_the_last_level_won(ui):
    for tag in ("level 1", "level 2"):
        ui.shell.play(GAMES["snake"], choose(GAMES["snake"], mode="levels"))
        assert ui.loaded().deal.tag == tag
        ui.keys("f9", *["period"] * 5)
        ui.wait(2)
