"""Recovering all that can still be read from a damaged database."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from msgspec import Struct

from game.core.words import _, in_a_row
from game.storage.db import database, history, practice

FURTHEST = 200_000
"""How far past the last good row to look, in a table whose end cannot be found."""
PAGE_COUNT = slice(28, 32)
"""The page count's place in SQLite's header. If it is zero, SQLite goes by the file's size."""


class Rescued(Struct, frozen=True):
    db: Connection
    """A sound database, in memory."""
    saved: int
    lost: int
    without_replay: int
    others: tuple[str, ...]
    """A sentence on each other kind of thing that was lost."""

    def __str__(self) -> str:
        text = _("Games saved: {saved}. Games lost: {lost}.").format(
            saved=self.saved, lost=self.lost
        )
        if self.without_replay:
            text = in_a_row(text, _("Replays lost: {count}.").format(count=self.without_replay))
        return in_a_row(text, *self.others)


def check(db: Connection) -> None:
    """Read every page, and raise an error if one is damaged."""
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise database.DamagedError("a page is damaged")


def rescue(path: Path) -> Rescued:
    """Copy what is readable into memory. Raises an error if the file is not recognisably ours."""
    try:
        with closing(database.connect_to_read(path)) as old:
            if old.execute("SELECT 1 FROM pragma_table_info('games')").fetchone():
                return _out_of(old, has_its_tables=True)
    except sqlite3.DatabaseError as error:
        if not database.is_corrupt(error):
            raise
    with closing(_with_a_new_first_page(path)) as old:
        return _out_of(old, has_its_tables=False)


def _with_a_new_first_page(path: Path) -> Connection:
    """Load a copy with a new first page. That page locates the tables, alike in all our files."""
    with closing(database.connect(None)) as fresh:
        page = bytearray(fresh.serialize()[: fresh.execute("PRAGMA page_size").fetchone()[0]])
    page[PAGE_COUNT] = bytes(4)
    db = sqlite3.connect(":memory:")
    db.text_factory = database.as_text
    db.deserialize(page + path.read_bytes()[len(page) :])
    return db


def _out_of(old: Connection, has_its_tables: bool) -> Rescued:
    """Copy readable rows to a new database. Without `has_its_tables`, only `SCHEMA`'s are found."""
    if _highest(old, "games") is None and _row(old, "games", 1) is None:
        raise database.DamagedError("no game can be read from it")
    new = database.connect(None)
    with database.writing(new):
        carried = _carry(old, new, "games")
        for table in ("replays", "saves", "save_parts", "choices"):
            _carry(old, new, table)
        with suppress(sqlite3.DatabaseError):
            if practice.exists(old):
                new.execute(practice.TABLE)
                _carry(old, new, "practice")
        database.upgrade(new)
        highest = _highest(old, "games") or max(carried, default=0)
        lost = _lost(old, set(range(1, highest + 1)) - carried)
        new.execute("DELETE FROM sqlite_sequence WHERE name = 'games' AND seq < ?", (highest,))
        new.execute(  # So that no lost game's id is given to another.
            "INSERT INTO sqlite_sequence SELECT 'games', ?"
            " WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'games')",
            (highest,),
        )
        history.recount(new)
    saved, replays = (
        new.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in ("games", "replays")
    )
    others = {
        _("An unfinished game may have been lost."): not _is_whole(old, new, "saves", "save_parts"),
        _("Some lessons done, or practice, were lost."): has_its_tables
        and practice.exists(old)
        and not _is_whole(old, new, "practice"),
        _("Any lessons done, and any practice, were lost."): not has_its_tables,
    }
    return Rescued(new, saved, lost, saved - replays, tuple(filter(others.get, others)))


