"""A file is read as its author meant, or refused with the line; and what was assumed is said."""

import io
import json
from textwrap import indent

import pytest
from PIL import Image, ImageOps

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.formats import share_code, sources
from game.formats.files import decode_text
from tests.helpers import dealt, outside

MAZE = "#######\n#S..#G#\n###.#.#\n#.....#\n#######\n"
DOORS = "#.#####\n#...#.#\n###.#.#\n#.....#\n#####.#\n"
POSTS = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+\n"
MINES = "*....\n..*..\nS...*\n"
SNAKE = "game: snake\n.#....\n...>..\n......\n"


def read(text):
    return sources.from_bytes(GAMES, text if isinstance(text, bytes) else text.encode(), "x")


def notes(text):
    return " ".join(read(text).notes)


def ends(text):
    layout = read(text).layout
    return layout.start, *layout.goals


def apart(text, between):
    return "\n".join(row if ":" in row else between.join(row) for row in text.splitlines())


def test_boards_as_people_type_them_give_the_expected_answers(gridcade):
    for name, expected in json.loads(outside("typed/expected.json").read_text("utf-8")).items():
        status, out, err = gridcade("analyze --json", outside(f"typed/{name}"))
        if status:
            assert expected.get("refuse", expected.get("or_refuse")) in err, name
        else:
            assert {key: json.loads(out)[key] for key in expected["right"]} == expected["right"]


@pytest.mark.parametrize("text", [MAZE, POSTS, MINES, SNAKE, "mines: 1\n?1\n11"])
def test_a_clean_file_has_no_notes(gridcade, tmp_path, text):
    (tmp_path / "board").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert json.loads(gridcade("analyze --json", tmp_path / "board").out)["notes"] == []


def test_analyze_prints_each_note_on_a_line(gridcade, tmp_path):
    (tmp_path / "board").write_text(f"Hall\ncolour: red\n{MAZE}")
    assert gridcade("analyze", tmp_path / "board").out.splitlines()[-2:] == [
        "note       Line 2: colour is not used.",
        "note       Line 1 is no part of the board, and was passed over.",
    ]


# Other ways to draw the same board.


@pytest.mark.parametrize("clean", [MAZE, DOORS])
@pytest.mark.parametrize("wall, floor", ["X ", "x.", "xo", "* ", "█ ", "█.", "10", "# "])
@pytest.mark.parametrize("above", ["", "7 5\n", "5\n7\n", "7x5\n\n"])
def test_any_wall_under_any_sizes(clean, wall, floor, above):
    assert read(above + clean.replace("#", wall).replace(".", floor)).layout == read(clean).layout


@pytest.mark.parametrize("clean", [MAZE, DOORS, MINES, SNAKE])
@pytest.mark.parametrize("between", [" ", "  ", "\t", ",", ", ", ";"])
def test_cells_set_apart(clean, between):
    assert read(apart(clean, between)).layout == read(clean).layout


@pytest.mark.parametrize("clean", [MAZE, DOORS, MINES])
@pytest.mark.parametrize("between", ["\t", ","])
def test_a_spreadsheet_with_its_floor_left_empty(clean, between):
    padded = "name: Hall" + between * 4 + "\n" + apart(clean, between).replace(".", "")
    assert (read(padded).layout, read(padded).name) == (read(clean).layout, "Hall")


def test_empty_columns_lie_outside_a_maze_but_are_part_of_a_minefield():
    assert read(indent(apart(MAZE, ",").replace(".", ""), ",")).layout == read(MAZE).layout
    assert read("*,,\n,S,\n,*,").layout == read("*..\n.S.\n.*.").layout


@pytest.mark.parametrize("clean", [MAZE, POSTS, MINES, SNAKE])
@pytest.mark.parametrize("quote", ["> ", "> > "])
def test_quoted_in_a_mail(clean, quote):
    assert read(indent(clean, quote)).layout == read(clean).layout
    assert "The > before each line" in notes(indent(clean, quote))


def test_a_snakes_own_heads_are_no_quote():
    assert len(read("game: snake\n> . . .\n> . . .").layout.heads) == 2


