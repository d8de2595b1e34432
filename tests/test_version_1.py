"""What version 1 stored must open whole for good. Add to `version_1/`, but never change it."""

import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import share_code
from game.runtime import daily
from game.runtime.deal import deal
from game.runtime.outcome import board_key, outcome_of
from game.runtime.playback import replay_to_end
from game.storage.db import saves
from game.storage.settings import Settings
from game.storage.store import Store
from tests.helpers import ask
from tests.release import unpack_release
from tests.released_games import differences
from tests.window.desktop import ROOT

FOLDER = Path(__file__).parent / "version_1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


def holds(actual, expected):
    """Later versions may add fields."""
    return {name: actual[name] for name in expected} == expected


@pytest.mark.parametrize("name", EXPECTED["replays"])
def test_replays_end_the_same_way(gridcade, name):
    assert holds(
        json.loads(gridcade("analyze --json", FOLDER / name).out), EXPECTED["replays"][name]
    )


@pytest.mark.parametrize("code", EXPECTED["codes"])
def test_share_codes_give_the_same_boards(code):
    assert board_key(complete(deal(*share_code.decode(GAMES, code)))) == EXPECTED["codes"][code]


@pytest.mark.parametrize("name", EXPECTED["daily 2027-01-01"])
def test_a_date_gives_the_same_daily_boards(name):
    setup = daily.setup_for(GAMES[name], date(2027, 1, 1))
    assert board_key(complete(deal(GAMES[name], setup))) == EXPECTED["daily 2027-01-01"][name]


def test_the_database_gives_its_history_its_replays_and_its_saves(gridcade, home, tmp_path):
    home.mkdir()
    shutil.copy(FOLDER / "games.db", home)
    store = Store(home, pytest.fail)
    for name, expected in EXPECTED["saves"].items():
        rows = ask(store, lambda db, name=name: saves.fetch(db, saves.latest(db, name)[0]))
        save = saves.parse(GAMES, rows)
        for saved in (save.checkpoint, None):
            simulation = complete(replay_to_end(save.recording, saved)).simulation
            assert holds(outcome_of(simulation, save.recording.ms).fields(), expected)
    store.close()
    games = map(json.loads, gridcade("history --json").out.splitlines())
    for game, expected in zip(games, EXPECTED["replays"].values(), strict=True):
        gridcade(f"export {game['id']} -o", tmp_path / "exported")
        assert holds(game, expected)
        assert holds(json.loads(gridcade("analyze --json", tmp_path / "exported").out), expected)


def test_the_settings_file_reads_whole(libraries):
    from game.ui.preferences import SECTIONS

    settings = Settings(FOLDER, SECTIONS)
    assert settings.problems == []
    for section, values in EXPECTED["settings"].items():
        assert holds(json.loads(json.dumps(settings[section])), values)


def test_random_games_that_the_release_recorded_go_the_same_way_on_every_tick():
    assert differences(FOLDER / "random-games.jsonl.gz") == ([], 160)


@pytest.mark.long
def test_four_thousand_games_recorded_by_the_release_itself_go_the_same_way(tmp_path):
    if not unpack_release(tmp_path):
        pytest.skip("the release is not in this copy's git history")
    recorder = tmp_path / "record.py"  # As it was while it used only the names that 1.0 has.
    recorder.write_bytes(
        subprocess.check_output(["git", "show", "71411b8:tests/released_games.py"], cwd=ROOT)
    )
    subprocess.run([sys.executable, recorder, tmp_path, "4000", tmp_path / "games"], check=True)
    assert differences(tmp_path / "games") == ([], 4000)
