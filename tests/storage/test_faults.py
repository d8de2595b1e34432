import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import pytest

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.values import replace
from game.storage.db import database, history, saves, waiting
from tests.helpers import ask, won_maze
from tests.storage.keeping import finished, keep, kept, locked, sql
from tests.window.desktop import until


@pytest.mark.parametrize("damage", ["rubbish", "foreign"])
def test_a_file_that_is_not_our_database_is_kept_and_a_new_one_started(
    open_store, home, said, gridcade, damage
):
    sql(path := home / "games.db", "CREATE TABLE recipes (name)")
    if damage == "rubbish":
        path.write_bytes(b"not a database" * 99)
    before = path.read_bytes()
    assert gridcade("history").status == 1 and list(home.iterdir()) == [path]
    store = open_store()
    keep(store, won_maze(seed=2))
    assert len(kept(store)) == 1
    assert (home / "games.damaged-1.db").read_bytes() == before
    assert len(said) == 1 and "games.damaged-1.db" in said[0]


def test_a_newer_database_is_left_alone(open_store, home, said, gridcade):
    sql(home / "games.db", "PRAGMA user_version = 2")
    before = (home / "games.db").read_bytes()
    assert "newer" in gridcade("history").err
    keep(open_store(), won_maze())
    assert (home / "games.db").read_bytes() == before
    assert "newer" in said[0] and "won" in gridcade("history").out


def test_a_folder_that_cannot_be_written_gets_a_notice_and_play_goes_on(open_store, home, said):
    home.write_text("a file in the folder's place")
    store = open_store()
    assert keep(store, won_maze()).record
    assert len(said) == 1 and "cannot be saved" in said[0]


