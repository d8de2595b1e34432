"""A sample of each format that version 2 added. Add to `version_2/`, but never change it."""

import json
import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.catalog import GAMES
from game.core.editing import text_of
from game.core.jobs import complete
from game.formats import sources
from game.packs import level_sets
from game.packs.pack import Pack
from game.runtime import daily
from game.runtime.deal import deal
from game.runtime.outcome import board_key
from game.storage import drafts
from game.storage.db import practice, saves
from game.storage.settings import Settings
from game.storage.store import Store
from tests.helpers import ask
from tests.test_version_1 import holds

FOLDER = Path(__file__).parent / "version_2"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.fixture
def kept(home):
    return shutil.copytree(FOLDER / "home", home, copy_function=shutil.copyfile)


@pytest.mark.parametrize("name", EXPECTED["replays"])
def test_replays_end_the_same_way(gridcade, name):
    found = json.loads(gridcade("analyze --json", FOLDER / name).out)
    assert holds(found, EXPECTED["replays"][name])


def board_of(code):
    found = sources.read(GAMES, code)
    return complete(deal(found.spec, found.setup)) if isinstance(found, sources.Recipe) else found


@pytest.mark.parametrize("code", EXPECTED["codes"])
def test_codes_give_the_same_boards(code):
    assert board_key(board_of(code)) == EXPECTED["codes"][code]


@pytest.mark.parametrize("name", EXPECTED["daily 2027-01-04"])
def test_a_date_gives_the_same_daily_boards(name):
    setup = daily.setup_for(GAMES[name], date(2027, 1, 4))
    assert board_key(complete(deal(GAMES[name], setup))) == EXPECTED["daily 2027-01-04"][name]


def test_the_history_with_its_imported_and_waiting_games(gridcade, kept):
    games = map(json.loads, gridcade("history --json").out.splitlines())
    for game, expected in zip(games, EXPECTED["history"], strict=True):
        assert holds(game, expected)


def test_practice_and_a_saved_games_pointer(kept):
    store = Store(kept, pytest.fail)
    record = ask(store, lambda db: practice.read(db, "mines"))
    save = saves.parse(GAMES, ask(store, lambda db: saves.fetch(db, saves.latest(db, "mines")[0])))
    store.close()
    assert sorted(record.lessons) == EXPECTED["lessons"]
    for mistake in record.mistakes:
        assert complete(GAMES["mines"].coach.again(mistake, Random(1))).answer.marks
    assert len(record.mistakes) == 1
    assert [list(point) for point in save.recording.track] == EXPECTED["pointer"]


def test_a_draft_a_level_and_a_set(kept):
    maze = GAMES["maze"]
    oldest_first = drafts.read(maze, pytest.fail)[::-1]
    assert [text_of("maze", maze.editing, k.draft) for k in oldest_first] == EXPECTED["drafts"]
    drafts.remove(oldest_first[1])
    assert [k.draft for k in drafts.read(maze, pytest.fail)] == [oldest_first[0].draft]
    complete(level_sets.installing(FOLDER / "set.zip", pytest.fail))
    sets = complete(level_sets.reading(maze, Pack(), pytest.fail))
    found = {each.title: [board_key(level.deal) for level in each.levels] for each in sets}
    assert found == EXPECTED["sets"]


def test_the_settings_file_reads_whole(libraries):
    from game.ui.preferences import SECTIONS

    settings = Settings(FOLDER / "home", SECTIONS)
    assert settings.problems == [] and holds(
        settings["mines"], {"cell_size": 24, "live_pace": True}
    )
