import re
import struct
import sys
import zlib
from array import array

import pytest
from PIL import Image

from game.core.errors import GridcadeError
from game.packs import media
from game.packs.finding import SHIPPED, find
from game.packs.names import asset_names, colour_names, is_used, places
from game.packs.pack import Pack
from tests.helpers import outside
from tests.packs.making import RED, folder, png, zipped
from tests.window.desktop import ROOT


def pixel(pack, name="mines/flag"):
    return pack.picture(name).image.getpixel((0, 0))


def test_what_a_pack_lacks_comes_from_its_base_and_then_the_default(home):
    folder(home / "packs" / "mine", {"mines/flag.png": png(), "pack.toml": 'base = "Contrast"'})
    pack = Pack(find("mine"))
    assert pixel(pack) == RED
    assert pack.picture("maze/wall").image == Pack(find("contrast")).picture("maze/wall").image
    assert pack.sound("win") == Pack(find("midnight")).sound("win") is not None


@pytest.mark.parametrize(
    "content, expected",
    [
        (png("red", (4000, 3), "RGB"), RED),
        (png((255, 0, 0), mode="P"), RED),
        (png(0, mode="P", transparency=0), (0, 0, 0, 0)),
        (png(77, mode="L"), (77, 77, 77, 255)),
        (png((77, 9), mode="LA"), (77, 77, 77, 9)),
        (png(0x4D00, mode="I;16"), (77, 77, 77, 255)),
        (png(1, (1, 1), mode="1"), (255, 255, 255, 255)),
    ],
    ids=range(7),
)
def test_pictures_of_any_size_and_kind(tmp_path, content, expected):
    assert pixel(Pack(folder(tmp_path, {"mines/flag.png": content}))) == expected


@pytest.mark.parametrize("make", [folder, zipped])
def test_a_pack_as_people_make_it(tmp_path, make):
    files = {
        "我的 pack/Mines/Flag.PNG": png(),
        "我的 pack/Pack.toml": '\ufeffname = "红"\r\n[colors]\r\nText = "ff0000"\r\n'.encode(),
        "我的 pack/README.txt": b"hello",
        "我的 pack/Mines/flag.xcf": b"layers",
        "我的 pack/.DS_Store": b"",
        "__MACOSX/我的 pack/Mines/._Flag.PNG": b"resource fork",
    }
    pack = Pack(make(tmp_path / "皮 肤.zip", files))
    assert (pixel(pack), pack.colour("text"), pack.title, pack.problems) == (RED, RED, "红", [])


def wav(kind, bits, samples, rate=44_100, channels=1):
    block = channels * bits // 8
    header = struct.pack("<4sIHHIIHH", b"fmt ", 16, kind, channels, rate, 0, block, bits)
    return b"RIFF\0\0\0\0WAVE" + header + b"data" + struct.pack("<I", len(samples)) + samples


@pytest.mark.parametrize(
    "kind, bits, sample",
    [
        (1, 8, b"\xc0"),
        (1, 16, b"\0\x40"),
        (1, 24, b"\0\0\x40"),
        (1, 32, b"\0\0\0\x40"),
        (3, 32, struct.pack("<f", 0.5)),
        (3, 64, struct.pack("<d", 0.5)),
    ],
)
def test_a_sound_of_any_depth_is_played_at_its_loudness(tmp_path, kind, bits, sample):
    played = Pack(folder(tmp_path, {"sounds/win.wav": wav(kind, bits, sample * 3)})).sound("win")
    assert list(array("h", played)) == pytest.approx([2**14] * 6, abs=1)


@pytest.mark.parametrize(
    "content, words",
    [
        (wav(1, 8, bytes(80_000), 8000), "no problems"),
        (wav(1, 8, bytes(88_000), 8000), "longer than 10 seconds"),
        (wav(1, 16, bytes(4000))[:2000], "cut short"),
    ],
    ids=range(3),
)
def test_a_sound_must_be_whole_and_short(gridcade, tmp_path, content, words):
    assert words in gridcade("pack check", folder(tmp_path, {"sounds/win.wav": content})).out


