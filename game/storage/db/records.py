"""Best results, win rates and streaks. Running totals keep them quick however long the history."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import date, timedelta
from functools import reduce
from operator import or_
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from game.core.campaign import MOST_STARS
from game.core.feats import FIGURE
from game.core.spec import AnySpec
from game.runtime import daily
from game.runtime.outcome import Outcome, category_key
from game.storage.db.database import DamagedError

MARKED = "mine AND typeof(value) = 'integer'"
"""SQL condition: the game is the player's own and has an undamaged mark (its ranked value)."""


@dataclass
class Totals:
    """Running totals for the games in one category that were played on a fresh board."""

    game: str
    category: str
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best: int | None = None
    last_id: int = 0


@dataclass(frozen=True)
class Standing:
    """How a game compares with the best before it in its category, or on its board if repeated."""

    best: int | None
    record: bool
    repeated: bool
    daily_done: bool = False
    """Whether this game or an earlier one completed the daily challenge, if it is one."""


def standing(db: Connection, spec: AnySpec, outcome: Outcome) -> Standing:
    if outcome.fresh:
        best = totals(db, spec.name, outcome.category).best
    else:
        best, _ = best_on_board(db, spec, outcome.board, outcome.category)
    record = outcome.value is not None and spec.ranking.beats(outcome.value, best)
    day = daily.day_of(outcome.tag)
    tags = [daily.tag_for(day, late) for late in (False, True)] if day else []
    marks = (outcome.value, *(best_with_tag(db, spec, tag) for tag in tags))
    return Standing(best, record, not outcome.fresh, bool(day) and set(marks) != {None})


def best_on_board(
    db: Connection, spec: AnySpec, board: str, category: str
) -> tuple[int | None, int | None]:
    """The best mark on one board, and that game's id."""
    order = "DESC" if spec.ranking.higher_is_better else "ASC"
    found = db.execute(
        "SELECT value, id FROM games WHERE board = ? AND category = ?"
        f" AND {MARKED} ORDER BY value {order} LIMIT 1",
        (board, category),
    ).fetchone()
    return (found[0], found[1]) if found else (None, None)


