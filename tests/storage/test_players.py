"""Every game has a player, and only your own count as yours."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.jobs import complete
from game.core.values import replace
from game.formats import replay_file
from game.runtime import daily
from game.runtime.deal import choose, deal
from game.storage.db import practice, records
from game.storage.stats import listing, statistics
from tests.helpers import ask, won_maze
from tests.mines.replays import NAME, avf, rawvf
from tests.storage.keeping import finished, keep
from tests.storage.test_importing import listed

MAZE, DAY = GAMES["maze"], date(2026, 12, 1)


def tagged(recording, tag):
    return replace(recording, deal=replace(recording.deal, tag=tag))


def groups(store, game):
    ask(store, listing.catch_up)
    found = ask(store, lambda db: statistics.groups_of(db, game))
    return {group.key.rpartition("\n")[0]: group for group in found}


def arbiter(player, seconds):
    content = rawvf().replace(NAME.encode(), player.encode()).replace(b"1.500", b"%.3f" % seconds)
    return b"Program: Arbiter\nTimestamp: 1.1.2020.10:00:00\n" + content


def test_a_friends_game_gives_no_best_star_or_daily_until_it_is_said_to_be_yours(
    gridcade, store, tmp_path
):
    keep(store, mine := won_maze(200, seed=1))
    theirs = {
        "level": tagged(won_maze(100, seed=1), "own 99"),
        "daily": tagged(won_maze(100, seed=2), daily.tag_for(DAY)),
    }
    (folder := tmp_path / "friend").mkdir()
    for name, recording in theirs.items():
        (folder / name).write_bytes(replay_file.encode(recording))
    outcome, faster = finished(mine).outcome, finished(theirs["level"]).outcome.value

    def standing(db):
        return (
            *records.on_boards(db, MAZE, [(outcome.board, outcome.category)])[0],
            records.stars(db, "maze"),
            list(records.days_done(db, MAZE, [DAY])),
            records.totals(db, "maze", outcome.category).played,
        )

    assert "New players: 'Unnamed (friend)'" in gridcade("import", folder).err
    assert ask(store, standing) == (0, outcome.value, {}, [], 1)
    assert gridcade("import --me", "unnamed (friend)").status == 0
    assert ask(store, standing) == (3, faster, {"own 99": 3}, [DAY], 2)
    gridcade("import --not-me", "Unnamed (friend)")
    assert ask(store, standing) == (0, outcome.value, {}, [], 1)


def test_each_player_has_a_top_ten_and_your_later_imports_are_yours(gridcade, store, tmp_path):
    for name, content in {
        "a": arbiter("Ann", 2),
        "b": arbiter("Bo", 3),
        "c": arbiter("Ann", 4),
    }.items():
        (tmp_path / f"{name}.rawvf").write_bytes(content)
    gridcade("import", tmp_path / "a.rawvf", tmp_path / "b.rawvf")
    assert set(groups(store, "mines")) == {"Ann", "Bo"}
    assert ask(store, lambda db: practice.read(db, "mines")).unreviewed == []
    status, _out, err = gridcade("import --me Anne")
    assert status == 2 and "the players are 'Ann', 'Bo'" in err
    gridcade("import --me Ann")
    gridcade("import", tmp_path / "c.rawvf")
    assert set(groups(store, "mines")) == {"", "Bo"}
    assert ask(store, lambda db: practice.read(db, "mines")).unreviewed == [1, 3]
    whose = [(game["player"], game["mine"]) for game in listed(gridcade)]
    assert whose == [("Ann", True), ("Bo", False), ("Ann", True)]
    assert "Bo, from Arbiter" in gridcade("history").out


def test_a_streak_goes_by_the_dates_of_your_imported_games(gridcade, store, tmp_path):
    for day, is_won in ((1, True), (3, True), (2, False)):
        recording = replace(won_maze(seed=day), player="Ann", ended=f"2020-01-0{day}T10:00:00")
        recording = recording if is_won else replace(recording, entries=recording.entries[:9])
        (tmp_path / f"{not is_won} {day}").write_bytes(replay_file.encode(recording))
    gridcade("import --me Ann", tmp_path)
    group = groups(store, "maze")[""]
    assert (group.played, group.won, group.best_streak) == (3, 2, 1)


def test_a_date_that_was_guessed_is_marked_and_is_not_exported(gridcade, tmp_path):
    (tmp_path / "a.rawvf").write_bytes(rawvf())
    gridcade("import", tmp_path / "a.rawvf")
    assert listed(gridcade)[0]["date_guessed"] and " ~20" in gridcade("history").out
    gridcade("export 1 -o", tmp_path / "out")
    exported = json.loads((tmp_path / "out").read_bytes())
    assert exported["player"] == NAME and "ended" not in exported


def test_an_arbiter_game_ends_when_its_file_says(gridcade, tmp_path):
    (tmp_path / "a.avf").write_bytes(
        avf().replace(b"10:11:12:0000|", b"23:59:58:0000|3.0:0:7:0000|")
    )
    gridcade("import", tmp_path / "a.avf")
    (game,) = listed(gridcade)
    assert game["ended"].startswith("2020-01-03T00:00:07") and not game["date_guessed"]


@pytest.mark.parametrize("seed, fresh", [(None, True), (5, False)])
def test_a_board_whose_seed_was_chosen_competes_only_with_itself(seed, fresh):
    chosen = {} if seed is None else {"seed": seed}
    assert complete(deal(MAZE, choose(MAZE, **chosen))).fresh is fresh


def test_the_games_that_version_2_imported_get_their_players(gridcade, home):
    shutil.copytree(
        Path(__file__).parents[1] / "version_2" / "home", home, copy_function=shutil.copyfile
    )
    imported, played, *_others = listed(gridcade)
    assert (imported["player"], imported["mine"]) == (NAME, False)
    assert (played["player"], played["mine"]) == (None, True)
    assert gridcade("import --me", NAME).status == 0 and listed(gridcade)[0]["mine"]
