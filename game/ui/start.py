"""Opening the window, and running the program in it."""

from __future__ import annotations

import gc
import pkgutil
import signal
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import GridcadeError
from game.storage.home import home
from game.storage.settings import Settings
from game.ui.platform.failures import opening

if TYPE_CHECKING:
    from game.core.spec import AnySpec
    from game.formats.sources import Playable
    from game.ui.platform.window import GameWindow
    from game.ui.shell import Shell

    First = AnySpec | Playable | Callable[[Shell], None] | list[Path] | None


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
        import game.ui.platform.window  # noqa: F401 - a view may not import arcade before this
    _try_plug_ins(first)
    with opening():
        from game.ui.app import App
        from game.ui.preferences import SECTIONS
        from game.ui.scenes.incoming import begin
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
    display["has_seen_meadow"] |= pack is not None  # A pack named for this run is what is wanted.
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
            first(app.shell)
        elif first:
            begin(app.shell, first)
        window.run_to_the_end()
    finally:
        app.close()


def _try_plug_ins(first: First) -> None:
    """Leave out an added game whose view or menu picture fails, before any page lists it."""
    from game import catalog
    from game.formats.sources import play_demo

    for spec in catalog.plug_ins():
        is_sound = False
        with catalog.loading(spec.name):
            pkgutil.resolve_name(spec.view)
            play_demo(spec).close()
            is_sound = True
        if not is_sound:
            del catalog.GAMES[spec.name]
            board = getattr(getattr(first, "recording", None), "deal", first)
            if getattr(board, "spec", board) is spec:  # It is the game that was asked for.
                raise GridcadeError(catalog.PROBLEMS.pop())


def make_window(size: tuple[int, int] = (0, 0)) -> GameWindow:
    with opening():
        from game.ui.platform.window import GameWindow

        return GameWindow(size)
