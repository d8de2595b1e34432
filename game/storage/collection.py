"""Finding the replays in some files and folders, and running each to learn how it went."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from msgspec import Struct

from game.catalog import GAMES
from game.core.errors import GridcadeError, about
from game.core.jobs import complete
from game.core.words import _
from game.formats import replay_file, sources
from game.formats.files import read_bytes, unreadable
from game.runtime.outcome import Outcome
from game.runtime.playback import outcome_of_replay
from game.storage.db import history
from game.storage.db.history import Credit

ENDINGS = {ending for spec in GAMES.values() for ending in spec.replays.endings}
MOST_GLANCED_AT = 500


class FoundReplay(Struct, frozen=True):
    outcome: Outcome
    replay: bytes
    ended: str
    credit: Credit


def files_in(paths: Iterable[Path]) -> Iterator[Path | GridcadeError | None]:
    """Each file named and each replay in the folders named. None stands for a skipped file."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - never raises
            yield path
            continue
        errors: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=errors.append):
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            files = (Path(folder, name) for name in sorted(names))
            yield from (file if is_replay(file) else None for file in files)
        yield from (GridcadeError(f"{error.filename}: {unreadable(error)}") for error in errors)


def is_replay(path: Path) -> bool:
    """Whether a file is a replay, by its ending or its first bytes (ours may have any ending)."""
    if path.name.startswith(".") or not os.path.isfile(path):  # noqa: PTH113 - never raises
        return False
    with suppress(OSError), path.open("rb") as file:
        if replay_file.looks_like_one(file.read(4096)):
            return True
    return path.suffix.lower() in ENDINGS


def holds_replays(folder: Path) -> bool:
    return any(isinstance(found, Path) for found in islice(files_in([folder]), MOST_GLANCED_AT))


def read_batch(paths: list[Path]) -> list[FoundReplay | Path]:
    """Read a batch of replays in a worker process. A refused file is returned as its path."""
    found = map(tried, paths)
    return [
        path if isinstance(game, GridcadeError) else game
        for path, game in zip(paths, found, strict=True)
    ]


def tried(path: Path) -> FoundReplay | GridcadeError:
    try:
        with about(path):
            return _read_replay(path)
    except GridcadeError as error:
        return error


def _read_replay(path: Path) -> FoundReplay:
    replay = sources.from_bytes(GAMES, read_bytes(path), path.name)
    if not isinstance(replay, sources.Replay):
        raise GridcadeError(_("it is a board, not a replay"))
    recording = replay.recording
    outcome = complete(outcome_of_replay(recording))
    credit = Credit(replay.program, recording.player, False, not recording.ended)
    return FoundReplay(outcome, history.packed(recording), _date(recording.ended, path), credit)


def _date(stated: str, path: Path) -> str:
    with suppress(OSError, ValueError, OverflowError):
        ended = (
            datetime.fromisoformat(stated)
            if stated
            else datetime.fromtimestamp(path.stat().st_mtime)
        )
        return ended.astimezone().isoformat(timespec="seconds")
    return history.time_now()
