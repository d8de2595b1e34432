"""The `gridcade` command, and the one place where errors become messages."""

from collections.abc import Sequence
from typing import Any

import click

from game.cli import crash
from game.cli.analyze import analyze
from game.cli.autoplay import autoplay
from game.cli.generate import generate
from game.cli.history import export, history
from game.cli.open import open_source
from game.cli.output import complain
from game.cli.pack import pack
from game.cli.play import open_window, play, window_options
from game.core.errors import GridcadeError

INTERRUPTED = 130


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gridcade")
@window_options
@click.pass_context
def gridcade(context: click.Context, /, **window: Any) -> None:
    """Maze, Minesweeper and Snake. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        open_window(window, None)
    else:
        context.obj = window


for command in (play, open_source, generate, analyze, autoplay, history, export, pack):
    gridcade.add_command(command)


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        status = gridcade.main(arguments, "gridcade", standalone_mode=False)
    except click.ClickException as error:
        complain(error.format_message())
        return error.exit_code
    except GridcadeError as error:
        complain(str(error))
        return error.exit_status
    except click.Abort:
        return INTERRUPTED
    except Exception as error:  # The window has saved its games on the way here.
        complain(crash.report(error))
        return GridcadeError.exit_status
    return int(status or 0)
