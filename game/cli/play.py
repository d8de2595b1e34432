"""`gridcade play`."""

from typing import Any

import click

from game.cli.board import board_options, setup_from
from game.cli.window import WINDOW_OPTIONS, given, open_window, window_options
from game.core.spec import AnySpec
from game.formats.sources import Recipe


@click.command()
@board_options
@window_options
def play(spec: AnySpec, **options: Any) -> None:
    """Go straight onto a board. GAME is maze, mines or snake.

    With no board option, an unfinished game is resumed.
    """
    window = {name: options.pop(name) for name in WINDOW_OPTIONS}
    open_window(window, Recipe(spec, setup_from(spec, options)) if given(options) else spec)
