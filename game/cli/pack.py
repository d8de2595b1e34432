"""`gridcade pack`. Its imports wait until they are needed, since Pillow is slow to load."""

import click

from game.catalog import GAMES
from game.cli.output import with_progress
from game.core.errors import GridcadeError, OptionError
from game.core.words import one_line
from game.formats import sources
from game.packs import finding
from game.runtime.deal import Deal


@click.group(invoke_without_command=True)
@click.pass_context
def pack(context: click.Context) -> None:
    """List, make and check asset packs."""
    if context.invoked_subcommand is None:
        raise OptionError(
            "pack needs one of: list, new NAME, add NAME ASSET, translate NAME LANG, check PATH"
        )


@pack.command("list")
def list_packs() -> None:
    """Show the packs that are installed."""
    from game.packs.pack import Pack

    packs = finding.installed()
    for name, path in packs.items():
        try:
            values = Pack(path, unread=True).layers[0].manifest.values
            about = " by ".join(filter(None, (values.get("name", name), values.get("author"))))
        except GridcadeError as error:
            about = f"cannot be used: {error}"
        place = "shipped" if finding.is_shipped(path) else path
        click.echo(one_line(f"{name:{max(map(len, packs))}}  {about}  ({place})"))


@pack.command()
@click.argument("name")
def new(name: str) -> None:
    """Start a pack, with a few pictures to change and an example level."""
    from game.packs import managing

    click.echo(managing.new(name))


@pack.command()
@click.argument("path", metavar="PATH|NAME")
@click.argument("names", metavar="ASSET...", nargs=-1, required=True)
def add(path: str, names: tuple[str, ...]) -> None:
    """Copy pictures or sounds into a pack, to change: maze/wall, sounds/eat, or all of mines."""
    from game.packs import managing

    for file in managing.add(finding.find(path), names):
        click.echo(file)


@pack.command()
@click.argument("path", metavar="PATH|NAME")
@click.argument("language", metavar="LANG")
def translate(path: str, language: str) -> None:
    """Write the template for a translation into a pack, or bring its file up to date."""
    from game.packs import managing

    click.echo(managing.add_translation(finding.find(path), language))


@pack.command()
@click.argument("path", metavar="PATH|NAME")
def check(path: str) -> int:
    """Report each problem in a pack. Exits 1 if a file cannot be used."""
    from game.packs.layer import Problem, may_be_a_note
    from game.packs.pack import Pack

    loaded = with_progress(Pack(finding.find(path), unread=True).reading())
    if finding.is_shipped(loaded.path):
        loaded.layers[0].check()
    problems = loaded.problems
    if loaded.path.is_dir() and not loaded.layers[0].files:
        problems.append(Problem(str(loaded.path), "it holds no files", unusable=False))
    for place, file in loaded.levels():
        try:
            level = sources.playable(sources.from_bytes(GAMES, file.read(), file.name))
            notes = level.notes if isinstance(level, Deal) else ()
            problems += (Problem(place, note, unusable=False) for note in notes)
        except GridcadeError as error:
            if not may_be_a_note(file.name):
                problems.append(Problem(place, str(error)))
    for problem in problems:
        click.echo(one_line(f"{'error' if problem.unusable else 'warning'}: {problem}"))
    if not problems:
        click.echo(one_line(f"{loaded.path}: no problems"))
    return int(any(problem.unusable for problem in problems))
