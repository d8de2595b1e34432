"""Finished and abandoned games, each with its replay."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from game.core import replay_file
from game.core.errors import GridcadeError
from game.core.outcome import Outcome
from game.core.recording import Recording
from game.core.spec import AnySpec
from game.core.words import _
from game.storage import records, saves
from game.storage.database import writing

_COLUMNS = [field.name for field in fields(Outcome)]
_SELECT = f"SELECT id, ended, {', '.join(_COLUMNS)} FROM games"


@dataclass(frozen=True)
class Played:
    id: int
    ended: str
    """Local time with its offset, as ISO 8601."""
    outcome: Outcome

    def fields(self) -> dict[str, Any]:
        return {"id": self.id} | self.outcome.fields() | {"ended": self.ended}


def add(
    db: Connection, outcome: Outcome, recording: Recording, slot: saves.Slot
) -> records.Standing:
    """Move a game from its save into the history, and say how it stands against earlier ones."""
    spec = recording.deal.spec
    replay = zlib.compress(replay_file.encode(recording))
    ended = datetime.now().astimezone().isoformat(timespec="seconds")
    with writing(db):
        if db.execute("SELECT 1 FROM games WHERE board = ? LIMIT 1", (outcome.board,)).fetchone():
            outcome = replace(outcome, fresh=False)
        values = asdict(outcome) | {"figures": json.dumps(outcome.figures), "ended": ended}
        names = ", ".join(values)
        standing = records.standing(db, spec, outcome)
        cursor = db.execute(
            f"INSERT INTO games ({names}) VALUES ({', '.join('?' * len(values))})",
            tuple(values.values()),
        )
        number = cursor.lastrowid or 0
        db.execute("INSERT INTO replays VALUES (?, ?)", (number, replay))
        records.count(db, spec, outcome, number)
        saves.delete(db, slot)
    return standing


def everything(db: Connection) -> Iterator[Played]:
    """Oldest first."""
    return map(_played, db.execute(f"{_SELECT} ORDER BY id"))


def recent(db: Connection, game: str, count: int, skip: int = 0) -> list[Played]:
    query = f"{_SELECT} WHERE game = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return [_played(row) for row in db.execute(query, (game, count, skip))]


def replay(db: Connection, games: Mapping[str, AnySpec], number: int) -> Recording:
    found = None
    if 0 <= number < 2**63:
        found = db.execute("SELECT content FROM replays WHERE id = ?", (number,)).fetchone()
    if not found:
        raise GridcadeError(_("the history has no game {id}").format(id=number))
    try:
        return replay_file.load(games, zlib.decompress(found[0]))[0]
    except (zlib.error, GridcadeError) as error:
        message = _("the replay of game {id} cannot be read: {cause}")
        raise GridcadeError(message.format(id=number, cause=error)) from error


def _played(row: tuple[Any, ...]) -> Played:
    values = dict(zip(_COLUMNS, row[2:], strict=True))
    values["figures"] = json.loads(values["figures"])
    values["assisted"], values["fresh"] = bool(values["assisted"]), bool(values["fresh"])
    return Played(row[0], row[1], Outcome(**values))
