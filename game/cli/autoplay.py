"""`gridcade autoplay`: let the autopilot play games with no window, and print the results."""

import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import click

from components.common import Result
from game.catalog import GAMES
from game.cli.board import board_options, setup_from
from game.cli.output import json_option, print_fields, print_json
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.options import Number, Setup
from game.core.spec import AnySpec
from game.core.values import replace
from game.runtime import cores
from game.runtime.deal import SEED, deal, random_seed
from game.runtime.pilot import autoplay_game

COUNT = Number("games", "Games", "How many games; each takes the next seed.", 1, 10_000_000)
JOBS = Number(
    "jobs", "Jobs", "How many at once. By default, one for each core.", 1, cores.MOST_JOBS
)


class GameEnd(NamedTuple):
    result: Result
    steps: int
    score: int | None


@click.command()
@board_options
@click.option("--games", metavar="N", type=int, default=1, help=COUNT.help)
@click.option("--jobs", metavar="N", type=int, help=JOBS.help)
@json_option
def autoplay(spec: AnySpec, games: int, jobs: int | None, as_json: bool, **options: Any) -> None:
    """Let the autopilot play, with no window, and print how it did."""
    if spec.aids.autopilot is None:
        raise OptionError(f"{spec.title} has no autopilot")
    # The seed is kept back so that it marks no start cell: the autopilot picks its own.
    first = random_seed() if (seed := options.pop("seed")) is None else seed
    jobs = cores.core_count() if jobs is None else jobs
    for option, value in ((SEED, first), (COUNT, games), (JOBS, jobs)):
        option.check(value)
    endings = play_many(spec, setup_from(spec, options), range(first, first + games), jobs)
    with click.progressbar(endings, games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        ended = list(bar)
    won = [ending.steps for ending in ended if ending.result is Result.WON]
    fields: dict[str, Any] = {
        "game": spec.name,
        "games": games,
        "won": len(won),
        "lost": games - len(won),
    }
    mean = round(sum(won) / len(won), 2) if won else None
    fields["mean_steps"] = mean
    if scores := [ending.score for ending in ended if ending.score is not None]:
        fields["mean_score"] = round(sum(scores) / len(scores), 2)
    (print_json if as_json else print_fields)(fields | {"seed": first})


def play_many(spec: AnySpec, setup: Setup, seeds: range, jobs: int) -> Iterator[GameEnd]:
    """Each game's ending, in no particular order."""
    play = partial(_play, spec.name, setup)
    if min(jobs, len(seeds)) == 1:
        yield from map(play, seeds)
        return
    with cores.pool(min(jobs, len(seeds))) as pool:
        yield from pool.imap_unordered(play, seeds, 1 + min(len(seeds) // 500, 15))


def _play(game: str, setup: Setup, seed: int) -> GameEnd:
    spec = GAMES[game]
    assert spec.aids.autopilot
    dealt = complete(deal(spec, replace(setup, seed=seed % (SEED.high + 1))))
    # An autopilot that goes round in circles has lost; no winning game takes this long.
    most = 1000 + (setup.width * setup.height) ** 2
    with closing(complete(autoplay_game(spec.aids.autopilot, dealt, most))) as simulation:
        return GameEnd(simulation.result, spec.aids.autopilot.steps(), spec.figures().get("score"))
