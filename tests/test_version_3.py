"""A sample of each format that version 3 added. Add to `version_3/`, but never change it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.editing import text_of
from game.core.jobs import complete
from game.packs.pack import Pack
from game.runtime import daily
from game.runtime.deal import deal
from game.runtime.outcome import board_key, outcome_of
from game.runtime.playback import replay_to_end
from game.storage import drafts
from game.storage.db import practice, records, saves
from game.storage.settings import Settings
from game.storage.store import Store
from tests.helpers import ask
from tests.test_version_1 import holds
from tests.test_version_2 import board_of

FOLDER = Path(__file__).parent / "version_3"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.fixture
def kept(home):
    return shutil.copytree(FOLDER / "home", home, copy_function=shutil.copyfile)


@pytest.mark.parametrize("name", EXPECTED["replays"])
def test_replays_end_the_same_way(gridcade, name):
    found = json.loads(gridcade("analyze --json", FOLDER / name).out)
    assert holds(found, EXPECTED["replays"][name])


@pytest.mark.parametrize("code", EXPECTED["codes"], ids=lambda code: code[:24])
def test_codes_give_the_same_boards(code):
    assert board_key(board_of(code)) == EXPECTED["codes"][code]


@pytest.mark.parametrize("day", EXPECTED["dailies"])
def test_a_date_gives_the_same_daily_boards(day):
    for name, key in EXPECTED["dailies"][day].items():
        setup = daily.setup_for(GAMES[name], date.fromisoformat(day))
        assert board_key(complete(deal(GAMES[name], setup))) == key


def test_the_history_with_its_players(gridcade, kept):
    games = map(json.loads, gridcade("history --json").out.splitlines())
    for game, expected in zip(games, EXPECTED["history"], strict=True):
        assert holds(game, expected)


def test_feats_habits_a_saved_run_and_the_place_on_each_level(kept):
    store = Store(kept, pytest.fail)
    assert ask(store, lambda db: records.feats(db, "snake")) == EXPECTED["feats"]
    costs = ask(store, lambda db: practice.read(db, "mines")).costs.values()
    assert list(map(list, costs)) == EXPECTED["costs"]
    numbers = ask(store, lambda db: db.execute("SELECT id FROM saves ORDER BY id").fetchall())
    for (number,), expected in zip(numbers, EXPECTED["saves"], strict=True):
        save = saves.parse(GAMES, ask(store, lambda db, number=number: saves.fetch(db, number)))
        for checkpoint in (save.checkpoint, None):
            simulation = complete(replay_to_end(save.recording, checkpoint)).simulation
            assert holds(outcome_of(simulation, save.recording.ms).fields(), expected)
    store.close()


def test_a_draft_with_its_author_and_hint(kept):
    maze = GAMES["maze"]
    found = [text_of("maze", maze.editing, each.draft) for each in drafts.read(maze, pytest.fail)]
    assert found == EXPECTED["drafts"]


def test_a_pack_of_format_2(gridcade):
    path = FOLDER / "home" / "packs" / "sample"
    pack = Pack(path)
    assert gridcade("pack check", path).status == 0
    assert len(pack.picture("maze/player_walk_east").frames) == 4
    assert (pack.spray("eat").reach, pack.drift("maze_glacier").sway) == (120, 18)
    assert pack.colour("points")[:3] == (16, 32, 48)


def test_the_settings_file_reads_whole(libraries):
    from game.ui.preferences import SECTIONS

    settings = Settings(FOLDER / "home", SECTIONS)
    assert settings.problems == [] and settings["sound"]["music"] == 30
    assert holds(settings["mines"], {"flat_board": True, "hide_timer": True})
