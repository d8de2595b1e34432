"""Making the next board while this one is played, where that takes a search."""

from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.core.options import Setup
from game.core.spec import AnySpec
from game.runtime.deal import Deal, deal


class BoardAhead:
    def __init__(self, spec: AnySpec) -> None:
        self._spec = spec
        self._setup: Setup | None = None
        self._task: Task[Deal] | None = None

    def begin(self, setup: Setup) -> None:
        if self._spec.searches(setup) and not (self._task and setup == self._setup):
            self._setup, self._task = setup, Task(deal(self._spec, setup))

    def work(self, seconds: float) -> None:
        try:
            if self._task:
                self._task.work(seconds)
        except GridcadeError:  # The player hears of it if they do ask for such a board.
            self._task = None

    def dealing(self, setup: Setup, tag: str) -> Job[Deal]:
        """Deal a board as `deal` does, reusing the work done ahead if it is for this setup."""
        task = self._task
        if task is None or tag or setup != self._setup:
            return (yield from deal(self._spec, setup, tag))
        self._task = None
        while (dealt := task.work(0)) is None:
            yield task.progress
        return dealt
