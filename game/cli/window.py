"""The options of every command that opens a window."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from game.ui.start import First

F = TypeVar("F", bound=Callable[..., Any])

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


def open_window(options: Mapping[str, Any], first: First) -> None:
    from game.ui.start import start

    window = given(click.get_current_context().obj or {}) | given(options)
    if "pack" in window:
        from game.packs.finding import find
        from game.packs.pack import Pack

        Pack(find(window["pack"]), unread=True)  # Refuse a bad pack here, not in a window.
    start(first, **window)


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were on the command line."""
    return {name: value for name, value in options.items() if value is not None}
