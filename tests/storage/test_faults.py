import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from game.catalog import GAMES
from game.storage import history, saves
from tests.helpers import won_maze
from tests.storage.keeping import keep, kept


def sql(path, statement):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize("damage", ["rubbish", "foreign", "pages"])
def test_a_corrupt_database_is_kept_and_a_new_one_started(open_store, home, said, gridcade, damage):
    path = home / "games.db"
    if damage == "pages":
        store = open_store()
        keep(store, won_maze())
        store.ask(lambda db: db.execute("PRAGMA journal_mode = DELETE").fetchall())
        path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff"))
    else:
        sql(path, "CREATE TABLE recipes (name)")
    if damage == "rubbish":
        path.write_bytes(b"not a database" * 99)
    before = path.read_bytes()[100:]
    assert gridcade("history").status == 1
    store = open_store()
    keep(store, won_maze(seed=2))
    assert len(kept(store)) == 1
    assert (home / "games.damaged-1.db").read_bytes()[100:] == before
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
    store.ask(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    assert keep(store, won_maze(width=200, height=200)) is None
    assert len(said) == 1 and "full" in said[0]
    store.ask(lambda db: db.execute("PRAGMA max_page_count = 100000").fetchall())
    assert len(kept(store)) == 1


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
        store.ask(partial(saves.write, save=saves.Save(slot, recording)))

    def load(number):
        return saves.parse(GAMES, second.ask(partial(saves.fetch, number=number)))

    save(first, mine := saves.Slot(), 3)
    save(second, load(1).slot, 9)
    save(first, mine, 5)
    assert [load(number).recording.entries for number in (1, 2)] == [
        run.entries[:9],
        run.entries[:5],
    ]