def test_a_file_that_breaks_keeps_the_last_good_one_and_is_named(tmp_path):
    pack = Pack(folder(tmp_path, {"mines/flag.png": png(), "pack.toml": '[colours]\ntext = "red"'}))
    for length in (0, 50):
        folder(
            tmp_path,
            {"mines/flag.png": png("blue")[:length], "pack.toml": "[colours" + " " * length},
        )
        pack = Pack(tmp_path, pack)
        assert (pixel(pack), pack.colour("text")) == (RED, RED)
        assert [problem.file[-8:] for problem in pack.problems] == ["ack.toml", "flag.png"]


def huge_png(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


@pytest.mark.parametrize(
    "files, status, words",
    [
        ({"mines/flag.png": png()}, 0, "no problems"),
        ({"mines/flagg.png": png()}, 0, "did you mean mines/flag.png?"),
        ({"pack.toml": '[colours]\nbackgrond = "red"'}, 0, "did you mean background?"),
        ({"pack.toml": '[colours]\ntext = "#12"'}, 1, "pack.toml: text must be a colour"),
        ({"pack.toml": "\nname = "}, 1, "pack.toml: Invalid value"),
        ({"pack.toml": "format = 3"}, 1, "newer"),
        ({"mines/flag.png": b"hello"}, 1, "flag.png: not a whole PNG"),
        ({"mines/flag.xcf": b""}, 1, "flag.xcf: save this picture as PNG"),
        ({"mines/flag.png": huge_png(5000)}, 1, "larger than 4096×4096"),
        ({"mines/flag.png": huge_png(10**6)}, 1, "larger than 4096×4096"),
        ({"sounds/win.ogg": b"OggS"}, 1, "win.ogg: this sound cannot be played; save it as WAV"),
        ({"sounds/win.wav": b"ID3 an mp3"}, 1, "save it as WAV"),
        ({"font.ttf": b"no font"}, 1, "font.ttf: not a TrueType"),
        ({"levels/a.txt": ""}, 1, "a.txt: it is empty"),
        ({"levels/b.txt": "A#B"}, 1, "b.txt: this maze has no route"),
    ],
    ids=range(15),
)
def test_check_reports_each_problem_with_its_file(gridcade, tmp_path, files, status, words):
    printed = gridcade("pack check", folder(tmp_path / "pack", files))
    assert printed.status == status and words in printed.out


@pytest.mark.parametrize(
    "files, words",
    [
        ({"../flag.png": b""}, "outside the pack"),
        ({"/etc/flag.png": b""}, "outside the pack"),
        ({"C:\\flag.png": b""}, "outside the pack"),
        ({"pack.toml": 'base = "../other"'}, "outside the pack"),
        ({"pack.toml": 'base = "absent"'}, "not installed"),
        ({f"{n}.png": b"" for n in range(2001)}, "more than 2000 files"),
        ({f"{n}.png": bytes(2**24) for n in range(9)}, "more than 128 MB"),
    ],
    ids=range(7),
)
def test_a_zip_that_reaches_out_or_is_too_large_is_refused(gridcade, tmp_path, files, words):
    status, _, err = gridcade("pack check", zipped(tmp_path / "pack.zip", files))
    assert (status, err.count("\n")) == (1, 1) and words in err


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_that_leaves_the_pack_is_refused(tmp_path):
    folder(tmp_path, {"pack/mines/1.png": png(), "private.png": png()})
    (tmp_path / "pack/mines/flag.png").symlink_to("1.png")
    assert pixel(Pack(tmp_path / "pack")) == RED
    (tmp_path / "pack/mines/2.png").symlink_to(tmp_path / "private.png")
    with pytest.raises(GridcadeError, match=r"2\.png leads outside"):
        Pack(tmp_path / "pack")


def test_packs_that_build_on_each_other_in_a_circle_are_refused(gridcade, home):
    folder(home / "packs", {"a/pack.toml": 'base = "b"', "b/pack.toml": 'base = "a"'})
    assert "circle: a → b → a" in gridcade("play maze --pack a").err


def test_a_new_pack_is_a_listed_working_copy_and_is_never_written_over(gridcade, home):
    assert gridcade("pack new", "我的 pack").out.strip() == str(home / "packs" / "我的 pack")
    assert Pack(find("我的 pack")).title == "我的 pack"
    assert [line.split()[0] for line in gridcade("pack list").out.splitlines()] == [
        "meadow", "classic", "contrast", "midnight", "我的",
    ]  # fmt: skip
    assert (gridcade("pack new", "我的 pack").status, gridcade("pack new ../out").status) == (1, 2)


def test_a_skin_is_cut_into_cells_counters_and_faces(tmp_path):
    sheet = Image.new("RGB", (144, 122))
    places = {"flag": (48, 16), "8": (128, 0), "digit_9": (108, 33), "face_won": (81, 55)}
    for place in (*places.values(), (70, 82), (42, 83)):
        sheet.putpixel(place, RED[:3])
    sheet.convert("P").save(tmp_path / "skin.BMP")
    pack = Pack(tmp_path / "skin.BMP")
    assert (
        {pixel(pack, f"mines/{name}") for name in places} == {pack.colour("mines_frame")} == {RED}
    )
    assert pixel(pack, "mines/cover") != RED


def test_real_skins_have_no_problems(gridcade):
    assert {gridcade("pack check", skin).status for skin in outside("skins").glob("*.bmp")} == {0}


def contrast(first, second):
    def light(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


@pytest.mark.parametrize("name", ["meadow", "midnight", "classic", "contrast"])
def test_a_shipped_pack_is_whole_and_its_text_is_readable(gridcade, name):
    pack = Pack(SHIPPED / name)
    assert "no problems" in gridcade("pack check", name).out
    pictures = (file.removesuffix(".png") for file in asset_names() if file.endswith(".png"))
    assert all(pack.source(picture)[0] is pack.layers[0] for picture in pictures)
    accents = ("accent", *places()[1:])
    inks, grounds = ("text", "muted", "danger", *accents), ("background", "panel", "raised")
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    for ink, ground in [*pairs, ("text", "hover"), *(("on_accent", a) for a in accents)]:
        assert contrast(pack.colour(ink), pack.colour(ground)) >= 4.5, (ink, ground)


def test_a_new_packs_manifest_lists_every_colour(gridcade, home):
    gridcade("pack new mine")
    text = (home / "packs" / "mine" / "pack.toml").read_text()
    assert colour_names() == set(re.findall(r'(\w+) = "#', text))


def test_every_picture_that_the_modding_page_names_has_a_use():
    page = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
    names = re.findall(r"`((?:maze|mines|snake|ui|particles)/[\w/]*\w)`", page)
    assert len(names) > 20 and [name for name in names if not is_used(f"{name}.png")] == []


def test_a_manifest_in_gbk_is_read(tmp_path):
    assert (
        Pack(folder(tmp_path / "p", {"pack.toml": 'name = "我的皮肤"'.encode("gbk")})).title
        == "我的皮肤"
    )


def test_check_names_a_field_of_a_level_that_is_not_used(gridcade, tmp_path):
    folder(tmp_path / "p", {"levels/one.txt": "wrap = yes\n#A.B#"})
    status, out, _ = gridcade("pack check", tmp_path / "p")
    assert status == 0 and "one.txt: Line 1: wrap is not used." in out


@pytest.fixture
def decoded(monkeypatch):
    """The content of each picture that has been decoded."""
    contents, picture = [], media.picture
    monkeypatch.setattr(
        media, "picture", lambda content, *more: contents.append(content) or picture(content, *more)
    )
    return contents


def test_a_picture_that_has_no_use_is_never_decoded(home, decoded, gridcade):
    used, hidden, misnamed = (png(size=(side, side)) for side in (5, 6, 7))
    folder(home / "packs" / "under", {"maze/gem.png": hidden})
    files = {"pack.toml": 'base = "under"', "maze/gem.png": used, "maze/gme.png": misnamed}
    folder(home / "packs" / "over", files)
    gridcade("pack list")
    assert decoded == []
    gridcade("pack check over")
    assert decoded == [used]


def test_a_large_pack_is_read_a_picture_at_a_time(tmp_path, decoded):
    large = png(size=(2048, 2048))
    pack = Pack(folder(tmp_path / "p", {"maze/gem.png": large, "maze/fog.png": large}), unread=True)
    assert pack.is_large and decoded == []
    assert [(share, len(decoded)) for share in pack.reading()] == [(0.5, 1), (1, 2)]
    assert pack.picture("maze/gem").image.size == (512, 512)
