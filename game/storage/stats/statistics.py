"""Queries for the statistics page. They read the index, so a long history does not slow them."""

from collections.abc import Sequence
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct

from game.core.errors import Complain
from game.core.report import Record
from game.core.spec import AnySpec
from game.runtime.outcome import RESULTS, Outcome
from game.storage.db import history
from game.storage.db.history import Played
from game.storage.stats import groups, listing
from game.storage.stats.listing import DATE, MARK, RANKED, RECORD, BoardGroup

TOP = 10
RECENT = 100
RESULT = "result"


class RankedGame(NamedTuple):
    played: Played
    mark: int


class Overview(Struct, frozen=True):
    best: list[RankedGame]
    recent: list[RankedGame]
    """The latest ranked games, oldest first."""
    records: dict[str, list[Played]] = {}
    """The best games for each of the game's other records, by the record's label."""


class PageQuery(Struct, frozen=True):
    """Which page of a board group's games to show, and how they are sorted and filtered."""

    by: str = DATE
    """`DATE`, `RESULT` or a column's label."""
    descending: bool = True
    result: str | None = None
    page: int = 0


def groups_of(db: Connection, game: str) -> list[BoardGroup]:
    """A game's board groups, the most recently played first."""
    if not listing.is_begun(db):
        return []
    rows = db.execute(
        "SELECT * FROM shelves WHERE game = ? ORDER BY last_id DESC, id DESC", (game,)
    )
    return list(map(listing.group_from, rows))


def bests(db: Connection, some: Sequence[BoardGroup]) -> dict[str, int]:
    """The best mark in each board group, by the group's key."""
    found = {}
    for group in some:
        for mark, _number in _first(db, group, MARK, 0, False, 1):
            found[group.key] = abs(int(mark))  # Marks are negated where higher is better.
    return found


def overview(db: Connection, spec: AnySpec, group: BoardGroup) -> Overview:
    column = "time_ms" if groups.ranking_of(spec, group.key) is groups.BY_TIME else "value"

    def marked(what: str, descending: bool, count: int) -> list[RankedGame]:
        numbers = [number for _, number in _first(db, group, what, 0, descending, count)]
        marks = ((game, getattr(game.outcome, column)) for game in history.chosen(db, numbers))
        return [RankedGame(game, mark) for game, mark in marks if mark is not None]

    records = {r.label: history.chosen(db, _holders(db, group, r, TOP)) for r in spec.records}
    return Overview(marked(MARK, False, TOP), marked(RANKED, True, RECENT)[::-1], records)


def records_broken(db: Connection, spec: AnySpec, outcome: Outcome) -> list[Record]:
    """The records broken by a game just added. Empty while a long history is being indexed."""
    if listing.catch_up(db) < 1:
        return []
    (number,) = db.execute("SELECT max(id) FROM games WHERE board = ?", (outcome.board,)).fetchone()
    key = groups.places_of(spec, outcome)[0].group
    found = db.execute("SELECT * FROM shelves WHERE game = ? AND key = ?", (spec.name, key))
    return [
        record
        for group in map(listing.group_from, found.fetchall())
        for record in spec.records
        if (best := _holders(db, group, record, 2))[1:] and best[0] == number
    ]


def _holders(db: Connection, group: BoardGroup, record: Record, count: int) -> list[int]:
    return [number for _, number in _first(db, group, RECORD + record.label, 0, False, count)]


def page_of(
    db: Connection, group: BoardGroup, view: PageQuery, size: int, complain: Complain | None = None
) -> tuple[list[Played], bool]:
    """One page of a board group's games, and whether more follow."""
    results = [number for number, name in enumerate(RESULTS) if view.result in (None, name)]
    end = (view.page + 1) * size
    if view.by == RESULT:  # Each result's games, newest first.
        in_order = results[::-1] if view.descending else results
        found = list(chain(*(_first(db, group, DATE, n, True, end + 1) for n in in_order)))
    else:
        runs = (_first(db, group, view.by, n, view.descending, end + 1) for n in results)
        found = sorted(chain(*runs), reverse=view.descending)
    numbers = [number for _, number in found[end - size : end]]
    return history.chosen(db, numbers, complain), len(found) > end


def _first(
    db: Connection, group: BoardGroup, what: str, result: int, descending: bool, count: int
) -> list[tuple[float, int]]:
    """Values and ids, straight from the start or the end of the index."""
    if group.id is None:
        return []
    order = "DESC" if descending else "ASC"
    return db.execute(
        "SELECT value + 0, id FROM sorted WHERE shelf = ? AND what = ? AND result = ?"
        f" ORDER BY value {order}, id {order} LIMIT ?",
        (group.id, what, result, count),
    ).fetchall()
