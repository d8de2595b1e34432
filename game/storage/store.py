"""The thread that does all the window's disk work, so that no frame ever waits for a write."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.core.errors import GridcadeError
from game.core.words import _
from game.storage import database

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Store:
    """No fault of the disk reaches the game: it becomes a message, and play goes on."""

    def __init__(self, folder: Path, complain: Callable[[str], None]) -> None:
        """`complain` is called on the store's own thread, once for each problem."""
        self._path = folder / database.NAME
        self._complain = complain
        self._said: set[str] = set()
        self._owed: list[Work[object]] = []
        """Writes that failed and must not be lost. They are tried again before any other."""
        self._thread = ThreadPoolExecutor(1, "store")
        self._db: sqlite3.Connection
        self._thread.submit(self._open)

    def do(self, work: Work[T], keep_trying: bool = False) -> Future[T | None]:
        """Queue some work. Its result is none if it failed."""
        return self._thread.submit(self._do, work, keep_trying)

    def ask(self, work: Work[T]) -> T | None:
        return self.do(work).result()

    def write_file(self, write: Callable[[], None]) -> None:
        self.do(lambda db: write())

    def close(self) -> None:
        """Finish everything that is queued."""
        self.do(lambda db: db.close())
        self._thread.shutdown()

    def _do(self, work: Work[T], keep_trying: bool) -> T | None:
        with suppress(sqlite3.Error):
            while self._owed:
                self._owed[0](self._db)
                del self._owed[0]
        try:
            return work(self._db)
        except GridcadeError as error:
            self._say(str(error))
        except sqlite3.Error as error:
            if database.is_corrupt(error):
                self._db.close()
                self._open(error)
            else:
                self._cannot_save(error)
            if keep_trying:
                self._owed.append(work)
        return None

    def _open(self, damage: Exception | None = None) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if damage:
                kept = database.set_aside(self._path)
                message = _("{path} is damaged. It was kept as {name}, and a new one was started.")
                self._say(message.format(path=self._path, name=kept.name))
            self._db = database.connect(self._path)
        except (sqlite3.Error, OSError) as error:
            spare = database.spare(self._path)
            if isinstance(error, database.NewerError) and self._path != spare:
                message = _(
                    "{path} is from a newer Gridcade and was left alone. Games go to {name}."
                )
                self._say(message.format(path=self._path, name=spare.name))
                self._path = spare
                self._open()
            elif database.is_corrupt(error) and not damage:
                self._open(error)
            else:
                self._cannot_save(error)
                self._open_in_memory()

    def _open_in_memory(self) -> None:
        """Start from whatever can be read, so that saved games and records are still there."""
        self._db = database.connect(None)
        with suppress(sqlite3.Error, OSError), closing(database.connect_to_read(self._path)) as old:
            old.backup(self._db)

    def _cannot_save(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        message = _("Games cannot be saved in {folder}: {cause}. You can play on.")
        self._say(message.format(folder=self._path.parent, cause=cause))

    def _say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._complain(message)