def count(db: Connection, spec: AnySpec, outcome: Outcome, number: int) -> None:
    """Add a game to its category's totals. An assisted game counts as played, but not as won."""
    if not outcome.fresh:
        return
    total = totals(db, spec.name, outcome.category)
    won = outcome.is_fair_win
    total.played += 1
    total.won += won
    total.streak = total.streak + 1 if won else 0
    total.best_streak = max(total.best_streak, total.streak)
    total.last_id = number
    if outcome.value is not None and spec.ranking.beats(outcome.value, total.best):
        total.best = outcome.value
    db.execute("INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(total))


def totals(db: Connection, game: str, category: str) -> Totals:
    query = "SELECT * FROM totals WHERE game = ? AND category = ?"
    found = db.execute(query, (game, category)).fetchone()
    return _totals_from(found) if found else Totals(game, category)


def _totals_from(row: tuple[Any, ...]) -> Totals:
    try:
        return Totals(*msgspec.convert(row, tuple[str, str, int, int, int, int, int | None, int]))
    except msgspec.ValidationError as error:
        raise DamagedError("its totals are damaged") from error


def all_totals(db: Connection, game: str) -> dict[str, Totals]:
    """A game's totals by category, the most recently played first."""
    rows = db.execute("SELECT * FROM totals WHERE game = ? ORDER BY last_id DESC", (game,))
    return {row[1]: _totals_from(row) for row in rows}


def progress(db: Connection, game: str, category: str, most: int) -> list[int]:
    """The latest marks in a category, oldest first."""
    rows = db.execute(
        "SELECT value FROM games WHERE game = ? AND category = ? AND fresh AND value IS NOT NULL"
        f" AND {MARKED} ORDER BY id DESC LIMIT ?",
        (game, category, most),
    )
    return [value for (value,) in rows][::-1]


def best_with_tag(db: Connection, spec: AnySpec, tag: str) -> int | None:
    best = "max" if spec.ranking.higher_is_better else "min"
    query = f"SELECT {best}(value) FROM games WHERE game = ? AND tag = ? AND tag != '' AND {MARKED}"
    value: int | None = db.execute(query, (spec.name, tag)).fetchone()[0]
    return value


def daily_streak(db: Connection, spec: AnySpec, today: date) -> int:
    """Consecutive days with the daily challenge done. Today's being still to do is no break."""

    def done(days_ago: int) -> bool:
        return best_with_tag(db, spec, daily.tag_for(today - timedelta(days_ago))) is not None

    days_ago = first = 0 if done(0) else 1
    while done(days_ago):
        days_ago += 1
    return days_ago - first


def stars(db: Connection, game: str) -> dict[str, int]:
    """The most stars earned on each level that has been won, by the level's tag."""
    return dict(
        db.execute(
            "SELECT tag, max(stars) FROM games WHERE game = ? AND mine AND stars > 0 AND stars <= ?"
            " GROUP BY tag",
            (game, MOST_STARS),
        )
    )


def feats(db: Connection, game: str) -> int:
    """A bit for each feat that the player has ever done without help."""
    query = f"SELECT DISTINCT {_figure(FIGURE)} FROM games WHERE game = ? AND mine AND NOT assisted"
    return reduce(or_, (bits for (bits,) in db.execute(query, (game,)) if type(bits) is int), 0)


def _figure(name: str) -> str:
    """SQL for one of a game's figures. It is null if the game has none such, or is damaged."""
    is_there = f"instr(figures, '\"{name}\"') AND json_valid(figures)"
    return f"CASE WHEN {is_there} THEN json_extract(figures, '$.{name}') END"


def on_boards(
    db: Connection, spec: AnySpec, boards: Iterable[tuple[str, str]]
) -> list[tuple[int, int | None]]:
    """The most stars and the best mark, for each board and category."""
    query = "SELECT max(stars) FROM games WHERE board = ? AND mine AND stars BETWEEN 1 AND ?"
    return [
        (
            db.execute(query, (board, MOST_STARS)).fetchone()[0] or 0,
            best_on_board(db, spec, board, category)[0],
        )
        for board, category in boards
    ]


class Day(Struct, frozen=True):
    best: int | None
    """The day's best mark. None if only a slowed board, or an older version's, was completed."""
    medal: int = 0
    """From 1 for bronze to 3 for gold, if the daily has medals."""


def days_done(db: Connection, spec: AnySpec, days: Iterable[date]) -> dict[date, Day]:
    query = (
        f"SELECT category, value, {_figure('medal')} FROM games"
        f" WHERE game = ? AND tag IN (?, ?) AND tag != '' AND {MARKED}"
    )
    best_of, done = max if spec.ranking.higher_is_better else min, {}
    for day in days:
        tags = (daily.tag_for(day), daily.tag_for(day, late=True))
        if games := db.execute(query, (spec.name, *tags)).fetchall():
            board = category_key(spec, daily.setup_for(spec, day))  # The date gives the rest of it.
            best = best_of((value for its, value, _medal in games if its == board), default=None)
            done[day] = Day(best, max((m for *_rest, m in games if m in (1, 2, 3)), default=0))
    return done


def last_tag(db: Connection, game: str) -> str | None:
    """The tag of the player's latest game; None if they have played none."""
    query = "SELECT tag FROM games WHERE game = ? AND mine ORDER BY id DESC LIMIT 1"
    found = db.execute(query, (game,)).fetchone()
    return str(found[0]) if found else None


def count_played(db: Connection, game: str) -> int:
    """All the games less other people's, since an index has each of those counts."""
    query = (
        "SELECT (SELECT count(*) FROM games WHERE game = :game)"
        " - (SELECT count(*) FROM games WHERE program != '' AND +game = :game AND NOT mine)"
    )
    return int(db.execute(query, {"game": game}).fetchone()[0])