@pytest.mark.parametrize("clean", [MAZE, POSTS])
def test_f_for_the_finish(clean):
    assert read(clean.replace("G", "F")).layout == read(clean).layout


def test_a_position_with_dashes_for_shut_cells(gridcade, tmp_path):
    def odds(rows):
        (tmp_path / "p").write_text(f"mines: 1\n{rows}")
        return json.loads(gridcade("analyze --json", tmp_path / "p").out)["probabilities"]

    assert odds("01-\n01-") == odds("01?\n01?") == odds("01?\n01?\n\n\n---------")


def test_fields_with_equals_signs():
    layout = read(SNAKE.replace("game: snake", "game = snake\nwrap = yes\ntarget=3")).layout
    assert (layout.wrap, layout.target) == (True, 3)


# Doors.


@pytest.mark.parametrize(
    "text, start, goal",
    [
        (DOORS, (1, 0), (5, 4)),
        ("#####\n#   #\n# #  \n#   #\n  ###\n#####", (4, 2), (0, 4)),
        (MAZE.replace("G", ".").replace("#.....#", "......#"), (1, 1), (0, 3)),
        (DOORS.replace("#####.#", "#######").replace("#...#.#", "#...#G#"), (1, 0), (5, 1)),
        (DOORS.replace("#.#####", "#S#####"), (1, 0), (5, 4)),
        (DOORS.replace("#...#.#", "#S..#.#"), (1, 1), (5, 4)),
        ("+--+  +\n|     |\n+  +--+\n|      \n+--+--+", (1, 0), (1, 1)),
        ("+--+--+\n|S    |\n+--+  +\n      |\n+--+--+", (0, 0), (0, 1)),
    ],
    ids=range(8),
)
def test_a_maze_runs_from_door_to_door_where_it_has_no_mark(text, start, goal):
    assert ends(text) == (start, goal) and "at the door at" in notes(text)


def test_with_three_doors_it_says_what_it_took_instead():
    text = DOORS.replace("#.....#", "......#")
    assert ends(text) == ((1, 0), (5, 4)) and "so it starts at [1, 0]" in notes(text)


# Nothing changes a board silently.


@pytest.mark.parametrize(
    "text, words",
    [
        (MAZE[:35], "line 5: this line stops short"),
        (MAZE[:32].replace("G", "."), "line 4: the maze has no wall below"),
        (POSTS[:35], "line 3: this line stops short"),
        (MAZE.replace("###.#.#", "###..#.#"), "line 3: this row does not line up"),
        (DOORS.replace("###.#.#", "###.#.#."), "line 3: this row does not line up"),
        ("Maze: " + MAZE, "line 1: this looks like a row of the board with a label"),
        ("Maze: " + MAZE.replace("#", "X"), "line 1: this looks like a row"),
        ("Board " + MINES, "line 1: this looks like a row"),
        (MINES.replace("..*..", "Row 2: ..*.."), "line 2: this looks like a row"),
        (MINES + "\n.....", "line 5: these dots could be a row or not"),
        ("3 5\n" + MINES + "1 5\n..*..", "line 5: this line may part two boards"),
        ("XXXXX\nXSQGX\nXXXXX", "line 2: 'Q' has no meaning"),
        ("1111\n1201\n1031\n1111", "line 2: '2' has no meaning"),
        ("1 0 0\n1 1 0\n0 1 1", "put `game: maze` above it"),
        ("X...\n..X.\n.X..", "put `game: maze` above it"),
    ],
    ids=range(15),
)
def test_a_slip_or_a_doubt_is_refused_with_its_cause(text, words):
    with pytest.raises(GridcadeError, match=words):
        read(text)


@pytest.mark.parametrize(
    "clean, line",
    [(MAZE, "..."), (DOORS, "......."), (MAZE, "###"), (MINES, "\n*****"), (SNAKE, "\n...")],
)
def test_a_line_of_dots_or_stars_below_is_passed_over_and_named(clean, line):
    assert read(clean + line).layout == read(clean).layout
    assert f"Line {(clean + line).count(chr(10)) + 1} is no part" in notes(clean + line)


