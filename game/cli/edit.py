"""`gridcade edit`."""

from typing import Any

import click

from game.catalog import GAMES
from game.cli.output import with_progress
from game.cli.window import open_window, window_options
from game.core.errors import about
from game.editor.state import origin_of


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
