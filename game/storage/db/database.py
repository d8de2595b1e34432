"""Opening the database of saved games and history. docs/formats.md describes its tables."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePath

NAME = "games.db"
VERSION = 1
APPLICATION = int.from_bytes(b"Grid")
LOCK_SECONDS = 5

SCHEMA = """
CREATE TABLE saves (
    id INTEGER PRIMARY KEY AUTOINCREMENT, stamp INTEGER NOT NULL UNIQUE, game TEXT NOT NULL,
    tag TEXT NOT NULL, saved REAL NOT NULL, ticks INTEGER NOT NULL, ms INTEGER NOT NULL);
CREATE TABLE save_parts (
    save INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE, kind TEXT NOT NULL,
    number INTEGER NOT NULL, content BLOB NOT NULL, PRIMARY KEY (save, kind, number));
CREATE TABLE choices (game TEXT PRIMARY KEY, setup TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, ended TEXT NOT NULL, game TEXT NOT NULL,
    preset TEXT NOT NULL, result TEXT NOT NULL, time_ms INTEGER NOT NULL, assisted INTEGER NOT NULL,
    figures TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, name TEXT NOT NULL,
    tag TEXT NOT NULL, category TEXT NOT NULL, board TEXT NOT NULL, fresh INTEGER NOT NULL,
    value INTEGER, stars INTEGER NOT NULL);
CREATE INDEX games_by_game ON games (game);
CREATE INDEX games_by_board ON games (board, category, value);
CREATE INDEX games_by_tag ON games (game, tag) WHERE tag != '';
CREATE INDEX games_starred ON games (game, tag, stars) WHERE stars > 0;
CREATE INDEX games_ranked ON games (game, category) WHERE fresh AND value IS NOT NULL;
CREATE TABLE replays (id INTEGER PRIMARY KEY REFERENCES games, content BLOB NOT NULL);
CREATE TABLE totals (
    game TEXT NOT NULL, category TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, best INTEGER,
    last_id INTEGER NOT NULL, PRIMARY KEY (game, category))
"""
PLAYER_COLUMNS = (
    "program TEXT NOT NULL DEFAULT ''",
    "player TEXT NOT NULL DEFAULT ''",
    "mine INTEGER NOT NULL DEFAULT 1",
    "date_guessed INTEGER NOT NULL DEFAULT 0",
)
"""Columns of `games`, added to any file that lacks them. Earlier releases ignore them."""
BY_PROGRAM = "CREATE INDEX IF NOT EXISTS games_imported ON games (program) WHERE program != ''"
UNMARKED = "tag GLOB 'imported *' AND program = ''"
"""Matches games imported by 2.0, which kept the program in `tag` and a foreign player in `name`."""
MARK_IMPORTS = f"""
UPDATE games SET program = substr(tag, 10), mine = 0,
    player = CASE WHEN tag = 'imported Gridcade' OR name = '' THEN 'Unnamed' ELSE name END,
    fresh = tag != 'imported Gridcade'
        AND id = (SELECT min(id) FROM games AS same WHERE same.board = games.board)
WHERE {UNMARKED}"""


class NewerError(sqlite3.DatabaseError):
    """The file is from a later version of Gridcade."""


class ForeignError(sqlite3.DatabaseError):
    """The file is some other program's database."""


class DamagedError(sqlite3.DatabaseError):
    """SQLite can read the file, but what it holds makes no sense."""