@pytest.mark.parametrize(
    "text, words",
    [
        (MINES + "*****", "Line 4: these stars were read as a row of mines"),
        (MAZE[:32], "Line 4: the maze has no wall below"),
        ("####\n#S.#\n####\n".replace("#", "*"), "If it is a maze, put `game: maze`"),
        ("9 9\n" + MAZE, "Line 1 may give a size, but the board is 7×5"),
        ("wrap: yes\n" + MAZE, "Line 1: wrap is not used."),
        ("wrpa = yes\n" + SNAKE, "Line 1: wrpa is not used; did you mean wrap?"),
        ("fog: no\nfog: yes\n" + MAZE, "Line 2: fog has been given already."),
        ("game: snake\n...>.#.", "counts as wall (cells: 1)"),
    ],
    ids=range(8),
)
def test_what_may_not_be_as_it_was_meant_gets_a_note(text, words):
    assert words in notes(text)


@pytest.mark.parametrize("clean", [MAZE, DOORS, POSTS, MINES, SNAKE])
@pytest.mark.parametrize(
    "note", ["2024", "~~~~", "XXXX", "F", "# F", "111", "10", "███", "Mine = *", "Rating: *****"]
)
def test_a_line_of_only_new_marks_stays_a_note(clean, note):
    assert read(f"{note}\n\n\n{clean}\n\n{note}").layout == read(clean).layout


def test_a_file_of_only_stars_dots_and_s_is_a_minefield_unless_it_says_otherwise():
    text = MAZE.replace("#", "*").replace("G", ".")
    assert (read(text).spec.name, read("game: maze\n" + text).spec.name) == ("mines", "maze")


@pytest.mark.parametrize(
    "text",
    [
        "Dear diary\n...\nit rained",
        "# Title\n\nSome text\n\n***\n\nMore\n---",
        '{"maze": [[1, 0], [0, 1]]}',
        "530070000\n600195000\n098000060",
        " _ _ _\n|  _  |\n|_ _|_|",
        "%%%%%\n%P .%\n%%%%%",
    ],
    ids=range(6),
)
def test_an_unknown_file_is_refused(text):
    with pytest.raises(GridcadeError, match="not a board, a share code or a replay"):
        read(text)


def test_a_maze_with_arrows_is_not_told_that_it_is_a_snake_level():
    found = read(MAZE.replace("S.", "S>"))
    assert (found.spec.name, found.layout.marks, found.notes) == ("maze", (((2, 1), ">"),), ())


def test_arrows_with_no_start_are_a_mazes_with_a_note_about_snake():
    found = read("#######\n#..>..#\n#.....#\n#######")
    assert found.spec.name == "maze" and "`game: snake`" in " ".join(found.notes)


PUZZLE_IN_POSTS = "+-+-+-+-+-+\n|S ~ k 1 v|\n+ + + + + +\n|1 m|d > G|\n+-+-+-+-+-+"
PUZZLE_IN_BLOCKS = "#######\n#S~k1V#\n#1mD>G#\n#######"


@pytest.mark.parametrize("text", [PUZZLE_IN_POSTS, PUZZLE_IN_BLOCKS])
@pytest.mark.parametrize("note", ["", "~~~~~~~", "2024", "M", ">>> 1 <<<", "#1", "v1.2"])
def test_puzzle_marks_are_read_in_either_case_and_an_outer_line_of_them_is_a_note(text, note):
    layout = read(f"{note}\n{text}\n{note}").layout
    assert layout == read(text).layout
    assert sorted(mark for _, mark in layout.marks) == sorted("~K1v1MD>")


@pytest.mark.parametrize(
    "text, cause",
    [
        (PUZZLE_IN_BLOCKS.replace("k1", "k."), "line 3: portal 1 needs exactly two ends, not 1"),
        (PUZZLE_IN_BLOCKS.replace(">", "1"), "line 3: portal 1 needs exactly two ends, not 3"),
        (PUZZLE_IN_BLOCKS.replace("k", "M"), "line 3: a second Minotaur"),
        ("fog: yes\n" + PUZZLE_IN_BLOCKS, "line 4: fog cannot go with a Minotaur"),
        ("+---+---+\n|S~   G |\n+---+---+", "line 2: S~ share a cell"),
        ("#####\n#M.G#\n#####", "line 2: it would start or end on this line's mark"),
    ],
)
def test_a_slip_in_a_puzzle_is_refused_with_its_line(text, cause):
    with pytest.raises(GridcadeError, match=cause):
        read(text)


