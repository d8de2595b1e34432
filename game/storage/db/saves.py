"""Unfinished games. A save grows by the commands added since the last one."""

import secrets
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

import msgspec

from components.commands import Entry
from game.core.errors import GridcadeError
from game.core.spec import AnySpec
from game.core.values import decode
from game.core.words import _
from game.runtime.recording import (
    Recording,
    decode_deal,
    decode_entries,
    encode_deal,
    encode_entries,
)
from game.runtime.timeline import Ghost
from game.runtime.track import Track
from game.storage.db.database import writing


@dataclass
class Slot:
    """What this copy of the program last knew of its save.

    Every write gives the save a new stamp. A copy that no longer finds its stamp knows that another
    has resumed the game, and writes a save of its own, so that neither loses anything.
    """

    stamp: int = 0
    entries: int = 0
    points: int = 0


@dataclass(frozen=True)
class Save:
    slot: Slot
    recording: Recording
    checkpoint: bytes | None = None
    ghost: Ghost | None = None


def write(db: Connection, save: Save) -> None:
    recording, stamp, written = save.recording, secrets.randbits(62) + 1, save.slot.entries
    state = (stamp, time.time(), recording.ticks, recording.ms)
    parts, points = [("checkpoint", 0, save.checkpoint)], save.slot.points
    with writing(db):
        found = db.execute("SELECT id FROM saves WHERE stamp = ?", (save.slot.stamp,)).fetchone()
        if found:
            number = found[0]
            db.execute(
                "UPDATE saves SET stamp = ?, saved = ?, ticks = ?, ms = ? WHERE id = ?",
                (*state, number),
            )
        else:
            number = db.execute(
                "INSERT INTO saves (stamp, saved, ticks, ms, game, tag) VALUES (?, ?, ?, ?, ?, ?)",
                (*state, recording.deal.spec.name, recording.deal.tag),
            ).lastrowid
            written = points = 0
            parts.append(("deal", 0, encode_deal(recording.deal)))
            parts.append(("ghost", 0, msgspec.json.encode(save.ghost)))
        if new := recording.entries[written:]:
            parts.append(("commands", written, encode_entries(new)))
        if moved := recording.track.part(points):
            parts.append(("pointer", points, moved.encode()))
        db.executemany(
            "INSERT OR REPLACE INTO save_parts VALUES (?, ?, ?, ?)",
            [(number, *part) for part in parts if part[2]],
        )
    save.slot.stamp, save.slot.entries = stamp, len(recording.entries)
    save.slot.points = len(recording.track)


def latest(db: Connection, game: str, passing_over: Collection[int] = ()) -> tuple[int, str] | None:
    """The id and the tag of the game's newest save."""
    query = "SELECT id, tag FROM saves WHERE game = ? ORDER BY saved DESC"
    rows = db.execute(query, (game,)).fetchall()
    return next(((number, str(tag)) for number, tag in rows if number not in passing_over), None)


def with_tag(db: Connection, game: str, tag: str) -> int | None:
    """The id of the newest save of one level."""
    query = "SELECT id FROM saves WHERE game = ? AND tag = ? ORDER BY saved DESC"
    return next((int(number) for (number,) in db.execute(query, (game, tag))), None)


def fetch(db: Connection, number: int) -> list[Any]:
    return db.execute(
        "SELECT kind, content, stamp, ticks, ms, number FROM saves JOIN save_parts ON save = id"
        " WHERE id = ? ORDER BY kind, number",
        (number,),
    ).fetchall()


def parse(games: Mapping[str, AnySpec], rows: list[Any]) -> Save:
    missing = GridcadeError(_("damaged: a part of it is missing"))
    if not rows:
        raise missing
    parts, (stamp, ticks, ms) = {row[0]: row[1] for row in rows}, rows[0][2:5]
    deal = decode_deal(games, parts.get("deal", b""))
    entries: list[Entry] = []
    track = Track()
    for kind, content, *_state, first in rows:
        if kind == "commands":
            if first != len(entries):
                raise missing
            entries += decode_entries(deal.spec, content)
        elif kind == "pointer":
            with suppress(GridcadeError):  # The game can go on without it.
                moved = Track.decode(content)
                track = Track(moved.unit, track.values + moved.values)
    ghost = decode(parts.get("ghost", b"null"), Ghost | None)
    recording = Recording(deal, entries, ticks, ms, track)
    return Save(Slot(stamp, len(entries), len(track)), recording, parts.get("checkpoint"), ghost)


def set_aside(db: Connection, number: int) -> None:
    """Keep a save that cannot be opened, but under a name that no game looks for."""
    db.execute("UPDATE saves SET game = 'damaged ' || game WHERE id = ?", (number,))


def delete(db: Connection, slot: Slot) -> None:
    db.execute("DELETE FROM saves WHERE stamp = ?", (slot.stamp,))


def choose(db: Connection, game: str, setup: str) -> None:
    """Remember the board options that were played last."""
    db.execute("INSERT OR REPLACE INTO choices VALUES (?, ?)", (game, setup))


def chosen(db: Connection, game: str) -> str | None:
    found = db.execute("SELECT setup FROM choices WHERE game = ?", (game,)).fetchone()
    return str(found[0]) if found else None
