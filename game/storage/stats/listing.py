"""An index of the history, so that the statistics are as quick with any number of games.

The index is derived only from `games`, one batch per transaction, and records the last game that it
covers. It can be begun on any version 1 file, stopped at any moment, and carried on after 1.0 has
added games without indexing them.
"""

from dataclasses import astuple, dataclass
from sqlite3 import Connection

import msgspec

from components.commands import Assist, Configure, Sync
from game.catalog import GAMES
from game.core.errors import Complain, GridcadeError
from game.core.spec import AnySpec
from game.runtime.outcome import ABANDONED, RESULTS
from game.storage.db import history
from game.storage.db.database import DamagedError, has_table, writing
from game.storage.db.history import Played
from game.storage.stats import groups

BATCH = 500
FEWEST_MOVES = 4
"""A game abandoned with fewer moves than this was only looked at, and is not indexed."""
DATE, MARK, RANKED = "date", "mark", "ranked"
"""Sort orders kept besides the columns': all games by date, and marks by size and by date."""
WON = "won"
"""The sort order that holds, by date, whether each game that counts toward a streak was won."""
RECORD = "record "
"""The prefix, before a record's label, of the sort order for each of a game's other records."""
NONE = -1
"""Stands for a figure that a game lacks."""

SCHEMA = """
CREATE TABLE listing (plan TEXT NOT NULL, last_id INTEGER NOT NULL);
CREATE TABLE shelves (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,
    last_id INTEGER NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, UNIQUE (game, key));
CREATE TABLE sorted (
    shelf INTEGER NOT NULL, what TEXT NOT NULL, result INTEGER NOT NULL, value NUMERIC NOT NULL,
    id INTEGER NOT NULL, PRIMARY KEY (shelf, what, result, value, id)) WITHOUT ROWID
"""
TABLES = ("listing", "shelves", "sorted")
VERSION = 2


@dataclass
class BoardGroup:
    """The totals for all the games on one kind of board: a row of the `shelves` table."""

    id: int | None
    game: str
    key: str
    name: str = ""
    """The board's name, if it came from a file."""
    last_id: int = 0
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0

    def extend_streak(self, won: bool) -> None:
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


def catch_up(db: Connection, complain: Complain | None = None) -> float:
    """Index the next batch of games. Returns the share of the history that is indexed."""
    newest = db.execute("SELECT max(id) FROM games").fetchone()[0] or 0
    if (last := _last_listed(db)) is not None and last >= newest:
        return 1
    with writing(db):
        if (last := _last_listed(db)) is None:  # Another copy may have begun it meanwhile.
            begin(db)
        last = last or 0
        query = "SELECT max(id) FROM (SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?)"
        end: int = db.execute(query, (last, BATCH)).fetchone()[0] or last
        touched: dict[tuple[str, str], BoardGroup] = {}
        batch = list(history.between(db, last + 1, end, complain))
        for played in batch:
            spec = GAMES.get(played.outcome.game)
            if spec and not _only_looked_at(db, spec, played):
                _list(db, spec, played, touched)
        if any(played.credit.program and played.credit.mine for played in batch):
            for group in touched.values():
                _count_streaks(db, group)
        marks = ", ".join("?" * 9)
        db.executemany(f"REPLACE INTO shelves VALUES ({marks})", map(astuple, touched.values()))
        db.execute("UPDATE listing SET last_id = ?", (end,))
    return min(1, end / newest) if newest else 1


def _count_streaks(db: Connection, group: BoardGroup) -> None:
    """Recount a group's streaks by date, since imported games arrive out of playing order."""
    query = "SELECT result FROM sorted WHERE shelf = ? AND what = ? ORDER BY value, id"
    group.streak = group.best_streak = 0
    for (won,) in db.execute(query, (group.id, WON)):
        group.extend_streak(bool(won))


def _plan() -> str:
    """A signature of what the index holds. It changes whenever an older index must be rebuilt."""
    columns = {name: [column.label for column in spec.columns] for name, spec in GAMES.items()}
    records = [record.label for spec in GAMES.values() for record in spec.records]
    levels = [len(spec.campaign.levels) for spec in GAMES.values() if spec.campaign]
    return f"{VERSION} {columns} {levels} {records}"


def is_begun(db: Connection) -> bool:
    return _last_listed(db) is not None


def _last_listed(db: Connection) -> int | None:
    if not has_table(db, "listing"):
        return None
    found = db.execute("SELECT last_id FROM listing WHERE plan = ?", (_plan(),)).fetchone()
    return found[0] if found and isinstance(found[0], int) else None


def begin(db: Connection) -> None:
    """Empty the index, so that `catch_up` rebuilds it."""
    for table in TABLES:
        db.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in SCHEMA.split(";"):
        db.execute(statement)
    db.execute("INSERT INTO listing VALUES (?, 0)", (_plan(),))


def _only_looked_at(db: Connection, spec: AnySpec, played: Played) -> bool:
    if played.outcome.result != ABANDONED:
        return False
    try:
        if spec.moves:
            return spec.moves(played.outcome.figures) < FEWEST_MOVES
        entries = history.replay(db, GAMES, played.id).entries
    except (GridcadeError, LookupError):
        return False
    own = [
        e for e in entries if e.player == 0 and not isinstance(e.command, Sync | Assist | Configure)
    ]
    return len(own) < FEWEST_MOVES


def _list(
    db: Connection, spec: AnySpec, played: Played, touched: dict[tuple[str, str], BoardGroup]
) -> None:
    outcome, result = played.outcome, RESULTS.index(played.outcome.result)
    order = played.unix_time
    for place in groups.places_of(spec, outcome, played.credit):
        key = (spec.name, place.group)
        group = touched[key] = touched.get(key) or _group(db, *key)
        group.name, group.last_id = outcome.name, played.id
        rows: list[tuple[str, int, float]] = [(DATE, result, order)]
        if place.counts:
            won = outcome.is_fair_win
            group.played, group.won = group.played + 1, group.won + won
            group.extend_streak(won)
            rows.append((WON, won, order))
        for column in groups.columns_of(spec, place.group):
            value = groups.value_in(column, outcome)
            rows.append((column.label, result, NONE if value is None else value))
        if place.mark is not None:  # Best first, and the earlier of two that are equal.
            sign = -1 if groups.ranking_of(spec, place.group).higher_is_better else 1
            rows += [(MARK, 0, sign * place.mark), (RANKED, 0, order)]
            for record in spec.records:
                if (value := groups.value_in(record, outcome)) is not None:
                    rows.append((RECORD + record.label, 0, -value if record.is_high else value))
        db.executemany(
            "INSERT OR IGNORE INTO sorted VALUES (?, ?, ?, ?, ?)",
            [(group.id, *row, played.id) for row in rows],
        )


def _group(db: Connection, game: str, key: str) -> BoardGroup:
    db.execute("INSERT OR IGNORE INTO shelves VALUES (NULL, ?, ?, '', 0, 0, 0, 0, 0)", (game, key))
    return group_from(
        db.execute("SELECT * FROM shelves WHERE game = ? AND key = ?", (game, key)).fetchone()
    )


def group_from(row: tuple[object, ...]) -> BoardGroup:
    try:
        return BoardGroup(*msgspec.convert(row, tuple[int, str, str, str, int, int, int, int, int]))
    except msgspec.ValidationError as error:
        raise DamagedError("its statistics are damaged") from error