def _lost(old: Connection, missing: set[int]) -> int:
    """How many of these ids were games. The others were removed, or lost in an earlier rescue."""
    with suppress(sqlite3.DatabaseError):
        listed = old.execute("SELECT id FROM games INDEXED BY games_by_game ORDER BY game")
        return len(missing & {number for (number,) in listed})
    return sum(
        bool(replay := _row(old, "replays", number))
        or (replay is None and _row(old, "games", number) != ())
        for number in missing
    )


def _is_whole(old: Connection, new: Connection, *tables: str) -> bool:
    """Whether every row of these tables has been carried over."""
    queries = [f"SELECT count(*) FROM {table} NOT INDEXED" for table in tables]
    with suppress(sqlite3.DatabaseError):
        return all(old.execute(q).fetchone() == new.execute(q).fetchone() for q in queries)
    return False


def _carry(old: Connection, new: Connection, table: str) -> set[int]:
    """Copy a table's sound rows, and return their ids."""
    carried, columns = set(), database.columns_of(new, table)
    for number, row in _rows(old, table):
        if table == "games" and not history.played_from(row):
            continue
        with suppress(sqlite3.DatabaseError):  # The row's parent is lost, or it is nonsense.
            names, blanks = ", ".join(columns[: len(row)]), ", ".join("?" * len(row))
            new.execute(f"INSERT INTO {table} ({names}) VALUES ({blanks})", row)
            carried.add(number)
    return carried


def _rows(db: Connection, table: str) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """A table's readable rows: in one scan up to the first bad page, then one at a time by id."""
    last = 0
    with suppress(sqlite3.DatabaseError):
        for last, *row in db.execute(f"SELECT rowid, * FROM {table} NOT INDEXED ORDER BY rowid"):
            yield last, tuple(row)
        return
    for number in range(last + 1, (_highest(db, table) or last + FURTHEST) + 1):
        if found := _row(db, table, number):
            yield number, found


def _row(db: Connection, table: str, number: int) -> tuple[Any, ...] | None:
    """One row by its id: empty if there is no such row, and None if its page cannot be read."""
    try:
        found = db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (number,)).fetchone()
    except sqlite3.DatabaseError:
        return None
    return tuple(found or ())


def _highest(db: Connection, table: str) -> int | None:
    """The last id given out, if that can be read and believed."""
    owner = "games" if table == "replays" else table
    for query in (
        f"SELECT seq FROM sqlite_sequence WHERE name = '{owner}'",
        f"SELECT max(rowid) FROM {table} NOT INDEXED",
    ):
        with suppress(sqlite3.DatabaseError):
            (highest,) = db.execute(query).fetchone() or (None,)
            if isinstance(highest, int) and highest <= 50 * FURTHEST:
                return highest
    return None


def mend(path: Path, patience: float) -> str:
    """Keep a copy of a damaged database, and make it sound. Returns what to tell the player.

    Close any connection to it first: on Unix, copying a file drops this process's locks on it.
    """
    kept = database.name_for_damaged(path)
    try:
        for file, copy in zip(database.files_of(path)[:2], database.files_of(kept), strict=False):
            if file.exists():
                shutil.copyfile(file, copy)
        rescued = rescue(path)
        with closing(rescued.db):
            _replace(path, rescued.db, patience)
    except BaseException:
        for copy in database.files_of(kept):
            copy.unlink(missing_ok=True)
        raise
    message = _("{path} was damaged, and has been mended; the old file was kept as {name}.")
    return in_a_row(message.format(path=path, name=kept.name), str(rescued))


def _replace(path: Path, sound: Connection, patience: float) -> None:
    """Overwrite the file, through SQLite if possible so that other running copies can carry on."""
    try:
        with closing(sqlite3.connect(path, timeout=patience)) as damaged:
            database.copy(sound, damaged)
    except sqlite3.DatabaseError as error:
        if not database.is_corrupt(error):
            raise
        draft = path.with_name(f".{path.name}.tmp")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as fresh:
            database.copy(sound, fresh)
        for log in database.files_of(path)[1:]:
            log.unlink(missing_ok=True)
        draft.replace(path)
