"""Opening the window, and running the program in it."""

from __future__ import annotations

import gc
import signal
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.home import home
from game.storage.settings import Settings
from game.ui.platform.opening import opening

if TYPE_CHECKING:
    from game.core.spec import AnySpec
    from game.formats.sources import Playable
    from game.ui.platform.window import GameWindow
    from game.ui.router import Router

    First = AnySpec | Playable | Callable[[Router], None] | list[Path] | None


def start(
    first: First,
    fullscreen: bool | None = None,
    pack: str | None = None,
    lang: str | None = None,
    mute: bool | None = None,
) -> None:
    """Run the window until it is closed: at the menu, or with a game, a board or a replay."""
    gc.disable()  # Starting makes a great many objects, and all of them are kept.
    with opening():
        from game.ui.app import App
        from game.ui.preferences import SECTIONS
    settings = Settings(home(), SECTIONS)
    display = settings["display"]
    flags = (
        (display, "fullscreen", fullscreen),
        (display, "pack", pack),
        (display, "language", lang),
        (settings["sound"], "mute", mute),
    )
    for section, name, value in flags:  # For this run only: they are not written to the file.
        section[name] = section[name] if value is None else value
    window = make_window((display["width"], display["height"]))
    window.program = app = App(window, settings)
    try:
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, frame: app.quit())
        window.show_icon(app.theme.art.scaled("ui/icon", 64, 64))
        window.follow(display)
        gc.freeze()
        gc.enable()
        if isinstance(first, list):
            app.drop(*first)
        elif callable(first):
            first(app.router)
        elif first:
            app.router.begin(first)
        window.run_to_the_end()
    finally:
        app.close()


def make_window(size: tuple[int, int] = (0, 0)) -> GameWindow:
    with opening():
        from game.ui.platform.window import GameWindow

        return GameWindow(size)
