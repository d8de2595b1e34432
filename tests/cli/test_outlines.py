"""Outlines from pictures and words, on the command line."""

import json
import re

import pytest
from PIL import Image, ImageDraw

from game.catalog import GAMES
from game.core import typefaces
from game.formats import sources
from game.formats.level_code import code_of
from game.shapes.choices import outline_in
from game.shapes.stencil import SHIPPED
from tests.helpers import dealt


def facts(gridcade, tmp_path, line, *more):
    made = gridcade(f"generate {line} --seed 1 -o", path := tmp_path / "board.txt", *more)
    assert made.status == 0, made.err
    return json.loads(gridcade("analyze --json --passages", path).out)


def two_discs(mode, ink, ground):
    picture = Image.new(mode, (300, 160), ground)
    for left in (20, 170):
        ImageDraw.Draw(picture).ellipse((left, 25, left + 110, 135), ink)
    return picture


@pytest.mark.parametrize(
    "name, picture",
    [
        ("white on clear.png", two_discs("RGBA", "white", (0, 0, 0, 0))),
        ("yellow.png", two_discs("RGB", "yellow", "white")),
        ("deep.png", two_discs("I;16", 9000, 60000)),
        ("PHOTO.JPG", two_discs("RGB", "navy", "#ddd")),
        ("old.bmp", two_discs("1", 0, 1)),
        ("a.gif", two_discs("L", 0, 255)),
        ("a.webp", two_discs("RGB", "black", "white")),
    ],
)
def test_a_picture_as_people_save_it_gives_its_shape_in_one_piece(
    gridcade, tmp_path, name, picture
):
    picture.save(path := tmp_path / name)
    found = facts(gridcade, tmp_path, "maze --size 26x20", "--outline", path)
    assert found["cells"] == pytest.approx(2 * 3.14 * 5.5**2 + 4, abs=10)
    assert len(found["passages"]) == found["cells"] - 1 and found["shortest"] > 25


def test_a_code_needs_neither_the_picture_nor_the_font(gridcade, tmp_path, monkeypatch):
    two_discs("L", 0, 255).save(path := tmp_path / "a.png")
    boards = [
        dealt("maze", seed=1, outline=outline_in(path)),
        dealt("mines", seed=1, grid="hex", outline=outline_in(path)),
        dealt("maze", seed=1, word="Añá"),
    ]
    path.unlink()
    monkeypatch.setattr("game.shapes.words._face_for", None)
    for board in boards:
        assert sources.read(GAMES, code_of(board)).setup == board.setup


@pytest.mark.parametrize("game", ["maze", "mines"])
@pytest.mark.parametrize("name", SHIPPED)
def test_each_of_our_outlines_picks_a_size_that_suits_it(gridcade, tmp_path, game, name):
    found = facts(gridcade, tmp_path, f"{game} --grid hex --outline {name.upper()}")
    assert 50 < found["cells"] < 0.85 * found["width"] * found["height"]


@pytest.mark.parametrize(
    "line",
    [
        "maze --outline star --size 5x5",
        "maze --outline dinosaur --size 40x4 --grid triangle",
        "mines --outline cat --size 3x3",
        "maze --word Alexandra --size 20x20",
        "maze --word Mia --size 20x20 --grid hex",
        "maze --grid circle --size 2x9",
        "maze --grid triangle --size 1x9",
    ],
)
def test_a_size_that_is_too_small_is_refused_with_one_that_does(gridcade, line):
    refused = gridcade(f"generate {line}")
    better = re.fullmatch(r".*; (\d+)×(\d+) would do\n", refused.err)
    assert (
        refused.status == 2
        and gridcade(f"generate {line} --size {better[1]}x{better[2]}").status == 0
    )


@pytest.mark.parametrize(
    "line, words",
    [
        ("maze --outline unicorn", "one of heart, star"),
        ("maze --outline nowhere.png", "nowhere.png"),
        ("maze --grid circle --outline heart", "A circle takes no outline"),
        ("maze --outline heart --word Al", "not both"),
        ("maze --grid hex --puzzle ice", "on squares"),
        ("maze --word שלום", "U+05E9"),
        ("maze --word " + "a" * 31, "up to 30"),
        ("maze --word=", "at least one letter"),
        ("maze --outline cells:AAAA", "damaged"),
        ("mines --grid triangle", "one of square, hex"),
        ("mines --outline heart --start 0,0", "outside the outline"),
        ("snake --grid hex", "no option --grid"),
    ],
)
def test_what_makes_no_board_gets_one_message(gridcade, line, words):
    refused = gridcade(f"generate {line}")
    assert refused.status and words in refused.err and refused.err.count("\n") == 1


def test_a_picture_that_makes_no_board_gets_one_message(gridcade, tmp_path):
    lines = Image.new("L", (500, 500), 255)
    lines.save(tmp_path / "blank.png")
    ImageDraw.Draw(lines).ellipse((5, 5, 495, 495), outline=0)
    lines.save(tmp_path / "thin.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "thin.png").read_bytes()[:200])
    for name, words in (("blank", "is blank"), ("thin", "at any size"), ("cut", "not a whole")):
        assert words in gridcade("generate maze --outline", tmp_path / f"{name}.png").err


def test_chinese_needs_a_font(gridcade, tmp_path):
    if not typefaces.chinese(True):
        pytest.skip("no Chinese font")
    assert facts(gridcade, tmp_path, "maze --word 小明")["shortest"] > 40


def test_clip_art_is_taken_whole(gridcade, tmp_path):
    face = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(face).ellipse((5, 5, 195, 195), "yellow", "black", 4)
    face.save(path := tmp_path / "face.png")
    found = facts(gridcade, tmp_path, "maze --size 20x20", "--outline", path)
    assert found["cells"] == pytest.approx(314, abs=8)


@pytest.mark.parametrize(
    "name", ["CHRISTOPHER", "ALEXANDRIA", "FRANÇOIS", "NGUYỄN", "ŁUKASZ", "SØREN"]
)
def test_a_name_in_capitals_keeps_its_corridors_wide(name):
    assert dealt("maze", word=name, difficulty="easy").layout.width <= 64


def test_only_a_very_long_name_is_broken():
    heights = [
        dealt("maze", word=n, difficulty="easy").layout.height
        for n in ("AVA", "MUHAMMAD", "ALEXANDRIA")
    ]
    assert heights[0] == heights[1] < heights[2]
