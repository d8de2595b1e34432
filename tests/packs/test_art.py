"""What a pack may hold beyond still PNGs and WAVs, and the limits on it."""

import gettext
import io
import math
import subprocess
import sys

import pytest
import soundfile
from PIL import Image

from game.core.errors import GridcadeError
from game.packs import managing, media, sounds
from game.packs.finding import DEFAULT, SHIPPED, find, installed
from game.packs.names import optional_names
from game.packs.pack import Pack
from tests.packs.making import RED, folder, png, zipped
from tests.window.desktop import ROOT

BLUE = (0, 0, 255, 255)
NEW = {"pack.toml": "format = 2"}


def saved(kind, *colours, size=(16, 16), **options):
    mode = "P" if kind == "GIF" else "RGB"
    first, *others = (Image.new(mode, size, colour[:3]) for colour in colours)
    more = {"save_all": True, "append_images": others} if others else {}
    first.save(content := io.BytesIO(), kind, **more, **options)
    return content.getvalue()


def strip(*colours):
    image = Image.new("RGBA", (8 * len(colours), 8))
    for place, colour in enumerate(colours):
        image.paste(colour, (8 * place, 0, 8 * place + 8, 8))
    image.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def tune(kind, seconds=1.0, rate=44_100):
    content = io.BytesIO()
    with soundfile.SoundFile(content, "w", rate, 1, format=kind) as file:
        block = [0.5 * math.sin(math.tau * 441 * n / rate) for n in range(rate // 10)]
        for _ in range(round(10 * seconds)):
            file.write(block)
    return content.getvalue()


@pytest.fixture
def pack(tmp_path):
    return lambda files: Pack(folder(tmp_path / "p", files))


@pytest.mark.parametrize("ending, kind", [("gif", "GIF"), ("webp", "WEBP"), ("JPG", "JPEG")])
def test_a_picture_may_be_of_any_kind(pack, ending, kind):
    made = pack({f"maze/gem.{ending}": saved(kind, RED)})
    assert made.picture("maze/gem").image.getpixel((3, 3)) == pytest.approx(RED, abs=3)
    assert made.problems == []


@pytest.mark.parametrize("ending, kind", [("gif", "GIF"), ("webp", "WEBP"), ("png", "PNG")])
def test_an_animated_file_plays_by_its_own_timing(pack, ending, kind):
    picture = pack({f"maze/gem.{ending}": saved(kind, RED, BLUE, duration=[50, 200])}).picture(
        "maze/gem"
    )
    assert [picture.frame_at(ms) for ms in (0, 49, 50, 249, 250)] == [0, 0, 1, 1, 0]
    assert picture.frames[1].getpixel((3, 3)) == pytest.approx(BLUE, abs=3)


def test_a_strip_is_cut_as_the_manifest_says_and_again_when_that_changes(pack):
    made = pack({"maze/gem.png": strip(RED, BLUE), "pack.toml": '[strips]\n"maze/gem.png" = 2'})
    assert [frame.getpixel((0, 0)) for frame in made.picture("maze/gem").frames] == [RED, BLUE]
    (made.path / "pack.toml").write_text('[strips]\n"maze/gem" = { frames = 4, ms = 30 }')
    made = Pack(made.path, made)
    assert made.picture("maze/gem").ends == (30, 60, 90, 120)
    (made.path / "pack.toml").write_text('[strips]\n"maze/gem" = 3')
    made = Pack(made.path, made)
    assert len(made.picture("maze/gem").frames) == 4
    assert "16 pixels do not divide into 3 frames" in str(made.problems[0])


@pytest.mark.parametrize(
    "has, asked, shown",
    [
        ("player", "player_walk_north", "player"),
        ("player_walk_east", "player", "player_walk_east"),
        ("player player_walk", "player_slide_west", "player_walk"),
        ("player player_walk", "player_bump_west", "player"),
        ("player player_north player_walk_east", "player_walk_north", "player_north"),
        ("player_south player_north", "player_win_east", "player_south"),
        ("floor", "glacier/floor_v3", "floor"),
        ("floor_v1 floor_v2", "floor", "floor_v1"),
        ("wall", "wall_joined", "wall"),
        ("background", "glacier/background", "background"),
    ],
)
def test_a_missing_picture_falls_back_to_the_one_that_exists(pack, has, asked, shown):
    made = pack({f"maze/{name}.png": png() for name in has.split()})
    assert (made.picture(f"maze/{asked}").name, made.problems) == (f"maze/{shown}", [])


def test_a_character_that_faces_east_is_mirrored_to_face_west(pack):
    made = pack({"maze/player_east.png": strip(RED, BLUE)})
    assert made.picture("maze/player_walk_west").image.getpixel((0, 0)) == BLUE


@pytest.mark.parametrize(
    "manifest, crashed", [("", "snake/head_crashed"), ("format = 2", "snake/head")]
)
def test_a_packs_picture_wins_over_variants_from_beneath(pack, manifest, crashed):
    made = pack({"pack.toml": manifest, "snake/head.png": png()})
    faces = ("left", "right", "open", "crashed")
    assert [made.picture(f"snake/head_{face}").name for face in faces] == ["snake/head"] * 3 + [
        crashed
    ]


def test_a_packs_own_hero_is_the_one_that_is_caught_whichever_way_it_faces(pack):
    made = pack({"pack.toml": "format = 2", "maze/player.png": png()})
    assert made.picture("maze/player_caught_east").name == "maze/player"


def test_only_a_pack_of_format_2_has_counters_in_its_own_colours(pack):
    def ink(manifest):
        digit = (
            pack({"pack.toml": f'{manifest}\n[colours]\ntext = "blue"'})
            .picture("mines/digit_8")
            .image
        )
        return max(digit.getcolors(2**16), key=lambda pair: (pair[1][3], pair[0]))[1]

    assert ink("format = 2") == BLUE != ink("format = 1")


def test_a_new_pack_is_small_and_its_copies_hide_nothing_until_they_are_changed(gridcade):
    path = managing.new("mine")
    assert len([file for file in path.rglob("*") if file.is_file()]) < 10
    assert Pack(path).picture("snake/head_open").name == "snake/head_open"
    folder(path, {"snake/food.gif": saved("GIF", RED), "maze/player_walk_east.png": png()})
    assert Pack(path).picture("maze/player_south").name == "maze/player_walk_east"
    assert "no problems" in gridcade("pack check mine").out


def test_any_other_file_is_one_command_away_and_none_is_written_over(gridcade):
    path = folder(managing.new("mine"), {"snake/food.png": png()})
    assert gridcade("pack add mine maze/wall sounds/eat.wav snake").status == 0
    for name in ("maze/wall.png", "sounds/eat.ogg", "snake/tail.png"):
        assert (path / name).read_bytes() == (SHIPPED / DEFAULT / name).read_bytes()
    assert (path / "snake/food.png").read_bytes() == png()
    assert "did you mean maze/wall?" in gridcade("pack add mine maze/wal").err
    assert "make a new pack first" in gridcade("pack add classic maze/wall").err


@pytest.mark.parametrize("ending", ["wav", "ogg", "mp3", "flac"])
def test_sounds_and_music_may_be_of_any_kind(pack, ending):
    content = tune(ending.upper())
    made = pack({f"sounds/eat.{ending}": content, f"music/maze.{ending}": content})
    assert len(made.sound("eat")) / sounds.FRAME_BYTES == pytest.approx(44_100, abs=2500)
    assert [made.music(place) for place in ("maze_glacier", "snake")] == [
        content,
        Pack().music("snake"),
    ]
    assert made.problems == []


def test_music_past_the_limit_is_refused(pack):
    made = pack({"music/menu.flac": tune("FLAC", seconds=601, rate=1000)})
    assert made.music("menu") == Pack().music("menu")
    assert "longer than 10 minutes" in str(made.problems[0])


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: saved("GIF", *[RED, BLUE] * 121, size=(1, 1)), "more than 240 frames"),
        (lambda: saved("GIF", *[RED, BLUE] * 1300, size=(1, 1)), "more than 240 frames"),
        (lambda: saved("GIF", *[RED, BLUE] * 3, size=(4096, 4096)), "too many pixels"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="it caps the process's memory")
def test_a_picture_past_a_limit_is_refused_under_a_cap_on_memory(tmp_path, make, words):
    import resource

    done = subprocess.run(
        [
            sys.executable,
            "-c",
            "from game.launch import main; main()",
            "pack",
            "check",
            folder(tmp_path / "p", {"maze/gem.gif": make()}),
        ],
        cwd=ROOT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (150 * 2**20,) * 2),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and words in done.stdout


def test_a_packs_pictures_share_one_limit(pack, monkeypatch):
    monkeypatch.setattr(media, "MAX_PIXELS", 600)
    made = pack({f"maze/{name}.gif": saved("GIF", RED) for name in ("fog", "gem", "key")})
    assert [problem.file[-7:] for problem in made.layers[0].problems] == ["key.gif"]


def translated(path, **lines):
    text = path.read_text(encoding="utf-8")
    for english, ours in lines.values():
        assert f'msgid "{english}"\nmsgstr ""' in text
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{ours}"')
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    "line, words",
    [
        ("Kopiert: {kode}", "{kode} is not in the English"),
        ("Kopiert: {code.__class__}", "is not in the English"),
        ("Kopiert", "{code} is missing"),
        ("Kopiert: {code", "no partner"),
    ],
)
def test_a_line_with_a_broken_placeholder_is_named_and_left_in_english(gridcade, line, words):
    path = managing.new("mine")
    gridcade("pack translate mine de")
    translated(path / "locale/de.po", good=("Settings", "Größen"), bad=("Copied: {code}", line))
    gridcade("pack translate mine de")
    status, out, _ = gridcade("pack check mine")
    assert status == 1 and words in out and len(out.splitlines()) == 1
    german = gettext.GNUTranslations(io.BytesIO(Pack(path).translations("de")[0]))
    assert [*map(german.gettext, ("Settings", "Copied: {code}"))] == ["Größen", "Copied: {code}"]


