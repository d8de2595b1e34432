"""The examples in docs/examples, each run as its page says."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from gridcade_paint import LEVELS, PAINT
from pypdf import PdfReader

from components.common import Result
from game.catalog import GAMES
from game.core.controls import moves
from game.core.jobs import complete
from game.runtime.deal import choose, deal, deal_level
from game.runtime.outcome import outcome_of
from game.storage.db import database, history, records, saves, waiting
from tests.helpers import figures, play, recorded, spawn
from tests.window.desktop import ROOT

EXAMPLES = ROOT / "docs" / "examples"
PROJECT = tomllib.loads((EXAMPLES / "paint" / "pyproject.toml").read_text())["project"]
PAINT_ENTRY = PROJECT["entry-points"]["gridcade.games"]["paint"]
LAUNCH = "from game.launch import main; main()"


def run(code, *arguments, path=""):
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    return done.returncode, done.stdout, done.stderr


def test_the_first_loop_ends_the_same_however_its_frames_fall():
    status, printed, _ = run((EXAMPLES / "first_loop.py").read_text())
    assert (status, printed.split()[-1]) == (0, "." * 16 + "o...o" + "." * 9)


# The mechanic.


@pytest.fixture
def with_belts(tmp_path):
    """Runs code as if the example had been copied into game/maze/mechanics."""
    (folder := tmp_path / "mechanics").mkdir()
    shutil.copy(EXAMPLES / "conveyor.py", folder)
    added = f"from game.maze import mechanics; mechanics.__path__.append({str(folder)!r})\n"
    return lambda code, *arguments: run(added + code, *arguments)


def test_the_conveyor_is_generated_solved_played_and_printed(with_belts, tmp_path):
    board, pdf, options = tmp_path / "a.txt", tmp_path / "a.pdf", "maze --puzzle conveyors --seed 1"
    assert with_belts(LAUNCH, "generate", *options.split(), "-o", board)[0] == 0
    facts = json.loads(with_belts(LAUNCH, "analyze", "--json", board)[1])
    played = json.loads(
        with_belts(LAUNCH, "autoplay", *options.split(), "--games=1", "--jobs=1", "--json")[1]
    )
    assert "%" in board.read_text() and facts["exact"]
    assert (played["won"], played["mean_steps"]) == (1, len(facts["solution"]))
    assert with_belts(LAUNCH, "print", board, "-o", pdf)[0] == 0
    assert "carries you to the right" in PdfReader(pdf).pages[0].extract_text()


def test_a_mechanic_with_a_number_that_is_taken_is_named(with_belts, tmp_path):
    shutil.copy(EXAMPLES / "conveyor.py", tmp_path / "mechanics" / "lift.py")
    said = "gridcade: game/maze/mechanics/lift.py: its number must be 8\n"
    assert with_belts(LAUNCH, "generate", "maze") == (1, "", said)


def test_a_mechanic_that_needs_gems_gets_them_and_mixes_with_all(with_belts, tmp_path):
    path = tmp_path / "mechanics" / "conveyor.py"
    path.write_text(path.read_text().replace("Placing(", "Placing(gems=2, "))
    status, board, _ = with_belts(LAUNCH, "generate", "maze", "--puzzle=all,conveyors", "--seed=1")
    assert (status, board.count("$"), "%" in board, "M" in board) == (0, 2, True, True)


RELEASED = """
from datetime import date
from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import share_code
from game.runtime import daily, deal, outcome
maze = GAMES["maze"]
puzzle = next(option for option in maze.options if option.name == "puzzle")
setups = [daily.setup_for(maze, date(2026, 12, day)) for day in (25, 27, 28)]
setups += [deal.choose(maze, puzzle=puzzle.read(names), seed=7) for names in ("all", "ice,keys")]
for setup in setups:
    print(share_code.encode(maze, setup), outcome.board_key(complete(deal.deal(maze, setup))))
