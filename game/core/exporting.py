"""A recording as a file to pass on, in the format that its ending asks for."""

from game.core import replay_file
from game.core.errors import about
from game.core.recording import Recording
from game.core.words import _

ENDING = ".replay"
"""Ours may have any. This is the one that the window gives."""


def exported(recording: Recording, ending: str, number: int | None = None) -> bytes:
    """Raises `GridcadeError` if the format cannot hold it."""
    if write := recording.deal.spec.replay_writers.get(ending):
        return write(recording)
    content = replay_file.encode(recording, number)
    with about(_("it could not be opened again")):
        replay_file.check_limits(recording, len(content))
    return content
