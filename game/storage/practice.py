"""Lessons done, mistakes found in past games, and every attempt at a practice position.

The table is made by the first write to it, so a database without one is as good as any.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection

from game.core.coaching import Mistake
from game.core.schedule import Attempt
from game.storage.database import writing

TABLE = """CREATE TABLE IF NOT EXISTS practice (
    game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, position TEXT NOT NULL,
    at REAL NOT NULL, passed INTEGER NOT NULL, number INTEGER NOT NULL)"""
LESSON, MISTAKE, ATTEMPT, REVIEWED = "lesson", "mistake", "attempt", "reviewed"
MOST_REVIEWED = 10
"""Of the games since the last look, only the newest are looked through."""


@dataclass
class Record:
    lessons: set[str] = field(default_factory=set)
    skills: dict[str, list[Attempt]] = field(default_factory=lambda: defaultdict(list))
    mistakes: dict[Mistake, list[Attempt]] = field(default_factory=dict)
    unreviewed: list[int] = field(default_factory=list)
    """Ids in the history, oldest first."""


def exists(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master WHERE name = 'practice'").fetchone() is not None


def read(db: Connection, game: str) -> Record:
    record, reviewed = Record(), 0
    query = (
        "SELECT kind, name, position, at, passed, number FROM practice WHERE game = ? AND"
        " typeof(name) || typeof(position) || typeof(at) || typeof(number) = 'texttextrealinteger'"
        " ORDER BY rowid"
    )
    for kind, name, position, at, passed, number in (
        db.execute(query, (game,)) if exists(db) else ()
    ):
        if kind == LESSON:
            record.lessons.add(name)
        elif kind == MISTAKE:
            record.mistakes.setdefault(Mistake(name, position), [])
        elif kind == REVIEWED:
            reviewed = max(reviewed, number)
        elif kind == ATTEMPT:
            record.skills[name].append(attempt := Attempt(at, bool(passed), number))
            record.mistakes.get(Mistake(name, position), []).append(attempt)
    record.unreviewed = newest_games(db, game, MOST_REVIEWED, reviewed)[::-1]
    return record


def is_newcomer(db: Connection, game: str) -> bool:
    query = "SELECT 1 FROM practice WHERE game = ? AND kind = ?"
    taught = exists(db) and db.execute(query, (game, LESSON)).fetchone()
    return not (taught or newest_games(db, game, 1))


def newest_games(db: Connection, game: str, count: int, after: int = 0) -> list[int]:
    """Those with replays."""
    query = (
        "SELECT id FROM games JOIN replays USING (id) WHERE game = ? AND id > ? ORDER BY id DESC"
    )
    return [number for (number,) in db.execute(f"{query} LIMIT ?", (game, after, count))]


def finish_lesson(db: Connection, game: str, name: str, at: float) -> None:
    _add(db, [(game, LESSON, name, "", at, 1, 0)])


def attempt(db: Connection, game: str, skill: str, position: str, made: Attempt) -> None:
    """`position` is empty for a fresh one."""
    _add(db, [(game, ATTEMPT, skill, position, made.at, made.right, made.ms)])


def keep_mistakes(
    db: Connection, game: str, number: int, mistakes: Sequence[Mistake], at: float
) -> None:
    rows = [(game, MISTAKE, found.skill, found.position, at, 0, number) for found in mistakes]
    _add(db, [*rows, (game, REVIEWED, "", "", at, 0, number)])


def _add(db: Connection, rows: Sequence[tuple[object, ...]]) -> None:
    with writing(db):
        db.execute(TABLE)
        db.executemany("INSERT INTO practice VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
