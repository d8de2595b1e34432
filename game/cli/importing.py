"""`gridcade import`."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from game.cli.history import reading_history
from game.cli.output import complain, with_progress
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import Job
from game.core.words import one_line
from game.storage import database, importing
from game.storage.home import home


@click.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, type=Path)
@click.option("--remove", metavar="PROGRAM|all", help="Take imported games out again.")
def import_replays(paths: tuple[Path, ...], remove: str | None) -> int:
    """Bring replays, and folders of them, into the history. Ctrl+C stops it safely."""
    if bool(paths) == (remove is not None):
        raise OptionError("give files or folders to import, or else --remove")
    with reading_history():  # This mends it, if it is damaged.
        pass
    try:
        home().mkdir(parents=True, exist_ok=True)
        with closing(database.connect_to_ours(home())) as db:
            return _import(db, paths) if remove is None else _remove(db, remove)
    except (sqlite3.Error, OSError) as error:
        raise GridcadeError(f"{home() / database.NAME}: cannot be written: {error}") from error


def _import(db: sqlite3.Connection, paths: tuple[Path, ...]) -> int:
    def write(work: Callable[[sqlite3.Connection], int]) -> Job[int]:
        yield 0
        return work(db)

    tally = importing.Tally()
    try:
        with closing(importing.importing(paths, tally, write, complain)) as job:
            with_progress(job)
    except BaseException:
        click.echo(f"{tally} {tally.left}")
        raise
    click.echo(str(tally))
    if not (tally.found or tally.refused):
        raise GridcadeError(f"{', '.join(map(str, paths))}: no replays were found")
    return GridcadeError.exit_status if tally.refused else 0


def _remove(db: sqlite3.Connection, wanted: str) -> int:
    """A word of a program's name will do."""
    known, name = importing.programs(db), wanted.casefold()
    chosen = [program for program in known if name in ("all", program.casefold())]
    near = [program for program in known if name in program.casefold().split()]
    if not chosen and len(near) != 1 and name != "all":
        there = f"there are games from {one_line(', '.join(known))}" if known else "there are none"
        raise OptionError(f"{wanted!r} is not one program that games were imported from; {there}")
    click.echo(f"Games removed: {importing.remove(db, chosen or near):,}.")
    return 0
