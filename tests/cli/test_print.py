import re

import pytest
from pypdf import PdfReader

from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import sources
from game.maze.search import wrong_turns
from game.runtime.deal import deal


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_a_booklet_rises_and_each_code_gives_its_maze_again(gridcade, tmp_path):
    title = "<b>3&4</b> (迷宫) \\"
    line = "print maze --count 8 --per-page 4 --paper letter --seed 1 -o"
    path = tmp_path / "a.pdf"
    assert gridcade(line, path, "--title", title) == (0, "", "")
    reader, pages = PdfReader(path), texts(path)
    assert reader.metadata.title == title and reader.pages[0].mediabox[2:] == [612, 792]
    assert len(pages) == 4 and "<b>3&4</b>" in pages[0] and "Answers" in pages[2]
    assert not any(page.images for page in reader.pages)
    recipes = [sources.read(GAMES, code) for code in re.findall("MAZE-\\S+", "\n".join(pages))]
    turns = [complete(wrong_turns(complete(deal(r.spec, r.setup)).layout)) for r in recipes]
    assert len(turns) == 8 and turns == sorted(turns) and turns[0] <= 3 and turns[-1] >= 15
    widths = [recipe.setup.width for recipe in recipes]
    assert widths == sorted(widths)


def test_a_puzzle_from_a_file_has_its_rules_and_a_code_that_holds_it(gridcade, tmp_path):
    (level := tmp_path / "Rink.txt").write_text("#######\n#S~~.G#\n#######\n")
    gridcade("print", level, "-o", path := tmp_path / "a.pdf")
    page = texts(path)[0]
    assert "Rink" in page and "you slide" in page and "Any key" not in page
    code = re.search("MAZE-\\S+", page)[0]
    assert sources.read(GAMES, code).layout == sources.read(GAMES, str(level)).layout


@pytest.mark.parametrize(
    "line, status, words",
    [
        ("maze --puzzle minotaur", 2, "Minotaur"),
        ("maze --fog", 2, "fog"),
        ("mines", 2, "only mazes"),
        ("maze --count 0", 2, "from 1 to 1000"),
        ("maze --size 100x100 --per-page 6 --count 1", 1, "too large"),
        ("maze --size 512x512 --count 1000", 1, "too large"),
        ("maze --title שלום", 1, "Title: ש (U+05E9 HEBREW LETTER SHIN) cannot be printed"),
        ("maze --title 미로ไทย", 1, "THAI CHARACTER SARA AI"),
        ("MAZE-0480R-1S9XW --count 2", 2, "--count"),
    ],
)
def test_what_cannot_be_printed_is_refused(gridcade, tmp_path, line, status, words):
    printed = gridcade(f"print {line} -o", tmp_path / "a.pdf")
    assert printed.status == status and words in printed.err and not list(tmp_path.glob("*.pdf"))


def test_generate_reports_its_seed_and_writes_many_pictures(gridcade, tmp_path):
    first = gridcade("generate maze")
    assert gridcade("generate maze --seed", first.err.removeprefix("seed: ")) == (0, first.out, "")
    gridcade("generate maze --count 2 --solution -o", tmp_path / "a.png")
    gridcade("generate maze --count 2 --format svg -o", tmp_path)
    assert sorted(p.name for p in tmp_path.glob("*.*")) == [
        "a-1.png",
        "a-2.png",
        "maze-1.svg",
        "maze-2.svg",
    ]


@pytest.mark.parametrize(
    "name, font",
    [
        ("미로", "HYSMyeongJo"),
        ("はじめての迷路", "HeiseiMin"),
        ("迷宫", "STSong"),
        ("Cafe\u0301", ""),
    ],
)
def test_a_name_is_printed_in_a_font_of_its_script(gridcade, tmp_path, name, font):
    (level := tmp_path / "a.txt").write_text(f"name: {name}\n#####\n#S.G#\n#####\n", "utf-8")
    gridcade("print", level, "-o", path := tmp_path / "a.pdf")
    fonts = [f["/BaseFont"][1:] for f in PdfReader(path).pages[0]["/Resources"]["/Font"].values()]
    assert [f.partition("-")[0] for f in fonts if "Liberation" not in f and f != "Helvetica"] == [
        font
    ] * bool(font)
