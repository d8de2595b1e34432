from dataclasses import replace
from functools import partial

from game.core.jobs import complete
from game.core.outcome import outcome_of
from game.core.playback import replayed
from game.storage import history, saves


def keep(store, recording, **changes):
    """Put a recording in the history, and return how it stands."""
    simulation = complete(replayed(recording)).simulation
    outcome = replace(outcome_of(simulation, recording.ms), **changes)
    simulation.close()
    add = partial(history.add, outcome=outcome, recording=recording, slot=saves.Slot())
    return store.do(add, keep_trying=True).result()


def kept(store):
    return store.ask(lambda db: list(history.everything(db)))
