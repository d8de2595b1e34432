import subprocess
import sys

import pytest

from tests.helpers import dealt, from_text, maze_layout, mines_layout
from tests.window.desktop import ROOT


def test_a_printed_maze_is_the_one_that_is_played(gridcade):
    text = gridcade("generate maze --size 7x4 --seed 9 --algorithm prim").out
    assert maze_layout(text) == dealt("maze", width=7, height=4, seed=9, algorithm="prim").layout


def test_a_printed_minefield_is_the_one_that_is_played(gridcade):
    layout = mines_layout(gridcade("generate mines --preset expert --seed 9").out.split())
    assert layout == dealt("mines", "expert", seed=9).layout
    assert (layout.mines, layout.start) == (99, (15, 8))


def test_a_snake_board_names_its_game(gridcade):
    assert (
        gridcade("generate snake --size 5x2 --seed 3").out
        == "game: snake\nspeed: 10\nseed: 3\n.....\n...>.\n"
    )


def test_a_file_holds_what_would_be_printed(gridcade, tmp_path):
    gridcade("generate maze --seed 1 -o", tmp_path / "new" / "迷宫 1.TXT")
    assert (tmp_path / "new" / "迷宫 1.TXT").read_text() == gridcade("generate maze --seed 1").out


def test_a_count_fills_a_folder_with_different_boards(gridcade, tmp_path):
    assert gridcade("generate mines --count 12 -o", tmp_path / "set").status == 0
    assert len({path.read_text() for path in (tmp_path / "set").glob("*.txt")}) == 12


@pytest.mark.parametrize(
    "line, words",
    [
        ("play maze --size 0x5", "Width must be from 1 to 512, not 0"),
        ("play maze --size 0", "from 1 to 512"),
        ("generate maze --size 5x513", "Height must be from 1 to 512"),
        ("play mines --size 5x5 --mines 99", "from 1 to 16"),
        ("play mines --preset huge", "beginner, intermediate, expert"),
        ("play mines --start 9,0", "from 0,0 to 8,8"),
        ("play snake --speed 0", "from 1 to 60"),
        ("play snake --mines 3", "Snake has no option --mines"),
        ("play maze --algorithm magic", "backtracker"),
        ("play maze --seed -1", "from 0 to"),
        ("play chess", "'maze', 'mines', 'snake'"),
        ("play", "maze, mines, snake"),
        ("generate maze --count 0", "from 1 to"),
        ("generate maze -o maze.doc", ".txt"),
        ("pack", "list, new NAME, add NAME ASSET"),
        ("dance", "No such command"),
    ],
)
def test_a_wrong_option_gets_one_line_with_the_cause(gridcade, line, words):
    status, out, err = gridcade(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_file_that_cannot_be_written_is_named(gridcade, tmp_path):
    (tmp_path / "taken.txt").mkdir()
    status, _, err = gridcade("generate maze -o", tmp_path / "taken.txt")
    assert status == 1 and "taken.txt: cannot be written" in err


def test_commands_with_no_window_never_import_arcade():
    script = (
        "import sys; from game.cli.main import run; run(['generate', 'maze']); "
        "sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_a_snake_board_keeps_its_rules(gridcade):
    text = gridcade("generate snake --speed-up --no-grace --benchmark-rules --seed 3").out
    layout = from_text(text).deal.layout
    assert (layout.speed_up, layout.grace, layout.benchmark_rules) == (True, False, True)


def test_a_name_that_does_not_fit_the_format_is_refused(gridcade, tmp_path):
    assert gridcade("generate maze --format png -o", tmp_path / "a.txt").status == 2
    assert not (tmp_path / "a.txt").exists()
