"""What the commands write, and where."""

import json
import os
import stat
import subprocess
import sys

import pytest

from components.commands import Entry, Move
from components.grid import RIGHT
from game.core.values import replace
from game.runtime.recording import Recording
from game.storage.store import Store
from tests.helpers import dealt, won_maze
from tests.storage.keeping import finished, keep
from tests.window.desktop import LAUNCH, ROOT

unix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and modes")
WRITERS = ["export 1 -o", "generate maze --seed 1 -o"]


@pytest.fixture
def store(home):
    store = Store(home, pytest.fail)
    keep(store, won_maze())
    yield store
    store.close()


def test_a_slow_snake_that_lasts_more_than_six_hours_is_exported_and_read(
    store, gridcade, tmp_path
):
    board, ticks = dealt("snake", mode="wrap", speed=1, seed=1), 10 * 3600 * 60
    keep(store, Recording(board, [Entry(0, 0, Move(RIGHT))], ticks, ticks * 1000 // 60))
    assert gridcade("export 2 -o", tmp_path / "long").status == 0
    assert json.loads(gridcade("analyze --json", tmp_path / "long").out)["time_ms"] == 36_000_000


def test_a_game_that_could_not_be_opened_again_is_not_exported(store, gridcade, tmp_path):
    game = finished(Recording(dealt("snake", speed=60, seed=1), [], 1, 0))
    store.add_game(2, replace(game, recording=replace(game.recording, ticks=10**9)), "").result()
    status, _, err = gridcade("export 2 -o", tmp_path / "long")
    assert status == 1 and "cannot be exported" in err and "6 hours" in err
    assert not (tmp_path / "long").exists()


@pytest.mark.parametrize(
    "name",
    ["games.db", "games.db-wal", "GAMES.DB", "settings.toml", "games-v1.db", "x/../games.db"],
)
def test_no_output_goes_over_the_data_folders_own_files(store, gridcade, home, name):
    before = {path: path.read_bytes() for path in home.glob("games.db")}
    status, _, err = gridcade("export 1 -o", home / name)
    assert status == 1 and "one of Gridcade's own files" in err
    assert all(path.read_bytes() == content for path, content in before.items())
    assert not (home / "settings.toml").exists()


@unix
@pytest.mark.parametrize("line", WRITERS)
def test_nor_by_way_of_a_link(store, gridcade, home, tmp_path, line):
    (tmp_path / "board.txt").symlink_to(home / "games.db")
    assert gridcade(line, tmp_path / "board.txt").status == 1
    assert gridcade("history").status == 0


@pytest.mark.parametrize("line", WRITERS)
def test_other_names_in_the_data_folder_can_be_written(store, gridcade, home, line):
    assert gridcade(line, home / "games.txt").status == 0


@unix
@pytest.mark.parametrize("line", WRITERS)
@pytest.mark.parametrize("mode", [0o600, 0o755])
def test_overwriting_keeps_a_files_mode(store, gridcade, tmp_path, line, mode):
    (path := tmp_path / "old.txt").touch()
    path.chmod(mode)
    gridcade(line, path)
    assert path.read_bytes() and stat.S_IMODE(path.stat().st_mode) == mode


def run(line, **streams):
    return subprocess.run([*LAUNCH, *line.split()], cwd=ROOT, stderr=subprocess.PIPE, **streams)


@unix
@pytest.mark.parametrize("line", WRITERS)
def test_standard_output_and_pipes_get_what_a_file_would(store, gridcade, tmp_path, line):
    gridcade(line, tmp_path / "plain.txt")
    expected = (tmp_path / "plain.txt").read_bytes()
    assert run(f"{line} /dev/stdout", stdout=subprocess.PIPE).stdout == expected
    (tmp_path / "log").write_bytes(b"before\n")
    with (tmp_path / "log").open("ab") as log:
        run(f"{line} /dev/stdout", stdout=log)
    assert (tmp_path / "log").read_bytes() == b"before\n" + expected
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert gridcade(line, pipe).status == 0 and os.read(reader, 2**16) == expected
    os.close(reader)


@unix
@pytest.mark.parametrize("line", ["generate maze", "history --csv", "export 1 -o /dev/stdout"])
def test_a_full_disk_is_one_clear_line(store, home, line):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = run(line, stdout=full)
    assert done.returncode == 1 and done.stderr.count(b"\n") == 1
    assert b"cannot be written: No space left" in done.stderr and not list(home.glob("crash*"))
