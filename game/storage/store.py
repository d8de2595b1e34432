"""The thread that writes saves, history and settings, so that no frame waits for them."""

import threading
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.words import _
from game.storage.db import practice
from game.storage.db.history import Finished
from game.storage.db.records import Standing
from game.storage.db.worker import DatabaseWorker, Work, Write

T = TypeVar("T")

RETRY_SECONDS = 2.0
CLOSING_SECONDS = 2.0


class Store:
    """Queues disk work for its own thread. A disk fault becomes a message, and play goes on."""

    def __init__(self, folder: Path, complain: Callable[[str], None]) -> None:
        """`complain` is called once for each problem, mostly on the store's own thread."""
        self._complain = complain
        self._said: set[str] = set()
        self._worker = DatabaseWorker(folder, self.say)
        self._queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._unsafe: dict[Hashable, Write] = {}
        self._owed_files: dict[Hashable, tuple[Callable[[], object], str]] = {}
        self._answers: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        # A daemon, so that a disk that hangs cannot keep the program from quitting.
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()
        self._submit(self._worker.catch_up)

    def do(self, work: Work[T]) -> Future[T | None]:
        """Queue some database work. The future's result is None if the work failed."""
        return self._submit(partial(self._worker.do, work))

    def write(self, work: Work[T]) -> Future[T | None]:
        """Queue a database write, retried until it succeeds."""
        return self._write(Write(work, object()))

    def asking(self, work: Work[T]) -> Job[T | None]:
        """A job that waits for some database work, while frames are drawn."""
        return _awaited(self.do(work))

    def running(self, work: Callable[[], T]) -> Job[T | None]:
        """A job that calls `work` on the store's thread, after the writes already queued."""
        return _awaited(self._submit(work))

    def later(self, work: Work[T], then: Callable[[T | None], object]) -> None:
        """Queue some work, whose result `deliver` will pass on."""
        self._answers.append((self.do(work), then))

    def deliver(self) -> bool:
        """Run finished work's callbacks on this thread. True if any did not return False."""
        ready = False
        while self._answers and self._answers[0][0].done():
            future, then = self._answers.popleft()
            ready |= then(future.result()) is not False
        return ready

    def save(self, key: Hashable, work: Work[T], what: str = "") -> Future[T | None]:
        """Queue a database write, retried until it succeeds or a later one has the same key."""
        return self._write(Write(work, key, what, counts_at_once=False))

    def add_game(self, key: Hashable, game: Finished, what: str) -> Future[Standing | None]:
        """Add a game to the history, replacing any pending write with the same key."""
        return self._write(Write(game.add_to, key, what, game))

    def keep_practice(self, rows: Sequence[practice.Row]) -> None:
        self._write(
            Write(partial(practice.add, rows=rows), object(), _("Practice"), practised=rows)
        )

    def run(self, work: Callable[[], T | None], then: Callable[[T], object] | None = None) -> None:
        """Queue some work on files. `deliver` passes its result to `then`, unless that is None."""
        future = self._submit(work)
        if then:
            self._answers.append((future, lambda result: result is not None and then(result)))

    def write_until_done(self, key: Hashable, write: Callable[[], object], what: str) -> None:
        """Queue a file write, retried until it succeeds or a later one has the same key."""

        def owe() -> None:
            self._owed_files[key] = (write, what)
            self._write_owed_files()

        self._submit(owe)

    def _write_owed_files(self) -> None:
        for key, (write, _what) in list(self._owed_files.items()):
            try:
                write()
                del self._owed_files[key]
            except GridcadeError as error:
                self.say(str(error))

    def _catch_up(self) -> None:
        self._write_owed_files()
        self._worker.catch_up()

    def close(self) -> None:
        """Finish what is queued, within a time limit, and say what could not be kept."""
        self._submit(self._write_owed_files)
        self._submit(self._worker.close)
        self._queue.put(None)
        self._thread.join(CLOSING_SECONDS)
        left, self._unsafe = self._unsafe.values(), {}
        lost = [
            write.what for write in left if not (write.safe or self._worker.spool_to_file(write))
        ]
        lost += (what for _write, what in list(self._owed_files.values()))
        if any(lost):
            self.say(
                _("These could not be saved: {games}.").format(games="; ".join(filter(None, lost)))
            )

    def say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._complain(message)

    def _write(self, write: Write) -> Future[Any]:
        self._unsafe = {key: owed for key, owed in self._unsafe.items() if not owed.safe}
        self._unsafe[write.key] = write
        return self._submit(partial(self._worker.write, write))

    def _submit(self, job: Callable[[], T]) -> Future[T | None]:
        future: Future[T | None] = Future()
        self._queue.put((job, future))
        return future

    def _run(self) -> None:
        while queued := self._next():
            job, future = queued
            try:
                future.set_result(job())
            except GridcadeError as error:
                self.say(str(error))
                future.set_result(None)
            except Exception as error:  # A bug: raised to whoever asks for the result.
                future.set_exception(error)

    def _next(self) -> tuple[Callable[[], Any], Future[Any]] | None:
        try:
            is_behind = self._worker.behind or self._owed_files
            return self._queue.get(timeout=RETRY_SECONDS if is_behind else None)
        except Empty:
            return self._catch_up, Future()


def _awaited(future: Future[T]) -> Job[T]:
    while not wait([future], 0.002).done:
        yield 0
    return future.result()
