"""`gridcade open`."""

import os
from pathlib import Path
from typing import Any

import click

from game.catalog import GAMES
from game.cli.output import with_progress
from game.cli.window import open_window, window_options
from game.core.errors import about
from game.formats import sources
from game.runtime.playback import replayed


@click.command("open")
@click.argument("words", metavar="FILE|CODE", nargs=-1, required=True)
@window_options
def open_source(words: tuple[str, ...], **window: Any) -> None:
    """Play a board file or a share code, or watch a replay."""
    argument = " ".join(words)  # A code that was pasted with spaces in it, and no quotes.
    with about(argument):
        source = with_progress(sources.opening(GAMES, argument))
        if isinstance(source, sources.Replay):  # Refuse a bad one here, not in a window.
            with_progress(replayed(source.recording)).simulation.close()

    def keep_and_play(shell: Any) -> None:
        from game.ui.scenes.opening import receive  # It needs the window to be open.

        receive(shell, source)

    open_window(window, source if os.path.lexists(argument) else keep_and_play)


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@window_options
def open_dropped(paths: tuple[Path, ...], **window: Any) -> None:
    """Do as if these had been dropped on the window."""
    open_window(window, [path.absolute() for path in paths])
