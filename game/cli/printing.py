"""`gridcade print`: make a PDF booklet of mazes, with their answers."""

import os
import re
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
from game.core.paper import MIXED, OLDEST, RISING, YOUNGEST, Order
from game.core.spec import AnySpec
from game.formats import sources
from game.formats.files import decode_text, is_stream, read_bytes
from game.printing.names import names_in
from game.printing.plan import (
    APART,
    AT_THE_BACK,
    COUNT,
    LEFT_OUT,
    LONGEST_TITLE,
    PAPERS,
    PER_PAGE,
    USUAL_COUNT,
    Plan,
)
from game.runtime.deal import Deal, choose, deal, random_seed

PRINTED = [spec for spec in GAMES.values() if spec.printing]


@click.command("print")
@click.argument("words", metavar="maze | FILE|CODE...", nargs=-1, required=True)
@partial(with_options_of, PRINTED)
@click.option("--count", metavar="N", type=int, help=COUNT.help)
@click.option("--ages", metavar="A-B", help="The ages that the first maze and the last are for.")
@click.option(
    "--names", metavar="FILE", type=Path, help="A maze of each name in a list, one a line."
)
@click.option("--per-page", type=click.Choice([str(n) for n in PER_PAGE]), help="2; or 1 of names.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@click.option("--title", metavar="TEXT", default="", help="At the top of each page.")
@click.option("--answers", metavar="back|none|FILE.pdf", default="back", help="Where they go.")
@click.option("--name-line", is_flag=True, help="Lines for a name and a date on each page.")
@click.option("--no-codes", is_flag=True, help="Leave out each maze's code.")
@click.option("--no-labels", is_flag=True, help="Leave out the words for difficulty.")
@click.option("-o", "--output", metavar="FILE.pdf", type=Path, required=True)
def print_booklet(words: tuple[str, ...], output: Path, answers: str, **options: Any) -> None:
    """Make a PDF booklet of mazes, with the answers at the back.

    Unless --difficulty says otherwise, it is `rising`: from a small child's maze to an adult's.
    Here --grid and --outline also take `mixed`.
    """
    from game.printing import pages, pdf  # ReportLab is slow to import.

    plan = _plan(answers, options)
    paths = [output, *[Path(answers)] * (plan.answers == APART)]
    if output.suffix.lower() != ".pdf" and not is_stream(output):
        raise OptionError(f"{output}: the name must end in .pdf")
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise OptionError("--answers and -o name the same file")
    pages.check_title(plan)
    spec = GAMES.get(words[0].lower()) if len(words) == 1 else None
    if spec:
        boards = pages.generated(spec, order := _order(spec, options), plan)
    elif given(options):
        raise OptionError("board options and --count go with `print maze`, not with files or codes")
    else:
        boards = _reading(words, pages.for_count(plan, len(words)))

    def making() -> Job[list[bytes]]:
        laid_out = yield from part(pages.lay_out((yield from part(boards, 0, 0.7)), plan), 0.7, 0.9)
        files = []
        for whole in filter(None, laid_out):
            files.append((yield from part(pdf.write(whole, plan), 0.9, 1)))
        return files

    for path, content in zip(paths, with_progress(making()), strict=True):
        write_output(path, content)
    if spec and options["seed"] is None:
        report_seed(order.options["seed"])


def _plan(answers: str, options: dict[str, Any]) -> Plan:
    """Take the page options out of `options`."""
    if len(title := options.pop("title")) > LONGEST_TITLE:
        raise OptionError(f"--title may have up to {LONGEST_TITLE} characters")
    place = {"back": AT_THE_BACK, "none": LEFT_OUT}.get(answers.lower(), APART)
    if place == APART and not answers.lower().endswith(".pdf"):
        raise OptionError(
            f"--answers takes back, none or a name that ends in .pdf, not {answers!r}"
        )
    return Plan(
        title,
        int(options.pop("per_page") or (1 if options["names"] else 2)),
        options.pop("paper"),
        place,
        name_line=options.pop("name_line"),
        codes=not options.pop("no_codes"),
        labels=not options.pop("no_labels"),
    )


def _order(spec: AnySpec, options: dict[str, Any]) -> Order:
    if not spec.printing:
        raise OptionError("only mazes can be printed")
    asked = given(options)
    for flag, others in (
        ("ages", "difficulty size preset"),
        ("names", "count word outline puzzle"),
    ):
        for other in others.split() if flag in asked else ():
            if asked.get(other, RISING) != RISING:
                raise OptionError(f"--{flag} does not go with --{other}")
    count, ages, path = (asked.pop(name, None) for name in ("count", "ages", "names"))
    COUNT.check(count := USUAL_COUNT if count is None else count)
    mixed = {name: MIXED for name in ("grid", "outline") if asked.get(name, "").lower() == MIXED}
    changes: dict[str, Any] = {"seed": random_seed()} | changes_from(
        spec, asked | dict.fromkeys(mixed)
    )
    if changes.get("difficulty") == RISING:
        del changes["difficulty"]
    choose(spec, **changes)  # Refuse wrong options at once.
    if "preset" in changes:
        changes = {**spec.presets[changes.pop("preset")], **changes}
    names = _names(path) if path else ()
    return Order(changes | mixed, len(names) or count, None if ages is None else _ages(ages), names)


def _ages(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})(?:\s*(?:[-\u2013]|to)\s*(\d{1,3}))?\s*", text)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not YOUNGEST <= first <= last <= OLDEST:
        message = f"--ages takes ages from {YOUNGEST} to {OLDEST}, the younger first, such as 5-8"
        raise OptionError(f"{message}; not {text!r}")
    return first, last


def _names(path: Path) -> list[str]:
    with about(path):
        if not (names := names_in(decode_text(read_bytes(path)))):
            raise GridcadeError("it has no names")
    return names


def _reading(words: tuple[str, ...], plan: Plan) -> Job[list[Deal]]:
    from game.printing.pages import check_size

    boards = []
    for number, word in enumerate(words, 1):
        with about(word):
            source = yield from part(sources.read_playable_job(GAMES, word), 0, 0)
            if isinstance(source, sources.Recipe):
                check_size(source.setup.width, source.setup.height, plan)
                source = yield from part(deal(source.spec, source.setup), 0, 0)
            if not (isinstance(source, Deal) and source.spec.printing):
                raise GridcadeError("only mazes can be printed")
        boards.append(source)
        yield number / len(words)
    return boards
