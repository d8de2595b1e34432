"""`gridcade pack`. Its imports wait until they are needed, since Pillow is slow to load."""

import re
import shutil

import click

from game.catalog import GAMES
from game.cli.output import with_progress
from game.core.errors import GridcadeError, OptionError
from game.core.words import one_line
from game.formats import sources
from game.packs import finding
from game.runtime.deal import Deal

EXAMPLE = finding.SHIPPED.parent / "levels" / "example.txt"


@click.group(invoke_without_command=True)
@click.pass_context
def pack(context: click.Context) -> None:
    """List, make and check asset packs."""
    if context.invoked_subcommand is None:
        raise OptionError("pack needs one of: list, new NAME, check PATH")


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
        place = "shipped" if path.parent == finding.SHIPPED else path
        click.echo(one_line(f"{name:{max(map(len, packs))}}  {about}  ({place})"))


@pack.command()
@click.argument("name")
def new(name: str) -> None:
    """Make an editable copy of the default pack, with an example level."""
    import tomlkit

    if not re.fullmatch(r'(?!__)[^\\/:*?"<>|.][^\\/:*?"<>|]{0,79}', name) or name != one_line(name):
        rule = 'up to 80 characters, none of \\/:*?"<>|, and neither a dot nor __ first'
        raise OptionError(f"{name!r} cannot name a pack: use {rule}")
    if taken := next(finding.named(name), None):
        raise GridcadeError(f"{taken} already exists; choose another name")
    folder = finding.users_folder() / name
    try:
        for source in (*finding.of_plug_ins(), finding.SHIPPED / finding.DEFAULT):
            shutil.copytree(
                source,
                folder,
                ignore=shutil.ignore_patterns("levels"),
                copy_function=shutil.copyfile,
                dirs_exist_ok=True,
            )
        manifest = tomlkit.parse((folder / "pack.toml").read_text(encoding="utf-8"))
        manifest.update(name=name, author="")
        (folder / "pack.toml").write_text(tomlkit.dumps(manifest), encoding="utf-8")
        (folder / "levels").mkdir()
        shutil.copyfile(EXAMPLE, folder / "levels" / EXAMPLE.name)
    except OSError as error:
        raise GridcadeError(f"{folder}: cannot be written: {error.strerror}") from error
    click.echo(folder)


@pack.command()
@click.argument("path", metavar="PATH|NAME")
def check(path: str) -> int:
    """Report each problem in a pack. Exits 1 if a file cannot be used."""
    from game.packs.layer import Problem, may_be_a_note
    from game.packs.pack import Pack

    loaded = with_progress(Pack(finding.find(path), unread=True).reading())
    if loaded.path.parent == finding.SHIPPED:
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
