"""A file dropped on the window."""

from pathlib import Path

from game.catalog import GAMES
from game.core import sources
from game.core.errors import GridcadeError
from game.core.words import _
from game.packs.finding import looks_like_a_pack
from game.packs.pack import Pack
from game.ui.preferences import Preferences
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.notices import Notices


def open_dropped(path: Path, go: Navigator, preferences: Preferences, notices: Notices) -> None:
    try:
        if looks_like_a_pack(path):
            title = Pack(path, unread=True).title
            preferences.change("display", pack=str(path))
            notices.say(_("Pack: {name}").format(name=title), 1.5)
        else:
            go.open_file(path.name, sources.opening(GAMES, str(path)))
    except GridcadeError as error:
        notices.warn(str(error))
