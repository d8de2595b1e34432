"""`gridcade generate`: make boards, and print them or write them to files."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from game.cli.board import board_options, report_seed, setup_from
from game.cli.output import with_progress, write_output
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.layout import Layout
from game.core.options import Number
from game.core.spec import AnySpec
from game.formats.files import is_stream
from game.runtime.deal import SEED, deal, random_seed

COUNT = Number("count", "Count", "How many boards; each takes the next seed.", 1, 1_000_000)


@click.command()
@board_options
@click.option("--count", metavar="N", type=int, help=COUNT.help)
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    type=Path,
    help="A file, whose ending picks the format. With --count, a folder or a picture's name.",
)
@click.option("--format", "kind", metavar="ENDING", help="Such as png, for the files of --count.")
@click.option("--solution", is_flag=True, help="Draw the solution in a picture.")
def generate(
    spec: AnySpec,
    count: int | None,
    output: Path | None,
    kind: str | None,
    solution: bool,
    **options: Any,
) -> None:
    """Make a board and print it as text, or write it to a file."""
    if count is not None:
        COUNT.check(count)
    is_picked = options["seed"] is None
    options["seed"] = random_seed() if is_picked else options["seed"]
    setup = setup_from(spec, options)  # Refuse wrong options before anything is written.
    better = spec.unseeded(setup) if is_picked else setup
    added = [o for o in spec.options if getattr(better, o.name) != getattr(setup, o.name)]
    options |= {option.name: getattr(better, option.name) for option in added}
    ending = _ending(spec, output, kind, count)
    writers = spec.files.solution_writers if solution else spec.writers
    if solution and (ending not in writers or output is None):
        endings = " or ".join(writers) or "a picture, which this game cannot write"
        raise OptionError(f"--solution needs -o with {endings}")
    if (write := writers.get(ending)) is None:
        wrong = "--format must be" if kind else f"{output}: the name must end in"
        raise OptionError(f"{wrong} one of {', '.join(writers)} for {spec.title}")
    layouts = _layouts(spec, options, count or 1)
    if is_picked:
        layouts = _telling_the_seed(layouts, options["seed"], [option.flag for option in added])
    if output is None:
        for number, layout in enumerate(layouts):
            click.echo((b"\n" if number else b"") + write(layout), nl=False)
    elif count is None:
        for layout in layouts:
            write_output(output, write(layout))
    else:
        first = output if _names_a_picture(output) else output / spec.name
        hidden = not sys.stderr.isatty()
        with click.progressbar(layouts, count, file=sys.stderr, hidden=hidden) as shown:
            for number, layout in enumerate(shown, 1):
                name = f"{first.stem}-{number:0{len(str(count))}}{ending}"
                write_output(first.with_name(name), write(layout))


def _ending(spec: AnySpec, output: Path | None, kind: str | None, count: int | None) -> str:
    if kind and output is None:
        raise OptionError("--format needs -o")
    if kind:
        ending = "." + kind.lower().lstrip(".")
        named = output.suffix.lower() if output and count is None else ""
        if named in spec.writers and named != ending:
            raise OptionError(f"{output}: the name does not fit --format {kind}")
        return ending
    if output is None or (count is not None and not _names_a_picture(output)):
        return ".txt"
    return output.suffix.lower() or (".txt" if is_stream(output) else "")


def _names_a_picture(output: Path) -> bool:
    return output.suffix.lower() in (".png", ".svg") and not os.path.isdir(output)  # noqa: PTH112


def _telling_the_seed(layouts: Iterator[Layout], seed: int, flags: list[str]) -> Iterator[Layout]:
    """Yield the layouts, printing the seed after the first, as the rest may never be asked for."""
    yield next(layouts)
    report_seed(seed, *flags)
    yield from layouts


def _layouts(spec: AnySpec, options: dict[str, Any], count: int) -> Iterator[Layout]:
    for number in range(count):
        seed = (options["seed"] + number) % (SEED.high + 1)
        yield (complete if count > 1 else with_progress)(
            deal(spec, setup_from(spec, options | {"seed": seed}))
        ).layout
