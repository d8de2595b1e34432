"""Output shared by the commands: errors, fields, JSON, progress bars and `-o` files."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from game.core.errors import GridcadeError
from game.core.jobs import Job, Task, complete
from game.core.words import one_line

T = TypeVar("T")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def complain(message: str) -> None:
    line = " ".join(part.strip() for part in message.splitlines())
    click.echo(f"gridcade: {one_line(line)}", err=True)


def write_output(path: Path, content: bytes) -> None:
    """Write the file that `-o` names."""
    from game.formats.files import write_bytes  # Not needed for `--help`, which is kept quick.
    from game.storage.home import is_own_file

    if is_own_file(path):
        raise GridcadeError(f"{path}: this is one of Gridcade's own files; choose another name")
    write_bytes(path, content)


def print_json(fields: Mapping[str, Any]) -> None:
    click.echo(json.dumps(fields))


def print_fields(fields: Mapping[str, Any]) -> None:
    """Print fields one to a line, for a person to read."""
    width = max(map(len, fields))
    for name, value in fields.items():
        if name == "probabilities":
            click.echo(f"{name} (percent)")
            for row in value:
                click.echo("".join("   ." if p is None else f"{100 * p:4.0f}" for p in row))
        elif name == "notes":
            for note in value:
                click.echo(f"{'note':{width}}  {one_line(note)}")
        elif value != "":
            text = value if isinstance(value, str) else json.dumps(value)
            click.echo(f"{name:{width}}  {one_line(text)}")


def with_progress(job: Job[T]) -> T:
    """Do a job, and show a bar if it turns out to be long."""
    if not sys.stderr.isatty():
        return complete(job)
    task = Task(job)
    if (result := task.work(0.5)) is None:
        with click.progressbar(length=100, file=sys.stderr) as bar:
            while (result := task.work(0.1)) is None:
                bar.update(max(0, round(task.progress * 100) - bar.pos))
            bar.update(100 - bar.pos)
    return result
