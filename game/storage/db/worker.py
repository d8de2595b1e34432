"""Database work on the store's thread, coping with a locked, damaged or unwritable file."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from game.core.errors import GridcadeError
from game.core.words import _
from game.storage.db import database, practice, reading, rescue, waiting
from game.storage.db.history import Finished

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

PATIENCE = 1.0
"""Seconds to wait for a lock: far longer than another copy of the program ever holds one."""
NO_PATIENCE = 0.02
"""Seconds to wait for a lock after a failure, so that queued work is not held up by more waits."""


@dataclass(eq=False)
class Write:
    """Work that is tried until it is done, or until a later write with its key replaces it."""

    work: Work[Any]
    key: Hashable
    what: str = ""
    """A description of the data, shown to the player if it is lost."""
    game: Finished | None = None
    """The finished game that this write stores, if any. It is spooled if the write fails."""
    counts_at_once: bool = True
    """Whether to apply the write to the in-memory stand-in too, so that this run sees it."""
    safe: bool = False
    practised: Sequence[practice.Row] = ()
    """The practice rows that this write stores, if any. They are spooled if the write fails."""


class DatabaseWorker:
    def __init__(self, folder: Path, say: Callable[[str], None]) -> None:
        self._path, self._say = folder / database.NAME, say
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        """A copy in memory, for as long as the file cannot be opened."""
        self._owed: dict[Hashable, Write] = {}
        self._games_wait = True
        """Whether spool files may hold games or practice that the database lacks."""
        self._patience = PATIENCE

    @property
    def behind(self) -> bool:
        return self._file is None or self._games_wait or bool(self._owed)

    def do(self, work: Work[T]) -> T | None:
        """Run some work on the database or its stand-in. Returns None if the work failed."""
        self.catch_up()
        with suppress(sqlite3.Error, OSError):
            return self._on_file(work) if self._file else work(self._in_memory())
        return None

    def write(self, write: Write) -> Any:
        self._owed.pop(write.key, None)
        self.catch_up()
        result = None
        if write.safe:  # It was spooled on quitting, while this thread was held up.
            return None
        with suppress(sqlite3.Error, OSError):
            if self._file:
                result, write.safe = self._on_file(write.work), True
            elif write.counts_at_once:
                result = write.work(self._in_memory())
        if not write.safe and not self.spool_to_file(write):
            self._owed[write.key] = write
        return result

    def spool_to_file(self, write: Write) -> bool:
        """Keep a finished game or some practice in a file of its own. Any thread may do this."""
        with suppress(GridcadeError):
            if write.game:
                waiting.put(self._path.parent, write.game)
            elif write.practised:
                waiting.put_practice(self._path.parent, write.practised)
            else:
                return write.safe
            write.safe = self._games_wait = True
        return write.safe

    def catch_up(self) -> None:
        """Open the database if it is not open, then add spooled games and retry pending writes."""
        if self._file is None:
            self._open()
        with suppress(sqlite3.Error, OSError):
            if self._file and self._games_wait:
                self._on_file(lambda db: waiting.take_in(db, self._path.parent, self._say, True))
                self._on_file(lambda db: waiting.take_in_practice(db, self._path.parent, self._say))
                self._games_wait = False
            for write in list(self._owed.values()) if self._file else ():
                self._on_file(write.work)
                write.safe = True
        for key, write in list(self._owed.items()):
            if write.safe or self.spool_to_file(write):
                del self._owed[key]

    def close(self) -> None:
        self.catch_up()
        for db in (self._file, self._stand_in):
            if db:
                db.close()

    def _on_file(self, work: Work[T], mends: bool = True) -> T:
        if (db := self._file) is None:
            raise sqlite3.OperationalError("the database is not open")
        changes = db.total_changes
        try:
            result = work(db)
        except (sqlite3.Error, OSError) as error:
            if not (mends and database.is_corrupt(error)):
                self._cannot_save(error)
                raise
            db.close()
            self._file = None
            self._open(damaged=True)
            return self._on_file(work, mends=False)
        if db.total_changes != changes:
            self._wait_for_locks(PATIENCE)
        return result

    def _open(self, damaged: bool = False) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if damaged:
                self._say(self._mend())
            self._file = database.connect(self._path, self._patience)
        except (sqlite3.Error, OSError) as error:
            spare = database.spare(self._path)
            if isinstance(error, database.NewerError) and self._path != spare:
                message = _(
                    "{path} is from a newer Gridcade and was left alone. Games go to {name}."
                )
                self._say(message.format(path=self._path, name=spare.name))
                self._path = spare
                self._open()
            elif database.is_corrupt(error) and not damaged:
                self._open(damaged=True)
            else:
                self._cannot_save(error)
        if self._file and self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _mend(self) -> str:
        try:
            return rescue.mend(self._path, self._patience)
        except sqlite3.DatabaseError as error:
            if not database.is_corrupt(error):
                raise
        message = _(
            "{path} is damaged, and no game can be read from it. It was kept as {name}, and a new "
            "one was started."
        )
        return message.format(path=self._path, name=database.set_aside(self._path).name)

    def _in_memory(self) -> sqlite3.Connection:
        if self._stand_in is None:
            try:
                self._stand_in = reading.in_memory(self._path, self._say)
            except (sqlite3.Error, OSError):
                self._stand_in = database.connect(None)
        return self._stand_in

    def _cannot_save(self, error: Exception) -> None:
        self._wait_for_locks(NO_PATIENCE)
        cause = getattr(error, "strerror", None) or error
        message = _("Games cannot be saved in {folder} just now: {cause}. You can play on.")
        self._say(message.format(folder=self._path.parent, cause=cause))

    def _wait_for_locks(self, seconds: float) -> None:
        if self._file and seconds != self._patience:
            self._file.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
        self._patience = seconds
