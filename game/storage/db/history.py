"""Finished and abandoned games, each with its replay."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct, structs

from game.catalog import GAMES
from game.core.errors import Complain, GridcadeError
from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.formats import foreign, replay_file
from game.runtime.outcome import RESULTS, Outcome, setup_of
from game.runtime.recording import Recording
from game.storage.db import records, saves
from game.storage.db.database import writing

_COLUMNS = [field.name for field in fields(Outcome)]


class Credit(Struct, frozen=True):
    """Whose a game is, and where it came from. By default, the player's own, and played here."""

    program: str = ""
    """The program that the game was imported from. Empty if it was played here."""
    player: str = ""
    mine: bool = True
    date_guessed: bool = False
    """Whether the replay had no date, so that the file's modification time was used."""


PLAYED_HERE = Credit()
_SELECT = f"SELECT id, ended, {', '.join((*_COLUMNS, *Credit.__struct_fields__))} FROM games"


@dataclass(frozen=True)
class Played:
    id: int
    ended: str
    """Local time with its offset, as ISO 8601."""
    outcome: Outcome
    credit: Credit = PLAYED_HERE

    def fields(self) -> dict[str, Any]:
        credit = self.credit
        origin = {
            "imported": bool(credit.program),
            "program": credit.program or foreign.OURS,
            "player": credit.player or None,
            "mine": credit.mine,
            "date_guessed": credit.date_guessed,
        }
        return {"id": self.id} | self.outcome.fields() | {"ended": self.ended} | origin

    @property
    def when(self) -> str:
        """The end time to the minute, for display. A guessed date has a tilde before it."""
        return ("~" if self.credit.date_guessed else "") + self.ended[:16].replace("T", " ")

    @property
    def day(self) -> str:
        return self.when.partition(" ")[0]

    @property
    def unix_time(self) -> float:
        ended = datetime.fromisoformat(self.ended)
        return ended.replace(tzinfo=ended.tzinfo or UTC).timestamp()


@dataclass(frozen=True)
class Finished:
    """A finished game that has yet to be added to the history."""

    outcome: Outcome
    recording: Recording
    slot: saves.Slot
    ended: str

    def add_to(self, db: Connection) -> records.Standing:
        return add(db, self.outcome, self.recording, self.slot, self.ended)


def time_now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def add(
    db: Connection, outcome: Outcome, recording: Recording, slot: saves.Slot, ended: str = ""
) -> records.Standing:
    """Move a game from its save into the history, and say how it stands against earlier ones."""
    spec, replay = recording.deal.spec, packed(recording)
    with writing(db):
        if has_board(db, outcome.board):
            outcome = replace(outcome, fresh=False)
        standing = records.standing(db, spec, outcome)
        records.count(db, spec, outcome, insert(db, outcome, replay, ended or time_now()))
        saves.delete(db, slot)
    return standing


def has_board(db: Connection, board: str) -> bool:
    return bool(db.execute("SELECT 1 FROM games WHERE board = ? LIMIT 1", (board,)).fetchone())


def packed(recording: Recording) -> bytes:
    return zlib.compress(replay_file.encode(recording))


def insert(
    db: Connection, outcome: Outcome, replay: bytes, ended: str, credit: Credit = PLAYED_HERE
) -> int:
    """Store a game and its replay, and return the game's id."""
    values = asdict(outcome) | {"figures": json.dumps(outcome.figures), "ended": ended}
    values |= structs.asdict(credit)
    query = f"INSERT INTO games ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
    number = db.execute(query, tuple(values.values())).lastrowid or 0
    db.execute("INSERT INTO replays VALUES (?, ?)", (number, replay))
    return number


def everything(db: Connection, complain: Complain | None = None) -> Iterator[Played]:
    """Every game, oldest first. A damaged row is left out and reported to `complain`."""
    return _undamaged(db.execute(f"{_SELECT} ORDER BY id"), complain)


def recount(db: Connection) -> None:
    """Work the totals out afresh, from the player's own games."""
    db.executemany("DELETE FROM totals WHERE game = ?", zip(GAMES))  # Not an absent plug-in's.
    for played in list(everything(db)):
        if played.credit.mine and (spec := GAMES.get(played.outcome.game)):
            records.count(db, spec, played.outcome, played.id)


def newest_game(db: Connection) -> str | None:
    """The name of the game (such as `maze`) in the history's newest entry."""
    found = db.execute("SELECT game FROM games ORDER BY id DESC LIMIT 1").fetchone()
    return str(found[0]) if found else None


def between(
    db: Connection, first: int, last: int, complain: Complain | None = None
) -> Iterator[Played]:
    return _undamaged(
        db.execute(f"{_SELECT} WHERE id BETWEEN ? AND ? ORDER BY id", (first, last)), complain
    )


def chosen(db: Connection, numbers: list[int], complain: Complain | None = None) -> list[Played]:
    """The games with these ids, in the order given."""
    rows = db.execute(f"{_SELECT} WHERE id IN ({', '.join('?' * len(numbers))})", numbers)
    found = {played.id: played for played in _undamaged(rows, complain)}
    return [found[number] for number in numbers if number in found]


def setup_played(db: Connection, spec: AnySpec, played: Played) -> Setup | None:
    """A game's setup, from its replay or, if that is lost, from its category (without a seed)."""
    found = db.execute("SELECT content FROM replays WHERE id = ?", (played.id,)).fetchone()
    with suppress(zlib.error, TypeError, GridcadeError):
        return replay_file.setup_in(spec, zlib.decompress(found[0]))
    with suppress(GridcadeError):
        return setup_of(spec, played.outcome.category)
    return None


def replay(db: Connection, games: Mapping[str, AnySpec], number: int) -> Recording:
    found = None
    if 0 <= number < 2**63:
        found = db.execute("SELECT content FROM replays WHERE id = ?", (number,)).fetchone()
    if not found:
        raise GridcadeError(_("the history has no game {id}").format(id=number))
    try:
        recording = replay_file.load(games, zlib.decompress(found[0]))[0]
    except (zlib.error, TypeError, GridcadeError) as error:
        message = _("the replay of game {id} cannot be read: {cause}")
        raise GridcadeError(message.format(id=number, cause=error)) from error
    dates = (played.ended for played in chosen(db, [number]) if not played.credit.date_guessed)
    return replace(recording, ended=next(dates, ""))


def _undamaged(rows: Iterable[tuple[Any, ...]], complain: Complain | None) -> Iterator[Played]:
    for row in rows:
        if played := played_from(row):
            yield played
        elif complain:
            complain(_("Game {id} in the history is damaged, and is left out.").format(id=row[0]))


def played_from(row: tuple[Any, ...]) -> Played | None:
    """Parse a row of `games`. Returns None if the row is damaged."""
    try:
        values = dict(zip(_COLUMNS, row[2 : 2 + len(_COLUMNS)], strict=True))
        values |= {name: bool(values[name]) for name in ("assisted", "fresh")}
        outcome = msgspec.convert(values | {"figures": json.loads(values["figures"])}, Outcome)
        datetime.fromisoformat(row[1])
        added = zip(Credit.__struct_fields__, row[2 + len(_COLUMNS) :], strict=False)
        credit = msgspec.convert(dict(added), Credit, strict=False)
    except (msgspec.ValidationError, ValueError, TypeError):
        return None
    return Played(row[0], row[1], outcome, credit) if outcome.result in RESULTS else None
