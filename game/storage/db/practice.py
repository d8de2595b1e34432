"""Lessons done, mistakes found in past games, and every attempt at a practice position.

The `practice` table is created by the first write to it, so a sound database may lack it.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from game.core.coaching import Costs, Mistake
from game.storage.attempts import Attempt
from game.storage.db.database import has_table, writing

TABLE = """CREATE TABLE IF NOT EXISTS practice (
    game TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, position TEXT NOT NULL,
    at REAL NOT NULL, passed INTEGER NOT NULL, number INTEGER NOT NULL,
    UNIQUE (at, kind, position, number))"""
LESSON, MISTAKE, ATTEMPT, REVIEWED = "lesson", "mistake", "attempt", "reviewed"
COST = "cost"
MOST_REVIEWED = 20
"""The most games to search for mistakes: the newest of those played since the last search."""


class Row(NamedTuple):
    game: str
    kind: str
    name: str
    """The name of a lesson or a skill."""
    position: str
    at: float
    passed: int
    number: int
    """An attempt's milliseconds or a cost's, or else a game's id."""


@dataclass
class PracticeRecord:
    lessons: set[str] = field(default_factory=set)
    skills: dict[str, list[Attempt]] = field(default_factory=lambda: defaultdict(list))
    mistakes: dict[Mistake, list[Attempt]] = field(default_factory=dict)
    costs: dict[float, Costs] = field(default_factory=dict)
    """What each habit cost in each game, by when that was reviewed."""
    unreviewed: list[int] = field(default_factory=list)
    """The ids of games not yet searched for mistakes, oldest first."""
    has_others: bool = False
    """Whether the newest game was imported, and is not known to be the player's."""


def exists(db: Connection) -> bool:
    return has_table(db, "practice")


def read(db: Connection, game: str) -> PracticeRecord:
    record, last = PracticeRecord(), 0
    query = (
        "SELECT kind, name, position, at, passed, number FROM practice WHERE game = ? AND"
        " typeof(name) || typeof(position) || typeof(at) || typeof(number) = 'texttextrealinteger'"
        " AND NOT (kind = ? AND EXISTS (SELECT 1 FROM games WHERE id = number AND NOT mine))"
        " ORDER BY rowid"
    )
    for kind, name, position, at, passed, number in (
        db.execute(query, (game, MISTAKE)) if exists(db) else ()
    ):
        if kind == LESSON:
            record.lessons.add(name)
        elif kind == MISTAKE:
            record.mistakes.setdefault(Mistake(name, position), [])
        elif kind == REVIEWED:
            last = max(last, number)
        elif kind == COST:
            moves, ms = record.costs.get(at, (0, {}))
            record.costs[at] = Costs(moves, {**ms, name: number}) if name else Costs(number, ms)
        elif kind == ATTEMPT:
            record.skills[name].append(attempt := Attempt(at, bool(passed), number))
            record.mistakes.get(Mistake(name, position), []).append(attempt)
    record.unreviewed = newest_games(db, game, MOST_REVIEWED, last)[::-1]
    record.has_others = newest_games(db, game, 1, anyones=True) != newest_games(db, game, 1)
    return record


def is_newcomer(db: Connection, game: str) -> bool:
    query = "SELECT 1 FROM practice WHERE game = ? AND kind = ?"
    taught = exists(db) and db.execute(query, (game, LESSON)).fetchone()
    return not (taught or newest_games(db, game, 1))


def newest_games(
    db: Connection, game: str, count: int, after: int = 0, anyones: bool = False
) -> list[int]:
    """The ids of games with replays, newest first. Only the player's own, unless `anyones`."""
    query = (
        "SELECT id FROM games JOIN replays USING (id)"
        " WHERE game = ? AND id > ? AND (? OR mine) ORDER BY id DESC LIMIT ?"
    )
    rows = db.execute(query, (game, after, anyones, count))
    return [number for (number,) in rows]


def last_played(db: Connection, game: str) -> int | None:
    """The id of the newest game with a replay. Someone else's only if the player has none."""
    found = newest_games(db, game, 1) or newest_games(db, game, 1, anyones=True)
    return next(iter(found), None)


def lesson_done(game: str, name: str) -> list[Row]:
    return [Row(game, LESSON, name, "", time.time(), 1, 0)]


def attempt(game: str, skill: str, position: str, made: Attempt) -> list[Row]:
    """The row for an attempt. `position` is empty unless a past mistake is being retried."""
    return [Row(game, ATTEMPT, skill, position, made.at, int(made.right), made.ms)]


def reviewed(game: str, number: int, mistakes: Sequence[Mistake]) -> list[Row]:
    at = time.time()
    rows = [Row(game, MISTAKE, found.skill, found.position, at, 0, number) for found in mistakes]
    return [*rows, Row(game, REVIEWED, "", "", at, 0, number)]


def cost_rows(game: str, at: float, costs: Costs) -> list[Row]:
    """One game's costs. The row with no name has the count of its moves."""
    numbers = {"": costs.moves, **costs.ms}
    return [Row(game, COST, name, name, at, 0, number) for name, number in numbers.items()]


def add(db: Connection, rows: Sequence[Row]) -> None:
    """Store practice rows, skipping any that are already there."""
    with writing(db):
        db.execute(TABLE)
        db.executemany("INSERT OR IGNORE INTO practice VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
