"""The players of imported games, and which of them are the person at this computer."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, NamedTuple

from game.core.words import _, one_line
from game.storage.db import history
from game.storage.db.database import writing
from game.storage.stats import listing


class Player(NamedTuple):
    name: str
    games: int
    is_me: bool


def unnamed(paths: Sequence[Path]) -> str:
    """A player name for the replays in these paths that name nobody.

    The name says where they came from, so that a friend's games are not taken for one's own.
    """
    place = paths[0].absolute() if len(paths) == 1 else paths[0].absolute().parent
    return _("Unnamed ({place})").format(place=one_line(place.stem)[:60])


def everyone(db: Connection) -> list[Player]:
    """The players of imported games, the one with the most games first."""
    query = (
        "SELECT player, count(*), max(mine) FROM games WHERE program != ''"
        " GROUP BY player ORDER BY count(*) DESC, player"
    )
    return [Player(str(name), count, bool(mine)) for name, count, mine in db.execute(query)]


def is_me(db: Connection, name: str) -> bool | None:
    """Whether a player's games count as the user's own. None if that player has no game yet."""
    query = "SELECT mine FROM games WHERE player = ? ORDER BY id DESC LIMIT 1"
    return next((bool(mine) for (mine,) in db.execute(query, (name,))), None)


def set_me(db: Connection, name: str, mine: bool) -> None:
    with writing(db):
        query = "UPDATE games SET mine = ? WHERE program != '' AND player = ? AND mine != ?"
        if db.execute(query, (mine, name, mine)).rowcount:
            _count_again(db)


def programs(db: Connection) -> list[str]:
    query = "SELECT DISTINCT program FROM games WHERE program != '' ORDER BY program"
    return [str(name) for (name,) in db.execute(query)]


def remove(db: Connection, column: Literal["program", "player"], names: Iterable[str]) -> int:
    """Delete the imported games of these programs or players. Returns how many there were."""
    removed, theirs = 0, f"FROM games WHERE program != '' AND {column} = ?"
    with writing(db):
        for name in names:
            db.execute(f"DELETE FROM replays WHERE id IN (SELECT id {theirs})", (name,))
            removed += db.execute(f"DELETE {theirs}", (name,)).rowcount
        _count_again(db)
    return removed


def _count_again(db: Connection) -> None:
    history.recount(db)
    listing.begin(db)