def test_a_game_finished_on_a_full_disk_is_kept_once_there_is_room(store, said):
    ask(store, lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    assert keep(store, won_maze(width=200, height=200)) is None
    assert len(said) == 1 and "full" in said[0]
    ask(store, lambda db: db.execute("PRAGMA max_page_count = 100000").fetchall())
    assert len(kept(store)) == 1


def games_listed(gridcade):
    return [json.loads(line) for line in gridcade("history --json").out.splitlines()]


@pytest.fixture
def no_room_for_files(monkeypatch):
    def refuse(path, content, lasting):
        raise GridcadeError("No space left on device")

    monkeypatch.setattr("game.storage.db.waiting.write_bytes", refuse)


@pytest.mark.parametrize("wholly", [False, True], ids=["to writers", "to readers too"])
def test_what_is_played_while_it_is_locked_at_launch_is_written_once_it_is_free(
    open_store, home, said, monkeypatch, wholly
):
    monkeypatch.setattr("game.storage.store.RETRY_SECONDS", 0.02)
    home.mkdir()
    database.connect(home / "games.db").close()
    with locked(home / "games.db", wholly):
        store, run = open_store(), won_maze()
        keep(store, won_maze(seed=2))
        store.save("slot", partial(saves.write, save=saves.Save(saves.Slot(), run))).result()
        assert len(waiting.files(home)) == 1
    until(lambda: sql(home / "games.db", "SELECT count(*) FROM saves") == [(1,)], "the save")
    assert len(kept(store)) == 1 and not waiting.files(home)
    assert len(said) == 1 and "locked" in said[0]


def test_what_is_played_on_a_disk_that_is_full_at_launch_is_written_once_there_is_room(
    open_store, home, monkeypatch, no_room_for_files, gridcade
):
    connect = database.connect

    def full(path, *patience):
        if path:
            raise sqlite3.OperationalError("database or disk is full")
        return connect(None)

    monkeypatch.setattr(database, "connect", full)
    keep(store := open_store(), won_maze())
    assert len(kept(store)) == 1 and not (home / "games.db").exists()
    monkeypatch.setattr(database, "connect", connect)
    store.close()
    assert len(games_listed(gridcade)) == 1


def test_games_finished_under_a_lock_outlast_quitting_and_keep_their_order_and_dates(
    open_store, home, said, gridcade
):
    keep(store := open_store(), won_maze(seed=1))
    games = [replace(finished(won_maze(seed=n)), ended=f"2027-01-0{n}T09:00:00") for n in (2, 3)]
    with locked(home / "games.db"):
        for game in games:
            store.add_game(game.ended, game, "a game")
        store.close()
        assert len(games_listed(gridcade)) == 3 and len(waiting.files(home)) == 2
    assert [played.ended for played in kept(open_store())[1:]] == [game.ended for game in games]
    assert not waiting.files(home) and not any("Could not be kept" in text for text in said)


def test_a_waiting_game_takes_its_saves_place_and_is_never_added_twice(open_store, home, gridcade):
    store, game = open_store(), finished(won_maze())
    ask(store, partial(saves.write, save=saves.Save(game.slot, game.recording)))
    for _ in range(2):
        waiting.put(home, game)
    assert len(games_listed(gridcade)) == 1 and not waiting.files(home)
    assert ask(store, partial(saves.latest, game="maze")) is None


def test_a_damaged_waiting_file_is_named_once_and_holds_up_no_other(home, gridcade):
    for seed in (1, 2):
        waiting.put(home, finished(won_maze(seed=seed)))
    waiting.files(home)[0].write_bytes(b"{")
    first, second = gridcade("history --json"), gridcade("history --json")
    assert "games.waiting-" in first.err and second == (0, first.out, "")
    assert first.out.count("\n") == 1


def test_quitting_says_what_could_not_be_kept(store, home, said, no_room_for_files):
    keep(store, won_maze(seed=1))
    with locked(home / "games.db"):
        store.add_game(1, finished(won_maze(seed=2)), "the won game")
        for what in ("the first moves", "the later moves"):
            store.save(2, partial(saves.write, save=saves.Save(saves.Slot(), won_maze())), what)
        store.close()
    assert said[-1] == "These could not be saved: the won game; the later moves."


def test_quitting_does_not_wait_for_a_disk_that_hangs(store, home, monkeypatch, gridcade):
    monkeypatch.setattr("game.storage.store.CLOSING_SECONDS", 0.01)
    hung = threading.Event()
    store.do(lambda db: hung.wait())
    adding = store.add_game(1, finished(won_maze()), "a game")
    store.close()
    assert not adding.done() and len(waiting.files(home)) == 1
    hung.set()
    adding.result()
    assert len(games_listed(gridcade)) == 1


def test_copies_running_at_once_lose_no_finished_game(open_store, said):
    with ThreadPoolExecutor() as pool:
        stores = list(pool.map(lambda _: open_store(), range(4)))
    keep(stores[0], run := won_maze())
    add = partial(history.add, outcome=kept(stores[0])[0].outcome, recording=run, slot=saves.Slot())
    for future in [store.do(add) for _ in range(15) for store in stores]:
        future.result()
    assert (len(kept(stores[3])), said) == (61, [])


def test_two_copies_that_carry_on_one_save_each_keep_their_own(open_store):
    first, second, run = open_store(), open_store(), won_maze()

    def save(store, slot, count):
        recording = replace(run, entries=run.entries[:count])
        ask(store, partial(saves.write, save=saves.Save(slot, recording)))

    def load(number):
        return saves.parse(GAMES, ask(second, partial(saves.fetch, number=number)))

    save(first, mine := saves.Slot(), 3)
    save(second, load(1).slot, 9)
    save(first, mine, 5)
    assert [load(number).recording.entries for number in (1, 2)] == [
        run.entries[:9],
        run.entries[:5],
    ]


def test_a_database_on_a_windows_server_has_a_uri_that_sqlite_takes():
    uri = database.uri_of(PureWindowsPath(r"\\server\a share\games.db"))
    assert uri == "file:////server/a%20share/games.db"
    with closing(sqlite3.connect(f"{uri}?mode=memory", uri=True)) as db:
        assert db.execute("SELECT 1").fetchone() == (1,)
