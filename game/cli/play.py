"""`gridcade play`, and the options of every command that opens a window."""

from collections.abc import Mapping
from typing import Any

import click

from game.cli.board import F, board_options, given, setup_from
from game.core.sources import Playable, Recipe
from game.core.spec import AnySpec
from game.packs.finding import find

WINDOW_OPTIONS = ("fullscreen", "pack", "lang", "mute")


def window_options(command: F) -> F:
    options = (
        click.option("--fullscreen/--windowed", default=None, help="Fill the screen, or not."),
        click.option("--pack", metavar="NAME|PATH", help="A pack, or a Minesweeper X skin."),
        click.option(
            "--lang",
            type=click.Choice(["en", "zh_CN"], case_sensitive=False),
            metavar="en|zh_CN",
            help="The language.",
        ),
        click.option("--mute", is_flag=True, default=None, help="Play no sound."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def open_window(options: Mapping[str, Any], first: AnySpec | Playable | None) -> None:
    from game.packs.pack import Pack
    from game.ui.start import start

    window = given(click.get_current_context().obj or {}) | given(options)
    if "pack" in window:
        Pack(find(window["pack"]))  # Refuse a bad one here, not in a window.
    start(first, **window)


@click.command()
@board_options
@window_options
def play(spec: AnySpec, **options: Any) -> None:
    """Go straight onto a board. GAME is maze, mines or snake.

    With no board option, an unfinished game is resumed.
    """
    window = {name: options.pop(name) for name in WINDOW_OPTIONS}
    open_window(window, Recipe(spec, setup_from(spec, options)) if given(options) else spec)
