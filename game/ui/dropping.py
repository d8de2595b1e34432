"""A file dropped on the window."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core import sources
from game.core.errors import GridcadeError, about
from game.core.words import _
from game.packs.finding import looks_like_a_pack
from game.packs.pack import Pack

if TYPE_CHECKING:
    from game.ui.app import App


def drop(app: App, path: Path) -> None:
    try:
        if looks_like_a_pack(path):
            title = Pack(path).title
            app.set("display", pack=str(path))
            app.notices.say(_("Pack: {name}").format(name=title))
        else:
            with about(path.name):
                app.begin(sources.playable(sources.read(GAMES, str(path))))
    except GridcadeError as error:
        app.notices.warn(str(error))
