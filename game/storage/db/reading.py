"""Opening the history for reading, even if the database is locked, read-only or damaged."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.core.errors import Complain
from game.core.words import _
from game.storage.db import database, rescue, waiting

PATIENCE = 1


def in_memory(path: Path, complain: Complain) -> Connection:
    """An in-memory copy of all that can be read of a database, plus the games spooled to files."""
    try:
        with closing(database.connect_to_read(path, 0)) as old:
            rescue.check(old)
            database.copy(old, db := database.connect(None))
        database.upgrade(db)
    except sqlite3.DatabaseError as error:
        if not database.is_corrupt(error):
            raise
        rescued = rescue.rescue(path)
        complain(
            _("{path} is damaged, and cannot be mended just now.").format(path=path) + f" {rescued}"
        )
        db = rescued.db
    waiting.take_in(db, path.parent, complain, delete_files=False)
    return db


def whole_history(folder: Path, complain: Complain) -> Connection:
    """Open the history to read. It is written only to mend or upgrade it, or add spooled games."""
    path = folder / database.NAME
    try:
        return _whole(path, complain)
    except database.NewerError:
        if not database.spare(path).exists():
            raise
        return _whole(database.spare(path), complain)


def _whole(path: Path, complain: Complain) -> Connection:
    with suppress(sqlite3.OperationalError, OSError):  # The file is locked, full or read-only.
        try:
            with closing(database.connect_to_read(path, PATIENCE)) as db:
                rescue.check(db)
        except sqlite3.DatabaseError as error:
            if not database.is_corrupt(error):
                raise
            complain(rescue.mend(path, PATIENCE))
        with closing(database.connect_to_read(path, PATIENCE)) as db:
            is_current = database.is_current(db)
        if waiting.files(path.parent) or not is_current:
            with closing(database.connect(path, PATIENCE)) as db:
                waiting.take_in(db, path.parent, complain, delete_files=True)
        return database.connect_to_read(path)
    return in_memory(path, complain)
