import json
from contextlib import closing

import pytest

from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import replay_file, sources
from game.runtime.deal import deal_level
from game.runtime.track import Track, TrackPoint
from game.storage import importing
from game.storage.db import database
from game.storage.stats import listing, players, statistics
from game.storage.store import Store
from tests.helpers import recorded, won_maze
from tests.mines.replays import NAME, avf, collection_in, rawvf
from tests.mines.test_replays import by_keyboard
from tests.storage.keeping import keep


def listed(gridcade):
    return [json.loads(line) for line in gridcade("history --json").out.splitlines()]


def test_a_folder_is_imported_once_with_its_dates_past_a_bad_file(gridcade, tmp_path):
    folder = collection_in(tmp_path / "replays")
    status, out, err = gridcade("import", folder)
    assert (status, out) == (1, "1 game imported. 5 were already there. 1 could not be read.\n")
    assert "cut.rmv: cut short" in err and "notes" not in err
    (game,) = listed(gridcade)
    assert (game["imported"], game["program"], game["name"]) == (True, "Minesweeper Arbiter", NAME)
    assert game["ended"].startswith("2020-01-02T10:11:13") and game["time_ms"] == 1500
    assert gridcade("import", folder / "a.avf")[:2] == (
        0,
        "0 games imported. 1 was already there.\n",
    )


def test_imported_games_are_listed_by_date_and_can_be_removed(gridcade, home, tmp_path):
    store = Store(home, pytest.fail)
    keep(store, won_maze())
    store.close()
    (tmp_path / "a.avf").write_bytes(avf())
    gridcade("import", tmp_path / "a.avf")
    assert [(game["id"], game["imported"]) for game in listed(gridcade)] == [(2, True), (1, False)]
    assert gridcade("import --remove clone").status == 2
    assert gridcade("import --remove arbiter").out == "Games removed: 1.\n"
    assert [game["id"] for game in listed(gridcade)] == [1]


def test_our_own_game_is_known_again_in_either_format(gridcade, home, tmp_path):
    store = Store(home, pytest.fail)
    keep(store, by_keyboard())
    store.close()
    for name in ("a.evf", "a.anything"):
        assert gridcade("export 1 -o", tmp_path / "out" / name).status == 0
    assert gridcade("export 1 -o", tmp_path / "a.avf").status == 2
    assert gridcade("import", tmp_path / "out").out == "0 games imported. 2 were already there.\n"


def quicker(number):
    return rawvf().replace(b"1.500", b"%.3f" % (1.5 + number / 1000))


def test_a_stopped_import_keeps_whole_batches_and_the_next_takes_the_rest(tmp_path):
    for number in range(40):
        (tmp_path / f"{number}.rawvf").write_bytes(quicker(number))
    db = database.connect(None)

    def write(work):
        yield 0
        return work(db)

    with closing(
        importing.importing([tmp_path], first := importing.ImportReport(), write, pytest.fail)
    ) as job:
        next(share for share in job if first.added)
    list(importing.importing([tmp_path], second := importing.ImportReport(), write, pytest.fail))
    assert (first.added, second.known, second.added) == (16, 16, 24)
    listing.catch_up(db)
    (group,) = statistics.groups_of(db, "mines")
    assert group.played == 40 and db.execute("SELECT count(*) FROM totals").fetchone() == (0,)
    players.remove(db, "program", players.programs(db))
    assert statistics.groups_of(db, "mines") == []


def test_a_game_on_a_board_seen_before_is_assisted():
    replay = sources.from_bytes(GAMES, b"Mode: UPK\n" + rawvf(), "a.rawvf")
    assert "assist" in replay_file.encode(replay.recording).decode()


def test_the_pointers_path_is_thinned_and_comes_back_from_a_file():
    track = Track()
    for ms in range(1000):
        track.follow(TrackPoint(ms, 0, ms / 64, -2.5))
    assert 100 < len(track) < 130 and track[-1] == TrackPoint(999, 0, 999 / 64, -2.5)
    assert Track.decode(track.encode()) == track and len(track.encode()) < 100


def test_the_table_shows_a_start_cell(gridcade, home):
    store = Store(home, pytest.fail)
    keep(store, by_keyboard())
    store.close()
    assert "start 4,4" in gridcade("history").out


def test_our_own_game_on_a_level_is_known_again(gridcade, home, tmp_path):
    store = Store(home, pytest.fail)
    keep(store, recorded(complete(deal_level(GAMES["snake"], 1)))[0])
    store.close()
    gridcade("export 1 -o", path := tmp_path / "level.gcr")
    assert gridcade("import", path).out == "0 games imported. 1 was already there.\n"
