"""Spool files for finished games and practice that cannot yet be written to the database."""

import secrets
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Connection

import msgspec
from msgspec import Raw

from game.catalog import GAMES
from game.core.errors import GridcadeError, TooNewError
from game.core.values import Versioned, decode, decode_up_to
from game.core.words import _
from game.formats import replay_file
from game.formats.files import write_bytes
from game.runtime.outcome import Outcome
from game.storage.db import practice
from game.storage.db.database import writing
from game.storage.db.history import Finished
from game.storage.db.saves import Slot

PATTERN = "games.waiting-*.json"
PRACTICE = "practice.waiting-*.json"
VERSION = 1


class _Waiting(Versioned):
    ended: str
    outcome: Outcome
    stamp: int
    """The stamp of the save that this finished game replaces."""
    replay: Raw


def put(folder: Path, game: Finished) -> None:
    """Spool a finished game to a file. Raises `GridcadeError` if the file cannot be written."""
    replay = Raw(replay_file.encode(game.recording).strip())
    content = msgspec.json.encode(
        _Waiting(VERSION, game.ended, game.outcome, game.slot.stamp, replay)
    )
    _write(folder, PATTERN, content)


def put_practice(folder: Path, rows: Sequence[practice.Row]) -> None:
    _write(folder, PRACTICE, msgspec.json.encode(rows))


def _write(folder: Path, pattern: str, content: bytes) -> None:
    name = pattern.replace("*", f"{time.time_ns()}-{secrets.token_hex(4)}")
    write_bytes(folder / name, content, lasting=True)


def files(folder: Path) -> list[Path]:
    """The files of spooled games, oldest first."""
    return sorted(folder.glob(PATTERN))


def take_in(
    db: Connection, folder: Path, complain: Callable[[str], object], delete_files: bool
) -> None:
    """Add each spooled game to the history. The files are removed only if `delete_files`."""
    for path in files(folder):
        try:
            game = _read(path.read_bytes())
        except (FileNotFoundError, TooNewError):  # Another copy took it, or a newer one will.
            continue
        except GridcadeError as error:
            complain(
                _("{path}: {cause}. It was left out of the history.").format(path=path, cause=error)
            )
            if delete_files:
                path.replace(path.with_suffix(".damaged"))
            continue
        with writing(db):
            if not _is_in(db, game):
                game.add_to(db)
        if delete_files:
            path.unlink(missing_ok=True)


def take_in_practice(db: Connection, folder: Path, complain: Callable[[str], object]) -> None:
    for path in sorted(folder.glob(PRACTICE)):
        try:
            practice.add(db, decode(path.read_bytes(), list[practice.Row]))
        except FileNotFoundError:  # Another copy has taken it in.
            continue
        except GridcadeError as error:
            complain(f"{path}: {error}")
            path.replace(path.with_suffix(".damaged"))
        path.unlink(missing_ok=True)


def _read(content: bytes) -> Finished:
    waiting = decode_up_to(VERSION, content, _Waiting)
    recording, _number = replay_file.load(GAMES, bytes(waiting.replay))
    return Finished(waiting.outcome, recording, Slot(waiting.stamp), waiting.ended)


def _is_in(db: Connection, game: Finished) -> bool:
    """Whether the game is stored already: by another copy, or by a run that left its file."""
    query = "SELECT 1 FROM games WHERE board = ? AND ended = ? AND time_ms = ? AND result = ?"
    outcome = game.outcome
    found = db.execute(query, (outcome.board, game.ended, outcome.time_ms, outcome.result))
    return found.fetchone() is not None
