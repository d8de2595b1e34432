"""Files that the window writes for the player to pass on. They go in one folder."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.words import _, one_line
from game.formats.files import file_name, free_path, write_bytes
from game.formats.replay_file import ENDING, exported
from game.runtime.recording import Recording
from game.storage.home import exports_folder
from game.storage.store import Store
from game.ui.platform.desktop import show
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.notices import Notices


def save(
    name: str,
    ending: str,
    content: Callable[[], bytes],
    go: Navigator,
    store: Store,
    notices: Notices,
) -> None:
    """Under a name that is not taken. The content is made on the store's thread."""

    def write() -> Path:
        write_bytes(path := free_path(exports_folder(), file_name(name), ending), content())
        return path

    def reveal(path: Path) -> None:
        if not show(path):
            notices.tell(_("Nothing on this computer opens it: {path}").format(path=path))

    def tell(path: Path) -> None:
        answers = {_("Open it"): partial(reveal, path)} if ending == ".pdf" else {}
        answers[_("Show the folder")] = partial(reveal, path.parent)
        go.ask(_("Saved"), one_line(str(path)), answers, way_out=_("Close"))

    store.write_file(write, tell)


def offer_formats(recording: Recording, go: Navigator, notices: Notices) -> None:
    spec = recording.deal.spec

    def export(ending: str) -> None:
        try:
            content = exported(recording, ending)
        except GridcadeError as error:
            notices.warn(_("This game cannot be exported: {cause}").format(cause=error))
            return
        name = recording.deal.name or spec.name
        go.save_file(f"{name} {datetime.now():%Y-%m-%d}", ending, lambda: content)

    if not spec.replays.writers:
        export(ENDING)
        return
    names = {ENDING: _("Gridcade replay")} | {e: e[1:].upper() for e in spec.replays.writers}
    line = _("Other Minesweeper programs can play EVF, but rankings do not accept it.")
    go.ask(_("Export"), line, {name: partial(export, ending) for ending, name in names.items()})
