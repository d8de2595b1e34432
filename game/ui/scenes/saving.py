"""Files that the window writes for the player to pass on. They go in one folder."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.exporting import ENDING, exported
from game.core.files import write_bytes
from game.core.recording import Recording
from game.core.words import _
from game.storage.home import exports_folder
from game.storage.store import Store
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.notices import Notices


def save(
    stem: str, ending: str, content: Callable[[], bytes], store: Store, notices: Notices
) -> None:
    """Under a name that is not taken. The content is made on the store's thread."""

    def write() -> Path:
        names = (f"{stem}{f' {n}' * (n > 1)}{ending}" for n in count(1))
        path = next(path for name in names if not (path := exports_folder() / name).exists())
        write_bytes(path, content())
        return path

    store.write_file(write, lambda path: notices.tell(_("Saved: {path}").format(path=path)))


def offer_formats(recording: Recording, go: Navigator, store: Store, notices: Notices) -> None:
    spec = recording.deal.spec

    def export(ending: str) -> None:
        try:
            content = exported(recording, ending)
        except GridcadeError as error:
            notices.warn(_("This game cannot be exported: {cause}").format(cause=error))
            return
        save(f"{spec.name}-{datetime.now():%Y%m%d-%H%M%S}", ending, lambda: content, store, notices)

    if not spec.replay_writers:
        export(ENDING)
        return
    names = {ENDING: _("Gridcade replay")} | {e: e[1:].upper() for e in spec.replay_writers}
    line = _("Other programs can play the second kind, but rankings do not accept it.")
    go.ask(_("Export"), line, {name: partial(export, ending) for ending, name in names.items()})
