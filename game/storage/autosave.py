"""Keeps one session on disk: as a save while it lasts, and then in the history."""

from concurrent.futures import Future
from functools import partial

from game.core.words import _
from game.runtime import checkpoint
from game.runtime.outcome import Outcome, outcome_of
from game.runtime.session import Session
from game.storage.db import history, saves
from game.storage.db.records import Standing
from game.storage.store import Store

SAVE_EVERY_MS = 500
CHECKPOINT_EVERY = 3000
"""Ticks between checkpoints, not counting idle ones: the most that resuming has to run again."""


class Autosave:
    def __init__(self, store: Store, session: Session, slot: saves.Slot | None = None) -> None:
        self.session = session
        self.outcome: Outcome | None = None
        """Set once the game is in the history."""
        self._adding: Future[Standing | None] | None = None
        self._store = store
        self._slot = slot or saves.Slot()
        self._key = object()
        """The key for this game's writes, so that a newer save replaces one still pending."""
        self._saved = (len(session.entries), session.ms()) if slot else (0, 0)
        self._checkpointed = 0
        self._writing: Future[None] | None = None

    @property
    def standing(self) -> Standing | None:
        """How the finished game compares with earlier ones. None until it has been stored."""
        return self._adding.result() if self._adding and self._adding.done() else None

    def update(self) -> None:
        """Save the session if a save is due. Call on each frame, and after stopping the session."""
        session = self.session
        if session.ended:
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
            what = _("the latest moves of an unfinished game of {game}").format(
                game=_(session.spec.title)
            )
            self._writing = self._store.save(self._key, partial(saves.write, save=save), what)

    @property
    def _can_wait(self) -> bool:
        deal = self.session.simulation.deal
        return deal.spec.keeps_place(deal.tag) and not self.session.ended

    def leave_for(self, tag: str) -> None:
        """Call when the board is being replaced by one with this tag.

        A level that can wait stays saved, unless it is begun again. Any other game that had begun
        goes into the history.
        """
        self.session.stop()
        if self._can_wait and tag != self.session.simulation.deal.tag:
            self.update()
        elif not self._can_wait and (self.session.under_way or self.session.over):
            self._finish()
        else:
            self._store.save(self._key, partial(saves.delete, slot=self._slot))

    def close(self) -> None:
        """Call on quitting.

        An unfinished game stays saved; a lost one goes to the history, unless it keeps its place.
        """
        if self.session.over and not self._can_wait:
            self._finish()

    def _finish(self) -> None:
        if self.outcome is None:
            recording, slot = self.session.recording(), self._slot
            self.outcome = outcome_of(self.session.simulation, recording.ms)
            game = history.Finished(self.outcome, recording, slot, history.time_now())
            what = _("the game of {game} that ended at {time}").format(
                game=_(self.session.spec.title), time=game.ended[11:16]
            )
            self._adding = self._store.add_game(self._key, game, what)
            self._slot, self._key, self._checkpointed = saves.Slot(), object(), 0

    def _checkpoint(self) -> bytes | None:
        simulation = self.session.simulation
        if simulation.busy - self._checkpointed < CHECKPOINT_EVERY:
            return None
        if taken := checkpoint.take(simulation):
            self._checkpointed = simulation.busy
        return taken