def is_corrupt(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, ForeignError | DamagedError) or code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def connect(path: Path | None, patience: float = LOCK_SECONDS) -> sqlite3.Connection:
    """Open a database for writing, and make it if it is new. With no path, one in memory.

    `patience` is the seconds to wait for a lock.
    """
    db = sqlite3.connect(path or ":memory:", timeout=patience, isolation_level=None)
    db.text_factory = as_text
    try:
        new = _is_new(db)
        _use_log(db, patience)
        db.execute("PRAGMA synchronous = FULL")  # A power cut must not undo a save.
        db.execute("PRAGMA fullfsync = ON")  # On macOS, only this reaches the disk itself.
        db.execute("PRAGMA foreign_keys = ON")
        if new:
            with writing(db):
                if _is_new(db):  # Another copy may have got there first.
                    for statement in SCHEMA.split(";"):
                        db.execute(statement)
                    db.execute(f"PRAGMA application_id = {APPLICATION}")
                    db.execute(f"PRAGMA user_version = {VERSION}")
        upgrade(db)
    except sqlite3.Error:
        db.close()
        raise
    return db


def is_current(db: sqlite3.Connection) -> bool:
    return "mine" in columns_of(db, "games") and not (
        db.execute(f"SELECT 1 FROM games WHERE {UNMARKED} LIMIT 1").fetchone()
    )


def upgrade(db: sqlite3.Connection) -> None:
    """Add the player columns if they are missing, and fill them in for games that 2.0 imported."""
    if is_current(db):
        return
    with writing(db):
        for column in () if "mine" in columns_of(db, "games") else PLAYER_COLUMNS:
            db.execute(f"ALTER TABLE games ADD COLUMN {column}")
        db.execute(BY_PROGRAM)
        db.execute(MARK_IMPORTS)


def columns_of(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def connect_to_read(path: Path, patience: float = LOCK_SECONDS) -> sqlite3.Connection:
    """Open a database without changing it, even in a read-only folder."""
    for mode in ("mode=ro", "immutable=1") if path.is_file() else ():
        db = sqlite3.connect(f"{uri_of(path.resolve())}?{mode}", timeout=patience, uri=True)
        db.text_factory = as_text
        try:
            db.execute("PRAGMA writable_schema = ON")  # Then even a file cut short can be read.
            if not _is_new(db):
                return db
        except sqlite3.Error as error:
            # Unless opened as immutable, even reading must create a file beside the database.
            if mode != "mode=ro" or not isinstance(error, sqlite3.OperationalError):
                db.close()
                raise
        db.close()
    return connect(None)


def uri_of(path: PurePath) -> str:
    """A file's URI. SQLite refuses a host, so a Windows server's name stays part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def as_text(stored: bytes) -> str | bytes:
    """Decode stored text. Damaged text stays bytes, so it spoils one row, not the whole query."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Replace all that one database holds by another's, in one transaction."""

    def give_up_if_locked(status: int, left: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would try for ever.
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, progress=give_up_if_locked)


def _is_new(db: sqlite3.Connection) -> bool:
    application, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise NewerError("made by a newer Gridcade")
    if tables and (application, version) != (APPLICATION, VERSION):
        raise ForeignError("not a Gridcade database")
    return not tables


def _use_log(db: sqlite3.Connection, patience: float) -> None:
    """Turn on the write-ahead log, so that `gridcade history` can read while a game is saved."""
    deadline = time.monotonic() + patience
    while True:  # This one statement does not wait for a lock by itself.
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    """A write transaction: all or nothing, and one copy of the program at a time."""
    if db.in_transaction:  # Join the enclosing transaction.
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def files_of(path: Path) -> list[Path]:
    """A database's own file, and those of its log."""
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm")]


def name_for_damaged(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{number}.db") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> Path:
    """Move a damaged database, with its log, to a name that is not taken."""
    kept = name_for_damaged(path)
    for file, new_name in zip(files_of(path), files_of(kept), strict=True):
        if file.exists():
            file.rename(new_name)
    return kept


def spare(path: Path) -> Path:
    """The database to use while a newer Gridcade's database has the usual name."""
    return path.with_name(f"games-v{VERSION}.db")


def connect_to_ours(folder: Path) -> sqlite3.Connection:
    """Open the usual database, or the spare one if the usual is from a newer Gridcade."""
    try:
        return connect(folder / NAME)
    except NewerError:
        return connect(spare(folder / NAME))


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())
