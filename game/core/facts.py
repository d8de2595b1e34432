"""All that can be said of a recording, under the names that scripts rely on."""

from contextlib import closing
from typing import Any

from game.core.jobs import Job, part
from game.core.outcome import board_fields, outcome_of
from game.core.playback import replayed
from game.core.recording import Recording


def facts_of(recording: Recording) -> Job[dict[str, Any]]:
    with closing((yield from part(replayed(recording), 0, 0.3)).simulation) as simulation:
        outcome = outcome_of(simulation, recording.ms)
    spec = recording.deal.spec
    known = outcome.fields() | board_fields(spec, recording.deal.setup)
    if spec.analyze_replay:
        known |= yield from part(spec.analyze_replay(recording, known), 0.3, 1)
    return known
