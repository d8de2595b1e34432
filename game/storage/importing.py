"""Bringing a collection of replays into the history."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.values import replace
from game.core.words import _, in_a_row, ngettext
from game.formats import foreign
from game.runtime import cores
from game.runtime.outcome import Outcome
from game.storage import collection
from game.storage.collection import FoundReplay
from game.storage.db import history, records
from game.storage.db.database import writing
from game.storage.stats import players

BATCH = 16
"""How many files a worker process reads at a time, and so the most games in one transaction."""

Writer = Callable[[Callable[[Connection], int]], Job[int | None]]
"""Runs some work on the database, as a job whose result is None if the work failed."""


@dataclass
class ImportReport:
    found: int = 0
    added: int = 0
    known: int = 0
    refused: int = 0
    strangers: set[str] = field(default_factory=set)
    """The players who had no game in the history before."""

    @property
    def left(self) -> str:
        """The message for an import that was stopped, saying how many files remain."""
        count = max(0, self.found - self.added - self.known - self.refused)
        text = _("Stopped, with {count} to go. Import them again to carry on.")
        return text.format(count=f"{count:,}")

    def __str__(self) -> str:
        added = ngettext("{count} game imported.", "{count} games imported.", self.added)
        known = ngettext("{count} was already there.", "{count} were already there.", self.known)
        refused = ngettext("{count} could not be read.", "{count} could not be read.", self.refused)
        rest = ((known, self.known), (refused, self.refused))
        parts = ((added, self.added), *(part for part in rest if part[1]))
        return in_a_row(*(text.format(count=f"{count:,}") for text, count in parts))


def importing(
    paths: Sequence[Path], report: ImportReport, write: Writer, complain: Callable[[str], object]
) -> Job[ImportReport]:
    """Import replays. Safe to stop at any moment: each batch is stored whole or not at all."""

    unnamed = players.unnamed(paths)

    def take(found: Sequence[FoundReplay | GridcadeError]) -> Job[None]:
        games = [game for game in found if isinstance(game, FoundReplay)]
        for error in (error for error in found if isinstance(error, GridcadeError)):
            report.refused += 1
            complain(str(error))
        if not games:
            return
        added = yield from write(partial(add, games=games, unnamed=unnamed, report=report))
        if added is None:
            raise GridcadeError(_("The history cannot be written to just now."))
        report.added, report.known = report.added + added, report.known + len(games) - added

    files: list[Path] = []
    for file in collection.files_in(paths):
        if isinstance(file, Path):
            files.append(file)
        elif file:
            yield from take([file])
        report.found = len(files)
        yield 0
    batches = deque(files[start : start + BATCH] for start in range(0, len(files), BATCH))
    if not batches:
        return report
    jobs, total = min(cores.core_count(), len(batches)), len(batches)
    with cores.pool(jobs) as pool:
        sent = deque(
            pool.apply_async(collection.read_batch, [b]) for b in _taken(batches, 2 * jobs)
        )
        while sent:
            sent[0].wait(0.004)
            done = 1 - (len(batches) + len(sent)) / total
            if sent[0].ready():
                sent += (pool.apply_async(collection.read_batch, [b]) for b in _taken(batches, 1))
                # Only this process can say why a file was refused in the player's language.
                found = [
                    collection.tried(f) if isinstance(f, Path) else f for f in sent.popleft().get()
                ]
                yield from (done for _waiting in take(found))
            yield done
    return report


def _taken(batches: deque[list[Path]], most: int) -> list[list[Path]]:
    """Pop up to `most` batches. Few are under way at once, so memory use stays bounded."""
    return [batches.popleft() for _batch in range(min(most, len(batches)))]


def add(db: Connection, games: Sequence[FoundReplay], unnamed: str, report: ImportReport) -> int:
    """Store the new games and return their count. `unnamed` is the player where none is named."""
    added = 0
    with writing(db):
        for game in games:
            if not _is_in(db, game.outcome):
                _insert(db, game, game.credit.player or unnamed, report)
                added += 1
    return added


def _insert(db: Connection, game: FoundReplay, player: str, report: ImportReport) -> None:
    if (mine := players.is_me(db, player)) is None:
        report.strangers.add(player)
    credit = replace(game.credit, player=player, mine=bool(mine))
    outcome = game.outcome
    outcome = replace(outcome, fresh=outcome.fresh and not history.has_board(db, outcome.board))
    number = history.insert(db, outcome, game.replay, game.ended, credit)
    if mine:
        records.count(db, GAMES[outcome.game], outcome, number)


def _is_in(db: Connection, outcome: Outcome) -> bool:
    """Whether a game is stored. Ours may match on another board: other formats lose its start."""
    figures = json.dumps(outcome.figures)[:-1]  # A level stores one more figure, for its stars.

    def has(condition: str, value: str) -> bool:
        query = f"SELECT figures FROM games WHERE time_ms = ? AND result = ? AND {condition}"
        rows = db.execute(query, (outcome.time_ms, outcome.result, value))
        return any(str(found).startswith((f"{figures}}}", f"{figures},")) for (found,) in rows)

    is_ours = foreign.program_of(outcome.tag) == foreign.OURS
    own = "game = ? AND tag NOT GLOB 'imported *'"
    return has("board = ?", outcome.board) or (is_ours and has(own, outcome.game))
