"""`gridcade generate`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from game.cli.board import board_options, setup_from
from game.cli.output import with_progress, write_output
from game.core.deal import SEED, deal, random_seed
from game.core.errors import OptionError
from game.core.files import is_stream
from game.core.jobs import complete
from game.core.layout import Layout
from game.core.options import Number
from game.core.spec import AnySpec

COUNT = Number("count", "Count", "How many boards; each takes the next seed.", 1, 1_000_000)


@click.command()
@board_options
@click.option("--count", metavar="N", type=int, help=COUNT.help)
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    type=Path,
    help="A file, whose ending picks the format. With --count, a folder.",
)
@click.option("--solution", is_flag=True, help="Draw the solution in a picture.")
def generate(
    spec: AnySpec, count: int | None, output: Path | None, solution: bool, **options: Any
) -> None:
    """Make a board and print it as text, or write it to a file."""
    if count is not None:
        COUNT.check(count)
    if options["seed"] is None:
        options["seed"] = random_seed()
    setup_from(spec, options)  # Refuse wrong options before anything is written.
    layouts = _layouts(spec, options, count or 1)
    write_text = spec.writers[".txt"]
    writers = spec.solution_writers if solution else spec.writers
    if solution and (not writers or output is None or count is not None):
        endings = " or ".join(writers) or "a picture, which this game cannot write"
        raise OptionError(f"--solution needs -o with {endings}, and no --count")
    if output is None:
        for number, layout in enumerate(layouts):
            click.echo((b"\n" if number else b"") + write_text(layout), nl=False)
    elif count is None:
        ending = output.suffix.lower() or (".txt" if is_stream(output) else "")
        if (write := writers.get(ending)) is None:
            endings = ", ".join(writers)
            raise OptionError(f"{output}: the name must end in one of {endings} for {spec.title}")
        write_output(output, write(next(layouts)))
    else:
        with click.progressbar(
            layouts, count, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as shown:
            for number, layout in enumerate(shown, 1):
                write_output(
                    output / f"{spec.name}-{number:0{len(str(count))}}.txt", write_text(layout)
                )


def _layouts(spec: AnySpec, options: dict[str, Any], count: int) -> Iterator[Layout]:
    for number in range(count):
        seed = (options["seed"] + number) % (SEED.high + 1)
        yield (complete if count > 1 else with_progress)(
            deal(spec, setup_from(spec, options | {"seed": seed}))
        ).layout
