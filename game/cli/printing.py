"""`gridcade print`: make a PDF booklet of mazes, with their answers."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from game.catalog import GAMES
from game.cli.board import changes_from, report_seed, with_options_of
from game.cli.output import with_progress, write_output
from game.cli.window import given
from game.core.errors import GridcadeError, OptionError, about
from game.core.jobs import Job, part
from game.core.paper import RISING
from game.core.spec import AnySpec
from game.formats import sources
from game.formats.files import is_stream
from game.printing.pages import COUNT, LONGEST_TITLE, PAPERS, PER_PAGE, USUAL_COUNT, Plan
from game.runtime.deal import Deal, choose, deal, random_seed

PRINTED = [spec for spec in GAMES.values() if spec.printing]


@click.command("print")
@click.argument("words", metavar="maze | FILE|CODE...", nargs=-1, required=True)
@partial(with_options_of, PRINTED)
@click.option("--count", metavar="N", type=int, help=COUNT.help)
@click.option("--per-page", type=click.Choice([str(n) for n in PER_PAGE]), default="2")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@click.option("--title", metavar="TEXT", default="", help="At the top of each page.")
@click.option("-o", "--output", metavar="FILE.pdf", type=Path, required=True)
def print_booklet(
    words: tuple[str, ...], per_page: str, paper: str, title: str, output: Path, **options: Any
) -> None:
    """Make a PDF booklet of mazes, with the answers at the back.

    Unless --difficulty says otherwise, it is `rising`: from a small child's maze to an adult's.
    """
    from game.printing import (
        pages,
        pdf,  # ReportLab is slow to import.
    )

    if output.suffix.lower() != ".pdf" and not is_stream(output):
        raise OptionError(f"{output}: the name must end in .pdf")
    if len(title) > LONGEST_TITLE:
        raise OptionError(f"--title may have up to {LONGEST_TITLE} characters")
    plan = Plan(title, int(per_page), paper)
    pages.check_title(plan)
    spec = GAMES.get(words[0].lower()) if len(words) == 1 else None
    if spec:
        count = options.pop("count")
        COUNT.check(count := USUAL_COUNT if count is None else count)
        changes = _changes(spec, options)
        boards = pages.generated(spec, changes, count, plan)
    elif given(options):
        raise OptionError("board options and --count go with `print maze`, not with files or codes")
    else:
        boards = _reading(words, plan)

    def making() -> Job[bytes]:
        laid_out = yield from part(pages.lay_out((yield from part(boards, 0, 0.7)), plan), 0.7, 0.9)
        return (yield from part(pdf.write(laid_out, plan), 0.9, 1))

    write_output(output, with_progress(making()))
    if spec and options["seed"] is None:
        report_seed(changes["seed"])


def _changes(spec: AnySpec, options: dict[str, Any]) -> dict[str, Any]:
    if not spec.printing:
        raise OptionError("only mazes can be printed")
    changes: dict[str, Any] = {"seed": random_seed()} | changes_from(spec, options)
    if changes.get("difficulty") == RISING:
        del changes["difficulty"]
    choose(spec, **changes)  # Refuse wrong options at once.
    if "preset" in changes:
        changes = {**spec.presets[changes.pop("preset")], **changes}
    return changes


def _reading(words: tuple[str, ...], plan: Plan) -> Job[list[Deal]]:
    from game.printing.pages import check_size

    boards = []
    for number, word in enumerate(words, 1):
        with about(word):
            source = yield from part(sources.opening(GAMES, word), 0, 0)
            if isinstance(source, sources.Recipe):
                check_size(source.setup.width, source.setup.height, plan)
                source = yield from part(deal(source.spec, source.setup), 0, 0)
            if not (isinstance(source, Deal) and source.spec.printing):
                raise GridcadeError("only mazes can be printed")
        boards.append(source)
        yield number / len(words)
    return boards
