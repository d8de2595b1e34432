"""Sharing: copying codes to the clipboard, and exporting files, which all go in one folder."""

import os
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.words import _, one_line
from game.editor.state import first_fault
from game.formats.files import file_name, write_bytes
from game.formats.level_code import code_of, is_editable
from game.formats.replay_file import ENDING, exported
from game.runtime.deal import Deal
from game.runtime.recording import Recording
from game.storage.home import exports_folder
from game.ui.platform.desktop import show
from game.ui.shell import Shell


def save_file(shell: Shell, name: str, ending: str, content: Callable[[], bytes]) -> None:
    """Write a file under a name that is not taken. The content is made on the store's thread."""
    _save(shell, name, ending, lambda: {"": content()})


def save_files(shell: Shell, name: str, ending: str, files: Mapping[str, bytes]) -> None:
    """As `save_file`, for several. Each is given under what it adds to the name."""
    _save(shell, name, ending, lambda: files)


def _save(shell: Shell, name: str, ending: str, files: Callable[[], Mapping[str, bytes]]) -> None:
    def write() -> list[Path]:
        made = files()
        for number in count(1):  # Files that belong together get the same number.
            stem = file_name(name) + f" {number}" * (number > 1)
            paths = [exports_folder() / f"{stem}{extra}{ending}" for extra in made]
            if not any(map(os.path.lexists, paths)):
                break
        for path, content in zip(paths, made.values(), strict=True):
            write_bytes(path, content)
        return paths

    def tell(paths: list[Path]) -> None:
        path = paths[0]
        answers = {_("Open it"): partial(reveal, shell, path)} if ending == ".pdf" else {}
        answers[_("Show the folder")] = partial(reveal, shell, path.parent)
        names = _(" and ").join([str(path), *(other.name for other in paths[1:])])
        shell.ask(_("Saved"), one_line(names), answers, way_out=_("Close"))

    shell.store.run(write, tell)


def export_replay(shell: Shell, recording: Recording) -> None:
    spec = recording.deal.spec

    def export(ending: str) -> None:
        try:
            content = exported(recording, ending)
        except GridcadeError as error:
            shell.notices.warn(_("This game cannot be exported: {cause}").format(cause=error))
            return
        name = recording.deal.name or spec.name
        save_file(shell, f"{name} {datetime.now():%Y-%m-%d}", ending, lambda: content)

    if not spec.replays.writers:
        export(ENDING)
        return
    names = {ENDING: _("Gridcade replay")} | {e: e[1:].upper() for e in spec.replays.writers}
    line = _("Other Minesweeper programs can play EVF, but rankings do not accept it.")
    shell.ask(_("Export"), line, {name: partial(export, ending) for ending, name in names.items()})


def copy_code(shell: Shell, deal: Deal) -> None:
    if code := code_of(deal):
        shell.copy(code)
    else:
        shell.notices.say(_("This board is too large for a code. Send its file."), 4)


def copy_level(shell: Shell, deal: Deal) -> None:
    """Copy a level's code; if it cannot be solved, ask first."""

    def copy(fault: str) -> None:
        if fault:
            answers = {_("Copy it anyway"): partial(copy_code, shell, deal)}
            shell.ask(_("Copy its code?"), fault, answers, careful=True)
        else:
            copy_code(shell, deal)

    if is_editable(deal):
        shell.wait_for(deal.name, first_fault(deal), copy)
    else:
        copy_code(shell, deal)


def reveal(shell: Shell, path: Path) -> None:
    if not show(path):
        shell.notices.tell(_("Nothing on this computer opens it: {path}").format(path=path))
