"""Opening the window, or saying in one line why it cannot be opened."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from game.core.errors import GridcadeError
from game.core.sources import Playable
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


def start(
    first: AnySpec | Playable | None,
    fullscreen: bool | None = None,
    pack: str | None = None,
    lang: str | None = None,
    mute: bool | None = None,
) -> None:
    """Run the window until it is closed: at the menu, or with a game, a board or a replay."""
    gc.disable()  # Starting makes a great many objects, and all of them are kept.
    with _opening():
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
    window.app = app = App(window, settings)
    try:
        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, frame: app.quit())
        window.show_icon(app.skin.art.scaled("ui/icon", 64, 64))
        window.follow(display)
        gc.freeze()
        gc.enable()
        if first:
            app.begin(first)
        window.run()
    finally:
        app.close()


def make_window(size: tuple[int, int] = (0, 0)) -> GameWindow:
    with _opening():
        from game.ui.window import GameWindow

        return GameWindow(size)


@contextmanager
def _opening() -> Iterator[None]:
    """Turn a failure into one line, and hide what ALSA prints when there is no sound device."""
    linux = sys.platform == "linux"
    if linux and not os.environ.get("DISPLAY"):
        raise GridcadeError(NO_DISPLAY)
    try:
        with _quiet() if linux else nullcontext():
            yield
    except Exception as error:  # Each platform and driver fails with an exception of its own.
        if type(error).__name__ == "NoSuchDisplayException":
            raise GridcadeError(NO_DISPLAY) from error
        packages = f"; on Debian or Ubuntu: apt install {LIBRARIES}" if linux else ""
        raise GridcadeError(f"{NO_OPENGL}{packages} ({error})") from error


@contextmanager
def _quiet() -> Iterator[None]:
    standard_error, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
