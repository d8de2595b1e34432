"""Keeps one session on disk: as a save while it lasts, and then in the history."""

from concurrent.futures import Future
from functools import partial

from game.core import checkpoint
from game.core.outcome import Outcome, outcome_of
from game.core.session import Session
from game.storage import history, saves
from game.storage.records import Standing
from game.storage.store import Store

SAVE_EVERY_MS = 500
CHECKPOINT_EVERY = 3000
"""In ticks that were not idle: the most that resuming has to run again."""


class Autosave:
    def __init__(self, store: Store, session: Session, slot: saves.Slot | None = None) -> None:
        self.session = session
        self.outcome: Outcome | None = None
        """Set once the game is in the history."""
        self._adding: Future[Standing | None] | None = None
        self._store = store
        self._slot = slot or saves.Slot()
        self._saved = (len(session.entries), session.ms()) if slot else (0, 0)
        self._checkpointed = 0
        self._writing: Future[None] | None = None

    @property
    def standing(self) -> Standing | None:
        """How the finished game compares with earlier ones, once the history has said."""
        return self._adding.result() if self._adding and self._adding.done() else None

    def update(self) -> None:
        """Call on each frame, and after stopping the session."""
        session = self.session
        if session.over:
            self._finish()
            return
        self.outcome = self._adding = None  # A loss has been undone: what follows is a new entry.
        count, ms = len(session.entries), session.ms()
        if not count or (
            count == self._saved[0] and (ms == self._saved[1] or not session.under_way)
        ):
            return
        busy = self._writing is not None and not self._writing.done()
        if not session.running or (ms - self._saved[1] >= SAVE_EVERY_MS and not busy):
            self._saved = (count, ms)
            save = saves.Save(self._slot, session.recording(), self._checkpoint(), session.ghost)
            self._writing = self._store.do(partial(saves.write, save=save))

    def give_up(self) -> None:
        """The board is being replaced. A game that had begun goes into the history."""
        self.session.stop()
        if self.session.under_way or self.session.over:
            self._finish()
        else:
            self._store.do(partial(saves.delete, slot=self._slot))

    def _finish(self) -> None:
        if self.outcome is None:
            recording, slot = self.session.recording(), self._slot
            self.outcome = outcome_of(self.session.simulation, recording.ms)
            add = partial(history.add, outcome=self.outcome, recording=recording, slot=slot)
            self._adding = self._store.do(add, keep_trying=True)
            self._slot, self._checkpointed = saves.Slot(), 0

    def _checkpoint(self) -> bytes | None:
        simulation = self.session.simulation
        if simulation.busy - self._checkpointed < CHECKPOINT_EVERY:
            return None
        if taken := checkpoint.take(simulation):
            self._checkpointed = simulation.busy
        return taken
