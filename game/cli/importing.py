"""`gridcade import`: add replays to the history, say whose they are, or remove them."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import click

from game.cli.history import reading_history
from game.cli.output import complain, with_progress
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import Job
from game.core.words import one_line
from game.storage import importing
from game.storage.db import database
from game.storage.home import home
from game.storage.stats import players

MOST_NAMES = 20


@click.command("import")
@click.argument("paths", metavar="PATH...", nargs=-1, type=Path)
@click.option("--remove", metavar="PROGRAM|all", help="Take imported games out again.")
@click.option("--me", metavar="NAME", multiple=True, help="Count this player's games as your own.")
@click.option("--not-me", metavar="NAME", multiple=True, help="Stop counting them.")
def import_replays(
    paths: tuple[Path, ...], remove: str | None, me: tuple[str, ...], not_me: tuple[str, ...]
) -> int:
    """Bring replays, and folders of them, into the history. Ctrl+C stops it safely."""
    if bool(paths or me or not_me) == (remove is not None):
        raise OptionError("give files or folders to import, --me or --not-me; or else --remove")
    with reading_history():  # Opening the history mends it, if it is damaged.
        pass
    try:
        home().mkdir(parents=True, exist_ok=True)
        with closing(database.connect_to_ours(home())) as db:
            if remove is not None:
                return _remove(db, remove)
            status = _import(db, paths, says_whose=not me) if paths else 0
            _claim(db, dict.fromkeys(me, True) | dict.fromkeys(not_me, False))
            return status
    except (sqlite3.Error, OSError) as error:
        raise GridcadeError(f"{home() / database.NAME}: cannot be written: {error}") from error


def _import(db: sqlite3.Connection, paths: tuple[Path, ...], says_whose: bool) -> int:
    def write(work: Callable[[sqlite3.Connection], int]) -> Job[int]:
        yield 0
        return work(db)

    report = importing.ImportReport()
    try:
        with closing(importing.importing(paths, report, write, complain)) as job:
            with_progress(job)
    except BaseException:
        click.echo(f"{report} {report.left}")
        raise
    click.echo(str(report))
    if report.strangers and says_whose:
        advice = "If one is you, run: gridcade import --me NAME"
        click.echo(f"New players: {_listed(sorted(report.strangers))}. {advice}", err=True)
    if not (report.found or report.refused):
        raise GridcadeError(f"{', '.join(map(str, paths))}: no replays were found")
    return GridcadeError.exit_status if report.refused else 0


def _listed(names: Sequence[str]) -> str:
    return ", ".join([*map(repr, names[:MOST_NAMES]), *["…"] * (len(names) > MOST_NAMES)])


def _claim(db: sqlite3.Connection, wanted: Mapping[str, bool]) -> None:
    """Apply `--me` and `--not-me`. Capitals matter only where two names differ by nothing else."""
    known = players.everyone(db)
    for name, mine in wanted.items():
        alike = [player for player in known if player.name.casefold() == name.strip().casefold()]
        if not alike:
            there = (
                f"the players are {_listed([p.name for p in known])}" if known else "there are none"
            )
            raise OptionError(f"no imported game was played by {name!r}; {there}")
        for player in [player for player in alike if player.name == name] or alike:
            players.set_me(db, player.name, mine)
            whose = "count" if mine else "do not count"
            click.echo(f"The games of {player.name} ({player.games:,}) {whose} as yours.")


def _remove(db: sqlite3.Connection, wanted: str) -> int:
    """Remove the games imported from a program, or from all. One word of its name is enough."""
    known, name = players.programs(db), wanted.casefold()
    chosen = [program for program in known if name in ("all", program.casefold())]
    near = [program for program in known if name in program.casefold().split()]
    if not chosen and len(near) != 1 and name != "all":
        there = f"there are games from {one_line(', '.join(known))}" if known else "there are none"
        raise OptionError(f"{wanted!r} is not one program that games were imported from; {there}")
    click.echo(f"Games removed: {players.remove(db, 'program', chosen or near):,}.")
    return 0
