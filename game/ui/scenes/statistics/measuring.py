"""The figures of some past games that only their replays can give, worked out one at a time."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.runtime.playback import facts_of
from game.storage.db import history
from game.storage.store import Store

WORK_PER_FRAME = 0.012


class Measuring:
    def __init__(self, store: Store) -> None:
        self.facts: dict[int, dict[str, Any]] = {}
        """By id. Empty for a game whose replay is lost."""
        self._store = store
        self._task: Task[bool] | None = None

    def work(self, numbers: Iterable[int]) -> bool:
        """False once there is nothing left to do."""
        if self._task is None:
            wanted = next((number for number in numbers if number not in self.facts), None)
            if wanted is None:
                return False
            self._task = Task(self._measuring(wanted))
        if self._task.work(WORK_PER_FRAME):
            self._task = None
        return True

    def _measuring(self, number: int) -> Job[bool]:
        facts = {}
        read = partial(history.replay, games=GAMES, number=number)
        if recording := (yield from self._store.asking(read)):
            with suppress(GridcadeError):
                facts = yield from facts_of(recording)
        self.facts[number] = facts
        return True
