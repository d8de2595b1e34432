"""Opening the window, or saying in one line why it cannot be opened."""

from __future__ import annotations

import os
import signal
import sys
from typing import TYPE_CHECKING

from game.core.errors import GridcadeError
from game.core.sources import Source
from game.core.spec import AnySpec
from game.storage.home import home
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.ui.window import GameWindow

LIBRARIES = "libgl1 libgl1-mesa-dri libx11-6 libxext6 libxrender1 libfontconfig1 libfreetype6"
NO_DISPLAY = (
    "no display: run it in a desktop session (on Wayland, install xwayland), "
    "or install xvfb and use xvfb-run"
)
NO_OPENGL = "OpenGL 3.3 is not available: install or update the graphics driver"


def start(first: AnySpec | Source | None, fullscreen: bool | None = None) -> None:
    """Run the window until it is closed: at the menu, or with a game, a board or a replay."""
    window = make_window()
    from game.ui.app import App
    from game.ui.preferences import SECTIONS

    settings = Settings(home(), SECTIONS)
    window.app = app = App(window, settings)
    try:
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, frame: app.quit())
        window.show_icon(app.art.scaled("ui/icon", 64, 64))
        if settings["display"]["fullscreen"] if fullscreen is None else fullscreen:
            window.toggle_fullscreen()
        if first:
            app.begin(first)
        window.run()
    finally:
        app.close()


def make_window() -> GameWindow:
    linux = sys.platform == "linux"
    if linux and not os.environ.get("DISPLAY"):
        raise GridcadeError(NO_DISPLAY)
    try:
        import pyglet

        pyglet.options.audio = ("silent",)
        from game.ui.window import GameWindow

        return GameWindow()
    except Exception as error:  # Each platform and driver fails with an exception of its own.
        if type(error).__name__ == "NoSuchDisplayException":
            raise GridcadeError(NO_DISPLAY) from error
        packages = f"; on Debian or Ubuntu: apt install {LIBRARIES}" if linux else ""
        raise GridcadeError(f"{NO_OPENGL}{packages} ({error})") from error
