import json

import pytest

from game.catalog import GAMES
from game.formats import sources
from tests.helpers import dealt, mines_layout, outside_lines


def test_an_mbf_file_is_written_and_read_with_or_without_its_ending(gridcade, tmp_path):
    gridcade("generate mines --preset expert --seed 1 -o", path := tmp_path / "board.mbf")
    layout = dealt("mines", "expert", seed=1).layout
    assert path.read_bytes()[:6] == bytes([30, 16, 0, 99, *divmod(layout.mined[0], 30)[::-1]])
    assert sources.from_bytes(GAMES, path.read_bytes(), "board").layout.mined == layout.mined
    facts = json.loads(gridcade("analyze --json", path).out)
    assert (facts["mines"], facts["start"], facts["no_guess"]) == (99, None, None)


def test_an_mbf_file_cannot_hold_a_wide_board(gridcade, tmp_path):
    assert "255" in gridcade("generate mines --size 256x9 -o", tmp_path / "wide.mbf").err


def test_a_plain_game_id_is_read():
    assert sources.read(GAMES, " 3x3:0,0,u2c8\n").layout == mines_layout(["S.*", ".**", "..*"])


def test_masked_game_ids_are_read_and_need_no_guess(gridcade):
    for board in outside_lines("mines/tatham-ids.jsonl"):
        assert sources.read(GAMES, board["id"]).layout.mined == mines_layout(board["rows"]).mined
        facts = json.loads(gridcade("analyze --json", board["id"]).out)
        assert (facts["start"], facts["no_guess"]) == (board["start"], True)


@pytest.mark.parametrize(
    "name, content, words",
    [
        ("a.mbf", b"\3\3\0\2\0\0", "not a whole MBF"),
        ("a.mbf", b"\3\3\0\1\3\0", "off the board"),
        ("a.mbf", b"\3\3\0\2\1\1\1\1", "mine count"),
        ("a.mbf", b"\0\0\0\0", "1 to 512"),
        ("id", b"9x9n10#12345", "Game > Specific"),
        ("id", b"9x9:r10,u,abc", "only a seed"),
        ("id", b"3x3:0,0,u2c", "wrong or missing"),
        ("id", b"3x3:2,0,u2c8", "start is a mine"),
        ("id", b"99999x99999:0,0,u0", "too large"),
        ("t", b"mines: 3\n?1?", "impossible"),
        ("t", b"?1?", "mines: 10"),
        ("t", b"mines: 2\n?1..1?\n?1..1?", "line 2: a dot or a space could mean two things"),
        ("t", b"mines: 2\n?1  1?\n?1  1?", "line 2: a dot or a space could mean two things"),
        ("t", b"..*.\n..?.\n....", "line 2: '?' has no meaning"),
        ("t", b"..*\n..\n*..", "line 2: this row has 2 cells"),
        ("t", b"..*.\n....\n.x*.", "line 3: 'x' has no meaning"),
        ("t", b"S.*\n\nS.*", "line 3: a second start"),
        ("t", b"mines: 5\n..*", "line 1: the board has 1 mines"),
        ("t", b"..*..\nS....\n....*  <- tricky", "line 3: '<' has no meaning"),
        ("t", b"..*..\nS....\nx.x.x", "line 3: 'x' has no meaning"),
        ("t", b"..*..\nS:..*\n....*", "line 2: ':' has no meaning"),
        ("t", b"mines: 1\n?100\n1100\nOOOO", "line 4: 'O' has no meaning"),
        ("t", b"Board\n*****\n..*..\nS....", "line 2: this could be a row or a rule"),
        ("t", b"..*\n...\n\n*..\n..*", "line 3: this blank line"),
        ("t", b"....\n.>..", "game: snake"),
        ("t", b"***", "at least one safe cell"),
        ("t", b"." * 513, "too large"),
        ("t", b"Dear diary", "not a board"),
    ],
)
def test_a_broken_board_gets_its_cause(gridcade, tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    status, _, err = gridcade("analyze", tmp_path / name)
    assert (status, err.count("\n")) == (1, 1) and words in err


@pytest.mark.parametrize(
    "typed",
    [
        "2026\n\nmines: 1\n?100\n?100",
        "mines: 1  # so far\n? 1 0 0\n? 1 0 0\n\n\n\n1.\n......",
        "mines\uff1a1\n\uff1f100\n\uff1f100",
    ],
)
def test_a_position_as_typed_reads_like_a_clean_one(gridcade, tmp_path, typed):
    (tmp_path / "p").write_text(typed, "utf-8")
    facts = json.loads(gridcade("analyze --json", tmp_path / "p").out)
    assert facts["probabilities"] == [[0.5, None, None, None]] * 2


def test_a_position_cannot_be_opened(gridcade, tmp_path):
    (tmp_path / "p").write_text("mines: 1\n?1?")
    assert "analysed, but not played" in gridcade("open", tmp_path / "p").err


def test_autoplay_gives_the_same_answer_on_any_number_of_cores(gridcade):
    line = "autoplay mines --first-click safe --games 12 --seed 5 --json --jobs"
    result = json.loads(gridcade(line, 1).out)
    assert result == json.loads(gridcade(line, 2).out)
    assert result["won"] + result["lost"] == result["games"] == 12 and result["won"] > 6
