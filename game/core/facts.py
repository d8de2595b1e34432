"""All that can be said of a recording, under the names that scripts rely on."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from components.common import Event
from game.core.jobs import Job
from game.core.outcome import Outcome, board_fields, outcome_of
from game.core.playback import Playback, replayed
from game.core.recording import Recording


def facts_of(recording: Recording) -> Job[dict[str, Any]]:
    spec = recording.deal.spec
    if spec.analyze_replay:
        outcome, more = yield from spec.analyze_replay(recording)
    else:
        outcome, more = (yield from outcome_of_replay(recording)), {}
    return outcome.fields() | board_fields(spec, recording.deal.setup) | more


def outcome_of_replay(
    recording: Recording, watch: Callable[[Playback, list[Event]], None] | None = None
) -> Job[Outcome]:
    with closing((yield from replayed(recording, watch=watch)).simulation) as simulation:
        return outcome_of(simulation, recording.ms)
