import re

import pytest
from pypdf import PdfReader

from components.grids.base import Bounds
from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import sources
from game.maze.search import wrong_turns
from game.printing.pages import lay_out
from game.printing.plan import Plan
from game.runtime.deal import deal
from game.shapes.choices import grid_of
from tests.helpers import dealt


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
        ("maze --ages 9-5", 2, "the younger first"),
        ("maze --ages 6 --difficulty hard", 2, "--ages does not go with --difficulty"),
        ("maze --answers front", 2, "back, none or"),
        ("maze --names nowhere.txt", 1, "nowhere.txt"),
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


def printed(gridcade, tmp_path, line, *more):
    done = gridcade(f"print maze --seed 1 {line} -o", path := tmp_path / "a.pdf", *more)
    assert done.status == 0, done.err
    return texts(path)


def setups(pages):
    codes = re.findall(r"MAZE-(?:\w{5}-\s*)*\w+", "\n".join(pages))
    return [sources.read(GAMES, code).setup for code in codes]


def test_page_options_add_and_leave_out(gridcade, tmp_path):
    usual = printed(gridcade, tmp_path, "--count 2 --difficulty easy")
    assert "Easy" in usual[0] and "MAZE-" in usual[0] and "Date" not in usual[0] and len(usual) == 2
    line = "--count 2 --difficulty easy --name-line --no-codes --no-labels --answers none"
    (bare,) = printed(gridcade, tmp_path, line)
    assert "Easy" not in bare and "MAZE-" not in bare and "Name" in bare and "Date" in bare
    (apart,) = printed(gridcade, tmp_path, "--count 2", "--answers", tmp_path / "b.pdf")
    assert "Answers" not in apart and "Answers" in texts(tmp_path / "b.pdf")[0]


def test_page_options_change_no_maze_and_a_released_seed_keeps_its_boards(gridcade, tmp_path):
    for line in ("--count 3", "--count 3 --name-line --no-labels"):
        found = [(s.width, s.height, s.seed) for s in setups(printed(gridcade, tmp_path, line))]
        assert found == [(5, 5, 3), (17, 13, 81), (59, 34, 161)]


@pytest.mark.parametrize("more", ["", "--puzzle ice"])
@pytest.mark.parametrize("word", ["easy", "medium", "hard"])
def test_a_difficulty_has_one_word_however_the_maze_comes(gridcade, tmp_path, word, more):
    assert (
        word.capitalize() in printed(gridcade, tmp_path, f"--count 1 --difficulty {word} {more}")[0]
    )
    gridcade(f"generate maze --seed 2 --difficulty {word} {more} -o", tmp_path / "m.txt")
    gridcade("print", tmp_path / "m.txt", "-o", tmp_path / "b.pdf")
    assert word.capitalize() in texts(tmp_path / "b.pdf")[0]


@pytest.mark.parametrize(
    "options", [{"width": 16, "height": 12}, {"width": 5, "height": 5}, {"grid": "hex"}]
)
def test_a_lone_maze_fills_its_page(options):
    (page, _answer), _apart = complete(lay_out([dealt("maze", seed=1, **options)], Plan()))
    strokes, _x, _y, cell = page.drawings[0]
    walls = Bounds.of([p for points, weight, _ in strokes if len(points) == 2 for p in points])
    assert walls.width * walls.height * cell**2 > 0.4 * page.size[0] * page.size[1]


def test_ages_set_the_sizes(gridcade, tmp_path):
    cells = [
        s.width * s.height for s in setups(printed(gridcade, tmp_path, "--ages 4-12 --count 5"))
    ]
    assert cells == sorted(cells) and cells[0] < 40 and 600 < cells[-1] < 1000
    level = setups(printed(gridcade, tmp_path, "--ages 6 --count 4"))
    assert len({(s.width, s.height) for s in level}) == 1 and len({s.seed for s in level}) == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_gives_each_child_a_page_of_their_own_name(gridcade, tmp_path, encoding):
    text = 'Name,Age\r\n1. Emma,6\r\n\r\n  "Mary  Jane" \r\n- José;7\r\nEmma\r\n'
    (path := tmp_path / "class.csv").write_bytes(text.encode(encoding))
    pages = printed(gridcade, tmp_path, "--answers none", "--names", path)
    assert [s.word for s in setups(pages)] == ["EMMA", "MARY JANE", "JOSÉ", "EMMA"]
    assert len(pages) == 4 and "Mary Jane" in pages[1] and len(set(setups(pages))) == 4


def test_mixed_shapes_take_turns(gridcade, tmp_path):
    found = setups(printed(gridcade, tmp_path, "--ages 11 --count 4 --grid mixed --outline mixed"))
    assert len({s.grid for s in found}) == len({s.outline for s in found}) == 4


def test_a_mix_for_small_children_has_only_shapes_that_are_small_enough(gridcade, tmp_path):
    found = setups(printed(gridcade, tmp_path, "--ages 4 --count 6 --grid mixed --outline mixed"))
    assert max(grid_of(setup).count for setup in found) < 50


def test_the_longest_name_prints_at_the_highest_age(gridcade, tmp_path):
    (path := tmp_path / "a.txt").write_text("Wolfeschlegelsteinhausenberger")
    assert "Wolfeschlegel" in printed(gridcade, tmp_path, "--ages 16", "--names", path)[0]
