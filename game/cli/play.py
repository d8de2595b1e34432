"""The commands that open a window on something: `play`, `open` and `edit`."""

import os
from pathlib import Path
from typing import Any

import click

from game.catalog import GAMES
from game.cli.board import board_options, setup_from
from game.cli.output import with_progress
from game.cli.window import WINDOW_OPTIONS, given, open_window, window_options
from game.core.errors import about
from game.core.spec import AnySpec
from game.editor.state import origin_of
from game.formats import sources
from game.formats.sources import Recipe
from game.runtime.playback import replay_to_end


@click.command()
@board_options
@window_options
def play(spec: AnySpec, **options: Any) -> None:
    """Go straight onto a board. GAME is maze, mines or snake.

    With no board option, an unfinished game is resumed.
    """
    window = {name: options.pop(name) for name in WINDOW_OPTIONS}
    open_window(window, Recipe(spec, setup_from(spec, options)) if given(options) else spec)


@click.command("open")
@click.argument("words", metavar="FILE|CODE", nargs=-1, required=True)
@window_options
def open_source(words: tuple[str, ...], **window: Any) -> None:
    """Play a board file or a share code, or watch a replay."""
    argument = " ".join(words)  # A code that was pasted with spaces in it, and no quotes.
    with about(argument):
        source = with_progress(sources.read_playable_job(GAMES, argument))
        if isinstance(source, sources.Replay):  # Refuse a bad replay here, not in a window.
            with_progress(replay_to_end(source.recording)).simulation.close()

    def keep_and_play(shell: Any) -> None:
        from game.ui.scenes.incoming import receive  # It needs the window to be open.

        receive(shell, source)

    open_window(window, source if os.path.lexists(argument) else keep_and_play)


@click.command()
@click.argument("paths", nargs=-1, type=Path)
@window_options
def open_dropped(paths: tuple[Path, ...], **window: Any) -> None:
    """Do as if these had been dropped on the window."""
    open_window(window, [path.absolute() for path in paths])


@click.command()
@click.argument("what", metavar="GAME|FILE")
@window_options
def edit(what: str, **window: Any) -> None:
    """Open the level editor: for maze, mines or snake, or on a file or a code."""
    with about(what):
        origin = None if what.lower() in GAMES else with_progress(origin_of(GAMES, what))
    spec = origin.deal.spec if origin and origin.deal else GAMES[what.lower()]

    def first(shell: Any) -> None:
        from game.ui.scenes.editor.opening import open_editor  # It needs the window to be open.

        open_editor(shell, spec, origin)

    open_window(window, first)
