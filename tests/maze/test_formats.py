import json
from textwrap import indent
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.formats import sources
from tests.helpers import dealt, maze_layout, outside

POSTS = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+\n"
BLOCKS = "#####\n#A  #\n# # #\n#  B#\n#####\n"


def read(text):
    return sources.from_bytes(GAMES, text if isinstance(text, bytes) else text.encode(), "x").layout


def test_every_real_maze_file_gives_its_expected_answer(gridcade):
    for name, expected in json.loads(outside("mazes/expected.json").read_text()).items():
        printed = gridcade("analyze --json", outside(f"mazes/{name}"))
        if "error" in expected:
            assert printed.status == 1 and "empty" in printed.err
            continue
        facts = json.loads(printed.out)
        assert {field: facts[field] for field in expected} == expected, name


@pytest.mark.parametrize(
    "clean", [POSTS, BLOCKS, "..*..\nS....\n....*\n", "game: snake\n.#....\n...>..\n......\n"]
)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: f"My café board, no. 2\n===\n\n{text}\nBest: 12 steps.\nSee you!".encode(
            "cp1252"
        ),
        lambda text: f"# a level by Bea\n{text}bees",
        lambda text: "\n\n" + text.replace("\n", "\n\n"),
        lambda text: indent(text, "    "),
        lambda text: indent(text, "\t"),
        lambda text: text.replace("\n", "  \t\n").rstrip(),
        lambda text: text.replace(" ", "\u00a0").replace("...", "…"),
        str.lower,
        lambda text: f"Level one\n#########\n\n{text}",
    ],
    ids=range(13),
)
def test_a_board_as_people_type_and_save_it_reads_like_a_clean_one(clean, saved):
    assert read(saved(clean)) == read(clean)


@pytest.mark.parametrize(
    "text",
    [
        "+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+",
        "o-o-o-o\n|S  | |\no-o o o\n|    G|\no-o-o-o",
    ],
)
def test_narrower_cells_are_the_same_maze(text):
    assert read(text) == read(POSTS) == maze_layout(POSTS)


def test_with_no_marks_each_format_has_its_own_start_and_goals():
    posts, blocks = read(POSTS.replace("S", " ").replace("G", " ")), read("# #\n#.#\n# #")
    assert (posts.start, posts.goals) == ((0, 1), ((1, 0), (1, 1)))
    assert (blocks.start, blocks.goals) == ((1, 0), ((1, 2),))


@pytest.mark.parametrize(
    "text, words",
    [
        (POSTS.replace("| S     |", "| S    |"), "line 2: a wall or a post is out of line"),
        (POSTS.replace("+---+   +", "+-- +   +"), "line 3: between two posts"),
        (POSTS.replace("G", "S"), "line 4: a second start"),
        (POSTS.replace("G", "x"), "line 4: 'x' has no meaning"),
        (POSTS[:-14], "line 4: a line of posts is missing"),
        (POSTS + "\n" + POSTS, "line 7: a row of cells is missing"),
        (BLOCKS.replace("# # #", "# x #"), "line 3: 'x' has no meaning"),
        (BLOCKS.replace("# # #", "# #  #"), "line 3: this row does not line up"),
        (BLOCKS.replace("# # #", "## #"), "line 3: this row does not line up"),
        (indent(BLOCKS, "    ").lstrip(), "line 1: this row does not line up"),
        (BLOCKS.rstrip() + " <- the far wall", "line 5: '<' has no meaning"),
        (BLOCKS + "\n" + BLOCKS, "line 6: this blank line may part two boards"),
        ("fgo: yes\n" + BLOCKS, "line 1: fgo is not used; did you mean fog"),
        (" # \n\n#A#\n# #", "line 2: a blank line"),
        ("#" + "$" * 9 + "#", "line 1: more than 8 gems"),
        ("###\n###", "no open cell"),
        ("#." * 300, "too large"),
    ],
    ids=range(17),
)
def test_what_is_broken_or_ambiguous_gets_its_line_and_cause(text, words):
    with pytest.raises(GridcadeError, match=words):
        read(text)


def test_a_maze_with_no_route_is_analysed_as_such_and_is_not_opened(gridcade, tmp_path):
    (path := tmp_path / "m.txt").write_text("A#B")
    assert json.loads(gridcade("analyze --json", path).out)["shortest"] is None
    assert gridcade("open", path).status == 1 and "no route" in gridcade("open", path).err


def test_gems_and_fog_survive_the_text_format(gridcade):
    text = gridcade("generate maze --gems 8 --fog --loops 30 --seed 4").out
    assert read(text) == dealt("maze", gems=8, fog=True, loops=30, seed=4).layout


@pytest.mark.parametrize("solution", ["", "--solution"])
def test_pictures_fit_a_page_with_or_without_the_solution(gridcade, tmp_path, solution):
    for ending in ("png", "svg"):
        gridcade(f"generate maze --preset large --seed 1 {solution} -o", tmp_path / f"m.{ending}")
    with Image.open(tmp_path / "m.png") as picture:
        assert len(picture.getcolors()) == 2 + bool(solution)
        assert 9 < picture.width / picture.info["dpi"][0] < 10
    strokes = {path.get("stroke") for path in ElementTree.parse(tmp_path / "m.svg").getroot()}
    assert len(strokes - {None}) == 1 + bool(solution)
