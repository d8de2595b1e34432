"""The index that the statistics are read from."""

import shutil
import subprocess
import sys
from contextlib import closing
from datetime import date
from random import Random

import pytest

from game.catalog import GAMES
from game.core.values import replace
from game.runtime import daily
from game.runtime.outcome import RESULTS
from game.storage.db import database, history, records
from game.storage.stats import listing, players, statistics
from game.storage.stats.statistics import PageQuery
from tests.helpers import won_maze
from tests.storage.keeping import finished
from tests.window.desktop import ROOT

KILLED = """
import os, sys
from pathlib import Path
from game.storage.db import database
from game.storage.stats import listing
db, left = database.connect(Path(sys.argv[1])), iter(range(int(sys.argv[2])))
listing.BATCH = 2
db.set_trace_callback(lambda sql: sql[:4] != "SELE" and next(left, None) is None and os._exit(9))
while listing.catch_up(db) < 1:
    pass
"""


def add(db, **changes):
    game = finished(won_maze())
    with database.writing(db):
        replace(game, outcome=replace(game.outcome, **changes)).add_to(db)


def listed(db, game="maze"):
    while listing.catch_up(db) < 1:
        pass
    return statistics.groups_of(db, game)


def index_of(db):
    return [db.execute(f"SELECT * FROM {table}").fetchall() for table in listing.TABLES]


@pytest.fixture
def db():
    with closing(database.connect(None)) as db:
        yield db


@pytest.mark.parametrize("statements", [3, 7, 20, 30])
def test_the_released_file_is_indexed_whole_even_if_that_is_killed(tmp_path, statements):
    whole, killed = (shutil.copy(ROOT / "tests/version_1/games.db", tmp_path / n) for n in "ab")
    run = subprocess.run([sys.executable, "-c", KILLED, killed, str(statements)], cwd=ROOT)
    assert run.returncode == 9
    with closing(database.connect(whole)) as first, closing(database.connect(killed)) as second:
        games = list(history.everything(first))
        assert [listed(second, name) for name in GAMES] == [listed(first, name) for name in GAMES]
        assert index_of(second) == index_of(first) and all(index_of(first))
        assert list(history.everything(second)) == games
        assert second.execute("PRAGMA user_version").fetchone() == (1,)


def test_every_page_is_as_plain_sorting_would_have_it(db):
    rng = Random(1)
    for _ in range(40):
        add(db, time_ms=rng.randrange(9) * 1000, result=rng.choice(RESULTS))
    (group,), games = listed(db), list(history.everything(db))
    for result in (None, *RESULTS):
        for descending in (False, True):
            wanted = [game for game in games if result in (None, game.outcome.result)]
            wanted.sort(key=lambda game: (game.outcome.time_ms, game.id), reverse=descending)
            for page in range(7):
                found = statistics.page_of(
                    db, group, PageQuery("Time", descending, result, page), 7
                )
                assert found == (wanted[page * 7 :][:7], len(wanted) > page * 7 + 7)


@pytest.mark.parametrize("steps, counted", [(3, 0), (4, 1)])
def test_a_board_given_up_within_three_moves_is_left_out(db, steps, counted):
    add(db, result="abandoned", value=None, figures={"steps": steps, "shortest": 9})
    assert sum(group.played for group in listed(db)) == counted


def test_levels_and_dailies_count_and_later_games_are_caught_up(db):
    add(db, tag="level 2", name="Level 2", stars=3, fresh=False)
    assert [(group.key, group.won) for group in listed(db)] == [("level 2", 1)]
    add(db, tag="daily 2027-01-01", board="second")
    add(db, board="third")
    played = {group.key[:5]: group.played for group in listed(db)}
    assert (played.pop("level"), played.pop("daily"), *played.values()) == (1, 1, 2)


def test_weekdays_vary_the_daily_from_their_date_on_and_bests_compare_one_board(db):
    old, monday = replace(GAMES["maze"], weeks={}), date(2027, 3, 1)
    week = [{"width": 5 + weekday, "height": 5} for weekday in range(7)]
    new = replace(old, weeks={monday: week})
    assert daily.setup_for(new, date(2027, 2, 28)) == daily.setup_for(old, date(2027, 2, 28))
    assert [daily.setup_for(new, date(2027, 3, day)).width for day in (1, 3, 8)] == [5, 7, 5]
    add(db, tag=daily.tag_for(monday))
    assert records.days_done(db, new, [monday]) == {monday: records.Day(None)}


def test_asking_for_the_imported_programs_reads_no_other_game():
    db, asked = database.connect(None), []
    db.set_trace_callback(asked.append)
    players.programs(db)
    assert "games_imported" in db.execute(f"EXPLAIN QUERY PLAN {asked[0]}").fetchone()[-1]
