"""The `gridcade` command, and the one place where errors become messages."""

import errno
import glob
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from game.cli.output import complain
from game.cli.window import open_window, window_options
from game.core.errors import GridcadeError

INTERRUPTED = 130
NO_ROOM = (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC))

# Each command's module and function, and its line in `--help`. Only the one that is run is
# imported.
COMMANDS = {
    "play": ("play:play", "Go straight onto a board."),
    "open": ("play:open_source", "Play a board file or a code, or watch a replay."),
    "edit": ("play:edit", "Draw a level, or change one."),
    "generate": ("generate:generate", "Make a board, as text or a picture."),
    "print": ("printing:print_booklet", "Make a PDF booklet of mazes, with answers."),
    "analyze": ("analyze:analyze", "Print the facts of boards, positions and replays."),
    "autoplay": ("autoplay:autoplay", "Let the autopilot play, with no window."),
    "history": ("history:history", "List finished and abandoned games."),
    "import": ("importing:import_replays", "Bring replays into the history, or remove them."),
    "export": ("history:export", "Write a game from the history as a replay file."),
    "shortcut": ("shortcut:shortcut", "On Linux, add Gridcade to the desktop's menu."),
    "pack": ("pack:pack", "List, make and check asset packs."),
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, function = COMMANDS[cmd_name][0].split(":")
        command: click.Command = getattr(import_module(f"game.cli.{module}"), function)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Open a file given in place of a command, as when it is dropped on the program's icon."""
        if args[0] not in COMMANDS and os.path.lexists(args[0]):
            return "open", import_module("game.cli.play").open_dropped, args
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="gridcade")
@window_options
@click.pass_context
def gridcade(context: click.Context, /, **window: Any) -> None:
    """Maze, Minesweeper and Snake. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        open_window(window, None)
    else:
        context.obj = window


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        status = gridcade.main(_expanded(arguments), "gridcade", standalone_mode=False)
    except click.ClickException as error:
        complain(error.format_message())
        return error.exit_code
    except GridcadeError as error:
        complain(str(error))
        return error.exit_status
    except click.Abort:
        return INTERRUPTED
    except Exception as error:  # The window has saved its games on the way here.
        if isinstance(error, OSError) and error.errno in NO_ROOM:
            return _no_room(error)
        from game.cli import crash

        complain(crash.report(error))
        return GridcadeError.exit_status
    finally:  # `--help` does not wait for the catalogue to load.
        for problem in getattr(sys.modules.get("game.catalog"), "PROBLEMS", ()):
            complain(problem)
    return int(status or 0)


def _expanded(arguments: Sequence[str]) -> list[str]:
    """Expand `*` and `~` on Windows, where no shell does. A title or a word is left as typed."""
    if sys.platform != "win32":
        return list(arguments)
    expanded = []
    for before, word in zip(("", *arguments), arguments, strict=False):
        if before in ("--title", "--word") or word.startswith("-") or os.path.lexists(word):
            expanded.append(word)
            continue
        path = os.path.expanduser(word)  # noqa: PTH111 - never raises
        expanded += sorted(glob.glob(path)) or [path]  # noqa: PTH207 - it may be absolute
    return expanded


def _no_room(error: OSError) -> int:
    with suppress(OSError):  # The error stream may be going to the same disk.
        complain(f"{error.filename or 'the output'}: cannot be written: {error.strerror}")
    with suppress(OSError, ValueError):  # Or Python would try again on its way out, and say so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return GridcadeError.exit_status