# Encodings.


@pytest.mark.parametrize(
    "text, encoding",
    [
        *((text, "gbk") for text in ("我的迷宫", "第1关", "target\uff1a3", "迷宮", "A级")),
        *(
            (text, "cp1252")
            for text in ("Café de la Forêt", "Größe", "Conceição", "“été”", "a\xa0\xa0b")
        ),
        ("迷宫", "gbk"),
        ("Château", "cp1252"),
        ("Мой уровень", "cp1251"),
        ("Mój pierwszy labirynt, łatwy", "cp1250"),
        ("はじめての迷路", "cp932"),
        ("我的迷宮", "big5"),
    ],
)
def test_a_name_in_an_old_code_page_is_read(text, encoding):
    assert decode_text(f"name: {text}\n".encode(encoding)) == f"name: {text}\n"


def test_a_guessed_encoding_is_said():
    board = read(f"name: 我的迷宫\n{MAZE}".encode("gbk"))
    assert (board.name, board.notes) == ("我的迷宫", ("It is not UTF-8, and was read as GB18030.",))


@pytest.mark.parametrize(
    "form",
    [
        "{}!",
        "({}),",
        "{}?!",
        "“{}”;",
        "{}。",
        "{}\uff01",
        "**{}**",
        "Try {} and tell me",
        "这个maze很难\uff1a{}你试试",
        "My maze - {} - is hard",
        "Hi!\nA maze: {} a good one\nBye",
    ],
)
def test_a_share_code_among_punctuation(form):
    board = dealt("maze", seed=7)
    code = share_code.encode(board.spec, board.setup)
    message = form.format(code)
    assert sources.read(GAMES, message).setup == read(message).setup == board.setup


# Pictures.


def picture_of(text, cell=1):
    rows = text.split()
    picture = Image.new("L", (len(rows[0]), len(rows)))
    picture.putdata([0 if mark == "#" else 255 for mark in "".join(rows)])
    return picture.resize((picture.width * cell, picture.height * cell), Image.Resampling.NEAREST)


def png(picture):
    picture.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.mark.parametrize("cell", [1, 2, 13])
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_a_black_and_white_picture(cell, mode):
    content = png(picture_of(DOORS, cell).convert(mode))
    assert read(content).layout == read(DOORS).layout and f"{cell}×{cell} pixels" in notes(content)


def test_a_picture_with_a_margin_or_a_transparent_floor():
    framed = ImageOps.expand(picture_of(DOORS, 4), 3, 255)
    clear = Image.new("RGBA", framed.size)
    clear.putalpha(ImageOps.invert(framed))
    assert read(png(framed)).layout == read(png(clear)).layout == read(DOORS).layout


@pytest.mark.parametrize(
    "content, words",
    [
        (png(picture_of(DOORS, 4).resize((30, 22), Image.Resampling.BICUBIC)), "black and white"),
        (png(picture_of(DOORS).resize((31, 23), Image.Resampling.NEAREST)), "whole number"),
        (png(picture_of("#..####\n#..#..#\n#..#..#\n#.....#\n#.....#\n####..#", 3)), "equally"),
        (png(ImageOps.invert(picture_of(DOORS))), "no black wall"),
        (png(Image.new("1", (9, 9), 1)), "blank"),
        (png(Image.new("1", (5000, 1))), "4096"),
        (png(picture_of(DOORS, 9))[:60], "not a whole PNG"),
    ],
    ids=range(7),
)
def test_a_picture_that_would_be_another_maze_is_refused(content, words):
    with pytest.raises(GridcadeError, match=words):
        read(content)


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_picture_that_gridcade_drew_opens_as_its_maze(gridcade, tmp_path, kind):
    gridcade("generate maze --gems 2 --seed 3 --solution -o", tmp_path / f"m.{kind}")
    assert (
        read((tmp_path / f"m.{kind}").read_bytes()).layout == dealt("maze", gems=2, seed=3).layout
    )


