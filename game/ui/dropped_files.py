"""Files dropped on the window."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import GridcadeError, about
from game.core.jobs import Job
from game.core.spec import AnySpec
from game.core.words import _
from game.formats import sources
from game.packs import level_sets
from game.packs.finding import looks_like_a_pack
from game.packs.layer import MANIFEST
from game.packs.pack import Pack
from game.storage import collection
from game.ui.preferences import Preferences
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.notices import Notices


def open_dropped(
    paths: Sequence[Path], go: Navigator, preferences: Preferences, notices: Notices
) -> None:
    path = paths[0]
    try:
        if _is_a_collection(paths):
            go.open.importing(paths)
        elif level_sets.is_a_set(path):
            go.wait_for("", _installing(paths, notices), partial(_show_set, go, notices))
        elif looks_like_a_pack(path):
            title = Pack(path, unread=True).title
            preferences.change("display", pack=str(path))
            notices.say(_("Pack: {name}").format(name=title), 1.5)
        elif go.open.is_editing:
            go.open.edit_file(path)
        else:
            go.wait_for(path.name, sources.opening(GAMES, str(path)), go.receive)
    except GridcadeError as error:
        notices.warn(str(error))


def _installing(paths: Sequence[Path], notices: Notices) -> Job[tuple[AnySpec, Path] | None]:
    """Every set among them. Returns the game and the folder of the last."""
    found = None
    for path in paths:
        try:
            if level_sets.is_a_set(path):
                with about(path.name):
                    found = yield from level_sets.installing(path, notices.warn)
        except GridcadeError as error:
            notices.warn(str(error))
    return found


def _show_set(go: Navigator, notices: Notices, found: tuple[AnySpec, Path] | None) -> None:
    if found:
        go.open.my_levels(*found)
        notices.say(_("“{name}” is kept in My levels.").format(name=found[1].name))


def _is_a_collection(paths: Sequence[Path]) -> bool:
    """Several replays, or a folder of them that is no pack."""
    if len(paths) == 1 and (collection.is_replay(paths[0]) or os.path.lexists(paths[0] / MANIFEST)):
        return False
    return any(
        collection.holds_replays(path) if os.path.isdir(path) else collection.is_replay(path)  # noqa: PTH112
        for path in paths[: collection.MOST_GLANCED_AT]
    )
