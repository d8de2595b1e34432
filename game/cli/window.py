"""The options of every command that opens a window."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import click

from game.core.errors import GridcadeError, OptionError
from game.core.words import language_code

if TYPE_CHECKING:
    from game.ui.start import First

F = TypeVar("F", bound=Callable[..., Any])

WINDOW_OPTIONS = ("fullscreen", "pack", "lang", "mute")


def window_options(command: F) -> F:
    options = (
        click.option("--fullscreen/--windowed", default=None, help="Fill the screen, or not."),
        click.option("--pack", metavar="NAME|PATH", help="A pack, or a Minesweeper X skin."),
        click.option("--lang", metavar="LANG", help="The language: en, zh_CN, or one of a pack's."),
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
    if "lang" in window:
        window["lang"] = _checked_language(window["lang"], window.get("pack"))
    start(first, **window)


def _checked_language(text: str, chosen: str | None) -> str:
    from game.packs.finding import find, installed
    from game.packs.pack import Pack

    known = {"en", "zh_CN"}
    if language_code(text) in known:
        return language_code(text)
    for path in [find(chosen)] if chosen else installed().values():
        with suppress(GridcadeError):
            known.update(Pack(path, unread=True).languages())
    if language_code(text) not in known:
        raise OptionError(f"--lang takes one of {', '.join(sorted(known))}, not {text!r}")
    return language_code(text)


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were on the command line."""
    return {name: value for name, value in options.items() if value is not None}
