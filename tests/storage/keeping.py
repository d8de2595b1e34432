import sqlite3
from contextlib import closing, contextmanager

from game.core.jobs import complete
from game.core.values import replace
from game.runtime.outcome import outcome_of
from game.runtime.playback import replay_to_end
from game.storage.db import history, saves
from tests.helpers import ask


def finished(recording, **changes):
    simulation = complete(replay_to_end(recording)).simulation
    outcome = replace(outcome_of(simulation, recording.ms), **changes)
    simulation.close()
    return history.Finished(outcome, recording, saves.Slot(), history.time_now())


def keep(store, recording, **changes):
    """Put a recording in the history, and return how it stands."""
    return store.add_game(object(), finished(recording, **changes), "a game").result()


def kept(store):
    return ask(store, lambda db: list(history.everything(db)))


@contextmanager
def locked(path, wholly=False):
    """As by another program: against writing, or `wholly` against reading too."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(f"PRAGMA locking_mode = {'EXCLUSIVE' if wholly else 'NORMAL'}")
        db.execute("BEGIN EXCLUSIVE")
        yield


def sql(path, statement, *values):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()
