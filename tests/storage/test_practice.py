from contextlib import closing

from game.storage.db import database, practice, waiting
from game.storage.store import Store
from tests.helpers import ask


def lessons_in(folder):
    store = Store(folder, print)
    record = ask(store, lambda db: practice.read(db, "mines"))
    store.close()
    return record.lessons


def test_a_lesson_done_while_the_database_is_locked_is_there_next_time(tmp_path):
    with closing(database.connect(tmp_path / database.NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = Store(tmp_path, print)
        store.keep_practice(practice.lesson_done("mines", "chords"))
        store.close()
        assert list(tmp_path.glob(waiting.PRACTICE))
    assert lessons_in(tmp_path) == {"chords"} and not list(tmp_path.glob(waiting.PRACTICE))


def test_rows_that_are_taken_in_twice_count_once_and_a_damaged_one_is_passed_over():
    with closing(database.connect(None)) as db:
        rows = practice.attempt("mines", "1-1", "", practice.Attempt(1.0, True, 900))
        for batch in (rows, rows, [rows[0]._replace(at="noon")]):
            practice.add(db, batch)
        assert len(practice.read(db, "mines").skills["1-1"]) == 1