def test_installing_writes_over_nothing_and_keeps_one_copy_of_each(tmp_path):
    first = zipped(tmp_path / "classic.zip", {"maze/gem.png": png()})
    second = folder(tmp_path / "later" / "classic", NEW)
    names = [managing.install(path) for path in (first, second, first, second)]
    assert names == ["classic 2", "classic 3"] * 2 and find("classic").parent == SHIPPED
    with pytest.raises(GridcadeError, match="not a folder"):
        managing.install(folder(tmp_path, {"bad.zip": "PK"}) / "bad.zip")
    assert len(installed()) == len(list(SHIPPED.iterdir())) + 2


def test_the_pack_beside_it_that_it_builds_on_is_installed_too(tmp_path):
    folder(tmp_path / "under", {"maze/gem.png": png()})
    name = managing.install(folder(tmp_path / "over", {"pack.toml": 'base = "under"'}))
    assert Pack(find(name)).picture("maze/gem").image.getpixel((0, 0)) == RED


def test_a_variant_needs_no_first_picture_beside_it(pack):
    made = pack({"mines/cover_v2.png": png()})
    assert (made.picture("mines/cover").variants, made.picture("mines/cover_v2").name) == (
        2,
        "mines/cover_v2",
    )


def test_a_plain_picture_beside_poses_to_the_east_is_mirrored_too(pack):
    made = pack({"maze/player.png": strip(RED, BLUE), "maze/player_walk_east.png": png()})
    assert [
        made.picture(f"maze/player_{way}").image.getpixel((0, 0)) for way in ("east", "west")
    ] == [RED, BLUE]


