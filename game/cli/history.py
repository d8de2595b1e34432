"""`gridcade history` and `gridcade export`: list past games, and write one as a replay file."""

import csv
import io
import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from heapq import merge
from operator import attrgetter
from pathlib import Path
from typing import Any

import click

from game.catalog import GAMES
from game.cli.output import complain, json_option, print_json, write_output
from game.core.errors import GridcadeError, OptionError, about
from game.core.words import one_line, precise_time
from game.formats.replay_file import ENDING, exported
from game.runtime.deal import CUSTOM, without_seed_or_spots
from game.runtime.outcome import board_fields, setup_of
from game.storage.db import database
from game.storage.db import history as stored
from game.storage.db.reading import whole_history
from game.storage.home import home
from game.storage.stats import groups

Listed = tuple[stored.Played, dict[str, Any]]
"""A game, and its options and seed."""
FIRST_COLUMNS = ("id", "ended", "game", "preset", "name", "width", "height", "result", "time_ms")


@contextmanager
def reading_history() -> Iterator[sqlite3.Connection]:
    try:
        with closing(whole_history(home(), complain)) as db:
            yield db
    except (sqlite3.Error, OSError) as error:
        raise GridcadeError(f"{home() / database.NAME}: cannot be read: {error}") from error


HIDDEN_DEFAULTS = (("difficulty", "any"), ("grade", "any"), ("snakes", 2))


@click.command()
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print a table for a spreadsheet.")
def history(as_json: bool, as_csv: bool) -> None:
    """List finished and abandoned games, oldest first."""
    if as_json and as_csv:
        raise OptionError("give --json or --csv, not both")
    with reading_history() as db:
        games = [(played, _board_of(db, played)) for played in _by_date(db)]
    if as_json:
        for played, board in games:
            print_json(played.fields() | board)
    elif as_csv:
        click.echo(_csv(games).encode(), nl=False)
    else:
        click.echo(_table(games) if games else "No games yet.")


def _by_date(db: sqlite3.Connection) -> Iterator[stored.Played]:
    """Every game by date. Games played here keep their order, even if the clock was changed."""
    games, when = list(stored.everything(db, complain)), attrgetter("unix_time")
    imported = sorted((game for game in games if game.credit.program), key=when)
    return merge((game for game in games if not game.credit.program), imported, key=when)


def _board_of(db: sqlite3.Connection, played: stored.Played) -> dict[str, Any]:
    spec = GAMES.get(played.outcome.game)
    setup = spec and stored.setup_played(db, spec, played)
    outcome = played.outcome
    marks = {"known_board": not (outcome.fresh or outcome.tag), "slowed": False}
    if not (spec and setup):
        return {"options": {}, "seed": None, **marks}
    if spec.speed.realtime:
        marks["slowed"] = setup_of(spec, outcome.category) != without_seed_or_spots(spec, setup)
    return board_fields(spec, setup) | marks


def _options_text(board: dict[str, Any]) -> str:
    """A board's options and seed as text, without those that are off or in `HIDDEN_DEFAULTS`."""
    values = board["options"] | {"seed": board["seed"]}
    shown = {name: value for name, value in values.items() if value or (name, value) == ("seed", 0)}
    shown = {name: value for name, value in shown.items() if (name, value) not in HIDDEN_DEFAULTS}
    shown |= {
        n: ("," if isinstance(v[0], int) else "+").join(map(str, v))
        for n, v in shown.items()
        if isinstance(v, tuple)
    }
    return one_line(", ".join(name if v is True else f"{name} {v}" for name, v in shown.items()))


def _csv(games: Sequence[Listed]) -> str:
    rows = [
        played.fields() | board | {"options": json.dumps(board["options"])}
        for played, board in games
    ]
    columns = dict.fromkeys([*FIRST_COLUMNS, "assisted", *(name for row in rows for name in row)])
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow(row | {name: write(row[name]) for name, write in WRITTEN.items()})
    return text.getvalue()


def _as_text(name: str) -> str:
    """Make a name safe for CSV: with no apostrophe, a spreadsheet runs `=1+1` and rounds `007`."""
    name = one_line(name)
    return name if not name or name[0].isalpha() else f"'{name}"


WRITTEN: dict[str, Callable[[Any], object]] = {
    "name": _as_text,
    "program": _as_text,
    "assisted": int,
    "player": lambda name: _as_text(name or ""),
    "imported": int,
    "mine": int,
    "known_board": int,
    "slowed": int,
    "date_guessed": int,
}


def _player(credit: stored.Credit) -> str:
    if not credit.program:
        return "you"
    return one_line(f"{credit.player}{' (you)' * credit.mine}, from {credit.program}")


def _board_name(played: stored.Played, board: dict[str, Any]) -> str:
    """The Board column's text. A custom board goes by its game's mode, if it has one."""
    outcome = played.outcome
    kind = board["options"].get("mode", CUSTOM) if outcome.preset == CUSTOM else outcome.preset
    if kind != outcome.preset and kind in GAMES[outcome.game].presets:  # Reads as a preset.
        kind = CUSTOM
    return one_line(groups.board_name(outcome)) or f"{kind} {outcome.width}x{outcome.height}"


def _table(games: Sequence[Listed]) -> str:
    rows = [["ID", "Ended", "Game", "Board", "Result", "Time", "Player", "Figures", "Options"]]
    for played, board in games:
        outcome = played.outcome
        rows.append(
            [
                str(played.id),
                played.when,
                outcome.game,
                _board_name(played, board),
                outcome.result
                + (" (assisted)" if outcome.assisted else "")
                + " (slowed)" * board["slowed"]
                + " (known board)" * board["known_board"],
                precise_time(outcome.time_ms),
                _player(played.credit),
                ", ".join(f"{name} {value}" for name, value in outcome.figures.items()),
                _options_text(board),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


@click.command()
@click.argument("number", metavar="ID", type=int)
@click.option("-o", "--output", metavar="FILE", type=Path, required=True, help="The file to write.")
def export(number: int, output: Path) -> None:
    """Write a game from the history as a replay file."""
    with reading_history() as db:
        recording = stored.replay(db, GAMES, number)
    ending = output.suffix.lower()
    is_foreign = any(ending in spec.replays.endings for spec in GAMES.values())
    if is_foreign and ending not in recording.deal.spec.replays.writers:
        raise OptionError(
            f"{ending} is another program's format, and this game cannot be written in it; use "
            + " or ".join((*recording.deal.spec.replays.writers, ENDING))
        )
    with about(f"game {number} cannot be exported"):
        content = exported(recording, ending, number)
    write_output(output, content)