@pytest.mark.parametrize("size", ["1x1", "2x1", "1x2", "2x2", "3x1", "1x5", "3x3"])
@pytest.mark.parametrize("game", ["maze", "mines --first-click safe"])
def test_even_the_smallest_boards_that_are_written_are_read(gridcade, game, size):
    status, text, _ = gridcade(f"generate {game} --seed 1 --size {size}")
    board = read(text) if status == 0 else None
    assert (
        size == "1x1"
        if board is None
        else board.spec.writers[".txt"](board.layout).decode() == text
    )


@pytest.mark.parametrize(
    "text, words",
    [
        ("7 7\n#######\n#S#   #\n# # # #\n#   # #\n### ###", "line 6: the size above"),
        ("9 9\n*........\n....*....\n..*......", "gives it 9 rows"),
        ("width: 5\nheight: 5\n*....\n..*..\n....*", "gives it 5 rows"),
        ("  E\n+  +--+\n|     |\n+--+  +\n    S", "line 5: this mark is outside"),
        ("game: mines\n0010\n0000\n1000", "a row holds only these marks: . *"),
        ("4 6\n101111\n101010\n101011\n111011", "with 1 for its walls"),
    ],
)
def test_a_board_that_contradicts_itself_is_refused_with_the_cause(text, words):
    with pytest.raises(GridcadeError) as refusal:
        sources.playable(read(text))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "drawn",
    [
        "S#.G\n.#..\n....\n",
        "....\n.#..\nS#.G\n",
        "#####.\n#S#G..\n#.###.\n#.....\n#####.\n",
        "..#####\n...S#G#\n..###.#\n......#\n..#####\n",
        "#####.\n#S....\n#.###.\n#.###.\n#..G..\n#.###.\n#.....\n#####.\n",
    ],
    ids=range(5),
)
def test_a_row_or_column_of_spaces_that_can_be_walked_is_floor(drawn):
    assert read(drawn.replace(".", " ")).layout == read(drawn).layout


@pytest.mark.parametrize(
    "clean",
    [MAZE, DOORS, "#####\n....#\n###.#\n....#\n#####\n", "#####\n#...S\n#.###\n#...G\n#####\n"],
    ids=range(4),
)
def test_spaces_round_a_maze_are_no_short_cut_between_its_doors(clean):
    rows = ["", *clean.replace(".", " ").splitlines(), ""]
    assert read("\n".join(row.center(11) for row in rows)).layout == read(clean).layout


def test_a_minefield_with_its_numbers_filled_in_must_have_the_right_ones():
    assert read("*100\n1211\n01*1\n").layout == read("*...\n....\n..*.\n").layout
    with pytest.raises(GridcadeError, match="line 2: the 3 in column 2 should be 2"):
        read("*1..\n1311\n.1*1\n")


@pytest.mark.parametrize("start, goal", [("lime", "red"), ("blue", "orange"), ("green", "blue")])
def test_a_picture_with_coloured_ends(start, goal):
    picture = picture_of(MAZE, 6).convert("RGB")
    picture.paste(start, (30, 6, 36, 12))
    picture.paste(goal, (7, 19, 11, 23))
    assert ends(png(picture)) == ((5, 1), (1, 3))
    picture.paste("red", (18, 18, 24, 24))
    with pytest.raises(GridcadeError, match="apart from its start and its goal"):
        read(png(picture))


@pytest.mark.parametrize(
    "text, width",
    [("game: maze\n0 0\n1 0\n1 0", 2), ("S 0 0 0\n1 1 0 1\n0 0 0 1\n0 1 1 1\n0 0 0 G", 4)],
)
def test_small_mazes_of_spaced_digits(text, width):
    assert read(text).layout.width == width


def test_a_position_whose_dashes_fill_whole_rows():
    assert read("mines: 1\n111\n---\n---").study.height == 3
