"""How each day's challenge went."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

from msgspec import Struct

from game.core import daily
from game.core.outcome import category_key
from game.core.spec import AnySpec
from game.storage.records import MARKED


class Day(Struct, frozen=True):
    best: int | None
    """None if it was done only on another board: a slowed one, or an older version's."""


def days_done(db: Connection, spec: AnySpec, days: Iterable[date]) -> dict[date, Day]:
    query = (
        "SELECT category, value FROM games"
        f" WHERE game = ? AND tag IN (?, ?) AND tag != '' AND {MARKED}"
    )
    best_of, done = max if spec.ranking.higher_is_better else min, {}
    for day in days:
        tags = (daily.tag_for(day), daily.tag_for(day, late=True))
        if games := db.execute(query, (spec.name, *tags)).fetchall():
            board = category_key(spec, daily.setup_for(spec, day))  # The date gives the rest of it.
            best = best_of((value for category, value in games if category == board), default=None)
            done[day] = Day(best)
    return done