def test_a_copy_of_a_strip_still_moves(gridcade):
    path = folder(managing.new("mine"), {"maze/player_walk_east.png": strip(RED, BLUE)})
    text = (path / "pack.toml").read_text().replace('# "maze/player_walk', '"maze/player_walk')
    (path / "pack.toml").write_text(text)
    gridcade("pack add mine maze/player_walk_north")
    picture = Pack(path).picture("maze/player_walk_north")
    assert (picture.name, picture.ends) == ("maze/player_walk_north", (120, 240, 360, 480))


def test_every_picture_that_no_pack_has_has_a_template(gridcade):
    path, keys = managing.new("mine"), [key for key in optional_names() if key.endswith(".png")]
    folder(path, {"pack.toml": 'format = 2\nbase = "midnight"'})
    assert (
        gridcade("pack add mine", *keys).status == 0
        and "no problems" in gridcade("pack check mine").out
    )
    assert set(keys) <= Pack(path).layers[0].files.keys()


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("player_walk_left", "player_walk_west"),
        ("playr_walk", "player_walk"),
        ("arow_up", "arrow_up"),
    ],
)
def test_a_misspelt_pose_is_told_its_right_name(pack, typed, meant):
    assert f"did you mean maze/{meant}.png?" in str(pack({f"maze/{typed}.png": png()}).problems[0])


def test_a_picture_that_a_game_asks_for_and_no_pack_has_is_named():
    pack = Pack()
    for name in ("maze/hole", "maze/background", "particles/splash", "maze/hole_walk_east"):
        pack.picture(name)
    assert list(map(str, pack.problems)) == ["maze/hole.png: no pack has this picture"]
