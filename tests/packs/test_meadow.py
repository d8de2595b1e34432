"""What can be measured of the default pack, and how another pack builds on it."""

import itertools

import numpy as np
import pytest
import soundfile
from PIL import ImageChops, ImageStat

from game.catalog import GAMES
from game.packs import managing
from game.packs.finding import DEFAULT, SHIPPED
from game.packs.names import asset_names, places
from game.packs.pack import Pack
from tests.packs.making import folder, png

MEADOW = SHIPPED / DEFAULT
WORLDS = [
    f"{spec.name}/{world.name}"
    for spec in GAMES.values()
    if spec.campaign
    for world in spec.campaign.worlds
]


def test_it_adds_at_most_eight_megabytes_and_every_file_has_a_use():
    assert sum(file.stat().st_size for file in MEADOW.rglob("*.*")) <= 8e6
    layer = Pack().layers[0]
    layer.check_names()
    assert layer.problems == []
    assert {key for key in asset_names() if key.endswith(".wav")} <= layer.files.keys()


@pytest.mark.parametrize("name", ["background", "floor", "wall_joined", "emblem", "drift"])
def test_every_world_has_its_own(name):
    pack = Pack()
    sources = [pack.source(f"{world}/{name}")[1] for world in WORLDS]
    assert len(set(sources)) == len(WORLDS) == 13


def test_floors_are_light_and_walls_stand_out_from_them():
    pack = Pack()
    for world in WORLDS:
        floor = ImageStat.Stat(pack.picture(f"{world}/floor").image.convert("L"))
        walls = pack.picture(f"{world}/wall_joined").image
        darkest = min(
            ImageChops.lighter(
                walls.convert("L"), ImageChops.invert(walls.getchannel("A"))
            ).tobytes()
        )
        assert floor.mean[0] > 190 and floor.stddev[0] < 8 and darkest < 90, world


@pytest.mark.parametrize("game, names", [
    ("maze", "player minotaur goal gem key door"),
    ("snake", "food toadstool mouse crate block hunter key"),
    ("mines", "flag mine question start"),
])  # fmt: skip
def test_things_can_be_told_by_their_shapes_at_sixteen_pixels(game, names):
    pack = Pack()
    shapes = {
        name: np.array(pack.picture(f"{game}/{name}").image.resize((16, 16)).getchannel("A")) > 150
        for name in names.split()
    }
    for first, second in itertools.combinations(shapes, 2):
        assert (shapes[first] ^ shapes[second]).sum() >= 15, (first, second)


def test_every_place_has_a_minute_of_music_at_one_loudness_with_no_clipping_or_seam():
    assert all(Pack().music(place) for place in places())
    for path in (MEADOW / "music").iterdir():
        samples, rate = soundfile.read(path, dtype="float32")
        assert rate == 44_100 and len(samples) >= 60 * rate and abs(samples).max() < 0.6, path
        assert np.sqrt(np.mean(samples**2)) == pytest.approx(0.07, rel=0.03), path
        usual_step = np.percentile(abs(np.diff(samples[: 5 * rate], axis=0)), 99)
        assert abs(samples[0] - samples[-1]).max() < usual_step, path


def test_no_effect_clips_or_clicks():
    for path in (MEADOW / "sounds").iterdir():
        samples, rate = soundfile.read(path)
        assert rate == 44_100 and 0.04 < abs(samples).max() < 0.8, path
        assert abs(samples[0]) < 0.02 and abs(samples[-1]) < 0.02, path


@pytest.mark.parametrize(
    "colour, hidden",
    [
        ("background", ["ui/background", "maze/keep/background", "snake/drift"]),
        ("panel", ["ui/panel", "ui/plaque"]),
        ("raised", ["ui/button"]),
        ("snake_frame", ["snake/frame", "snake/arena/frame"]),
    ],
)
def test_a_colour_that_is_changed_is_seen_in_place_of_the_picture_over_it(colour, hidden):
    path = managing.new("mine")
    assert all(Pack(path).picture(name).name for name in hidden)
    folder(path, {"pack.toml": f'format = 2\n[colours]\n{colour} = "#102030"'})
    assert not any(Pack(path).picture(name).name for name in hidden)
    assert Pack(path).picture("ui/logo").name


def test_a_background_of_ones_own_hides_what_drifted_and_a_body_replaces_the_ribbon(tmp_path):
    files = {"pack.toml": "format = 2", "maze/background.png": png(), "snake/body.png": png()}
    pack = Pack(folder(tmp_path / "p", files))
    assert not pack.picture("maze/glacier/drift").name and pack.picture("snake/drift").name
    assert [pack.picture(f"snake/ribbon{n}").name for n in ("", "_2")] == [
        "snake/body",
        "snake/ribbon_2",
    ]


def test_a_players_pack_of_format_1_keeps_its_snake_in_pieces(tmp_path):
    pack = Pack(folder(tmp_path / "p", {"snake/food.png": png()}))
    assert pack.picture("snake/ribbon").name == "snake/body"
    assert Pack(SHIPPED / "classic").picture("snake/ribbon").name == "snake/ribbon"