"""
AS_RELEASED = """\
MAZE-043GF-P53GK-W0600-00001-00QNE-M 709182f11b70c42420c4d39f
MAZE-0440H-AQEKE-WG200-00001-Y0YWJ-4 bbf0053b4a0871eca6b98b73
MAZE-0430D-A67MT-H0600-00000-20ENE-4 b689052e297b6cc40fcedb2e
MAZE-043GE-1R000-0007R-24KN0 00b10d1af6f4f06e95f7c691
MAZE-043GE-1R000-00028-2HMZG 0209ab3bdde68f8d8c7ddd36
"""


@pytest.mark.long
def test_a_new_mechanic_changes_no_released_seed_code_or_daily(with_belts):
    assert with_belts(RELEASED) == (0, AS_RELEASED, "")


# The game.


def install(folder, **entries):
    """Write what pip would for a package with these games. Returns the path to run with."""
    (info := folder / "games-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: games\nVersion: 1.0\n")
    lines = (f"{name} = {value}\n" for name, value in entries.items())
    (info / "entry_points.txt").write_text("[gridcade.games]\n" + "".join(lines))
    return os.pathsep.join(map(str, (folder, EXAMPLES / "paint")))


def variant(changes):
    return f"""
from game.core.options import Number, Switch
from game.core.values import replace
from gridcade_paint import PAINT
GAME = replace(PAINT, {changes})
"""


@pytest.mark.parametrize("number, route", [(1, "RDLU"), (2, "RDRDLULDR"), (3, "RDLURLUDRUDLU")])
def test_each_level_of_paint_is_won_at_par(number, route):
    game = spawn(complete(deal_level(PAINT, number)))
    play(game, *moves(route), ticks=300)
    assert (game.result, figures(game)["rolls"]) == (Result.WON, LEVELS[number - 1].marks[0])


@pytest.mark.parametrize(
    "code, cause",
    [
        ("\nimport nothing_at_all", "bad.py, line 2"),
        ("raise SystemExit(3)", "SystemExit"),
        (variant("rules='One.'"), "is a comma missing?"),
        ("from systems.pipeline import Pipeline\nPipeline(veto=(int))", "bad.py, line 2"),
        ("GAME = 3", "must be a GameSpec"),
        (variant("name='maze'"), "could not tell maze from maze"),
        (variant("name='My Game'"), "small letters"),
        (variant("name='roll', options=(Switch('speed', '', ''),)"), "--speed"),
        (variant("name='roll', assets=PAINT.assets / 'gone'"), "not a folder"),
    ],
)
def test_a_game_that_fails_to_load_is_named_once_and_the_rest_work(tmp_path, code, cause):
    (tmp_path / "bad.py").write_text(code)
    path = install(tmp_path, bad="bad:GAME", paint=PAINT_ENTRY)
    status, out, err = run(LAUNCH, "generate", "paint", "--seed", 5, path=path)
    assert (status, out.split()[5]) == (0, "....S###")
    assert len(err.splitlines()) == 1 and "“bad” was left out" in err and cause in err


def test_an_added_game_may_share_a_flag_with_one_of_ours(tmp_path):
    (tmp_path / "quick.py").write_text(variant("options=(Number('speed', '', 'Its own.', 1, 9),)"))
    status, out, err = run(LAUNCH, "play", "--help", path=install(tmp_path, paint="quick:GAME"))
    assert (status, err, out.count("--speed N"), "Paint: Its own." in out) == (0, "", 1, True)


def test_an_added_games_pictures_and_sounds_are_used_and_a_pack_restyles_them(tmp_path):
    (pack := tmp_path / "mine" / "paint").mkdir(parents=True)
    shutil.copy(PAINT.assets / "paint" / "wall.png", pack / "ball.png")
    (pack.parent / "pack.toml").write_text('[colours]\npaint = "#010203"')
    code = """
import sys; from pathlib import Path; from game.packs.pack import Pack
for pack in (Pack(), Pack(Path(sys.argv[1]))):
    corner = pack.picture("paint/ball").image.getpixel((0, 0))
    print(corner[3], pack.colour("paint")[0], bool(pack.sound("splash")), pack.problems)
"""
    printed = run(code, pack.parent, path=install(tmp_path, paint=PAINT_ENTRY))
    assert printed == (0, "0 255 True []\n255 1 True []\n", "")


def test_while_a_game_is_not_installed_its_totals_and_waiting_games_are_kept(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "paint", PAINT)
    recording, played = recorded(complete(deal(PAINT, choose(PAINT))))
    game = history.Finished(
        outcome_of(played, recording.ms), recording, saves.Slot(), "2027-01-01T12:00:00+00:00"
    )
    game.add_to(db := database.connect(None))
    waiting.put(tmp_path, game)
    del GAMES["paint"]
    history.recount(db)
    waiting.take_in(db, tmp_path, pytest.fail, delete_files=True)
    assert [each.played for each in records.all_totals(db, "paint").values()] == [1]
    assert len(waiting.files(tmp_path)) == 1
