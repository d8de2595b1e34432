"""The file that a draft belongs to: saving it, noticing that it has changed, and unsaved work."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.core.draft import Draft
from game.core.editing import text_of
from game.core.errors import GridcadeError, about
from game.core.jobs import complete
from game.core.options import Text
from game.core.spec import AnySpec
from game.core.words import N_, _, in_a_row, one_line
from game.editor.state import EditorState, Origin, draft_of, read_draft, written_over
from game.formats.files import file_name, free_path, read_bytes, write_bytes
from game.storage import levels
from game.storage.drafts import DraftFile, KeptDraft, digest
from game.ui.scenes.editor.drafts import WhichVersionScene
from game.ui.shell import Shell

LOOK_EVERY = 0.3
NAME = Text("name", N_("Name"), N_("My level"))


class LevelFile:
    def __init__(self, shell: Shell, spec: AnySpec, origin: Origin, kept: KeptDraft | None) -> None:
        """Start from the `kept` draft, if any. Raises `GridcadeError` for an uneditable board."""
        assert spec.editing
        self.shell, self._spec = shell, spec
        self._store, self._notices = shell.store, shell.notices
        self.path, self._content = origin.path, origin.content
        self._saved = draft_of(origin.deal, origin.content) if origin.deal else spec.editing.blank
        """What the file holds; or with no file, what the level was begun from."""
        self._made_from = kept.made_from if kept and self.path else digest(self._content)
        self._draft_file = DraftFile(spec.name, kept)
        # Undo goes no further back than this, so that one press cannot wipe out a whole draft.
        self.state = EditorState(spec, kept.draft if kept else self._saved)
        self._wait, self._is_busy, self._is_broken, self._is_gone = 0.0, False, False, False

    @property
    def unsaved(self) -> Draft | None:
        is_safe = self.state.draft == self._saved and not self._is_gone
        return None if is_safe else self.state.draft

    @property
    def is_at_risk(self) -> bool:
        """Whether the level's unsaved changes could not be written anywhere."""
        return self._draft_file.has_failed

    @property
    def save_status(self) -> str:
        if self.is_at_risk:
            return _("Not saved, and the draft cannot be kept")
        return _("Not saved") if self.unsaved or not self.path else _("Saved")

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if not self._has_asked_which() and self._wait <= 0:
            self._wait = LOOK_EVERY
            self.keep_unsaved()
            if self.path and not self._is_busy:
                self._store.run(partial(_changed, self.path, self._content), self._take_up)
                self._store.run(partial(os.path.lexists, self.path), self._found)

    def _found(self, is_there: bool) -> bool:
        """Note whether the file exists. If deleted, its level is unsaved work, kept as a draft."""
        if has_changed := self._is_gone == is_there and not self._is_busy:
            self._is_gone = not is_there
        return has_changed

    def keep_unsaved(self) -> None:
        self._keep(self._draft_file, self.unsaved, self.path)

    def _keep(self, file: DraftFile, draft: Draft | None, level: Path | None = None) -> None:
        write = partial(file.keep, draft, level, self._made_from if level else "")
        self._store.write_until_done(file, write, _("the changes to a level in the editor"))

    def discard(self) -> None:
        self.state.change(self._saved)
        self._notices.say(_("Changes discarded. Undo brings them back until you leave."), 4)

    # A file that changes.

    def _take_up(self, change: tuple[Path, bytes, bytes]) -> None:
        if change[:2] != (self.path, self._content) or self._is_busy:
            return
        path, _known, self._content = change
        was_saved = self.state.draft == self._saved
        try:
            with about(path.name):
                self._saved = read_draft(self._spec, self._content, path.name)
                self._is_broken = False
        except GridcadeError as error:
            self._is_broken = True
            self._notices.warn(str(error))
            return
        if was_saved:
            self.state.change(self._saved)
            self._notices.say(
                _("The file has changed, and is shown as it is now. Undo goes back."), 5
            )

    def _has_asked_which(self) -> bool:
        """Ask which version to keep if the file has changed under unsaved edits. True if asked."""
        if self.state.draft == self._saved:
            self._made_from = digest(self._content)
        if self._made_from == digest(self._content) or self._is_broken or not self.path:
            return False
        self.shell.open(
            WhichVersionScene(
                self.shell, self._spec, self.path, self._saved, self.state.draft, self._go_on_with
            )
        )
        return True

    def _go_on_with(self, chosen: Draft) -> None:
        """Go on with the chosen version, and keep the other as a draft of its own."""
        self._keep(
            DraftFile(self._spec.name), self.state.draft if chosen == self._saved else self._saved
        )
        self._made_from = digest(self._content)
        self.state.change(chosen)

    # Saving.

    def save(self) -> None:
        if not self.path:
            self.ask_for_a_name()
            return
        if change := _changed(self.path, self._content):
            self._take_up(change)
        if not self._has_asked_which() and self._can_be_saved():
            self._save_to(self.path, self.state.draft)

    def ask_for_a_name(self) -> None:
        if not self._can_be_saved():
            return
        folder = levels.folder_of(self._spec.name)
        usual = self.state.draft.name or free_path(folder, _(NAME.help), ".txt").stem

        def save(values: Mapping[str, Any]) -> None:
            self.save_as(one_line(values["name"]) or usual)

        self.shell.ask_for(_("Save as"), [NAME], {"name": usual}, save)

    def save_as(self, name: str) -> None:
        path = levels.folder_of(self._spec.name) / f"{file_name(name)}.txt"
        save = partial(self._save_to, path, self.state.draft.with_fields(name=name))
        if path != self.path and os.path.lexists(path):
            self._ask_to_replace(path, _("There is already a level in {name}."), save)
        else:
            save()

    def _can_be_saved(self) -> bool:
        try:
            complete(self.state.dealing())
        except GridcadeError as error:
            kept = "" if self.is_at_risk else _("It is kept as a draft until that is fixed.")
            self._notices.say(in_a_row(str(error), kept), 5)
            return False
        return True

    def _ask_to_replace(self, path: Path, line: str, replace: Callable[[], None]) -> None:
        line = line.format(name=one_line(path.name))
        self.shell.ask(_("Replace the file?"), line, {_("Replace it"): replace}, careful=True)

    def _save_to(self, path: Path, draft: Draft) -> None:
        with_notes = written_over(self._spec, draft, self._content)
        content = with_notes or text_of(self._spec.name, self.state.editing, draft).encode()
        write = partial(self._write, path, draft, content)
        if with_notes or path != self.path:
            write()
        else:
            line = _("{name} has lines that the editor does not show. Saving will leave them out.")
            self._ask_to_replace(path, line, write)

    def _write(self, path: Path, draft: Draft, content: bytes) -> None:
        def write() -> str:
            try:
                write_bytes(path, content, lasting=True)
            except GridcadeError as error:
                return str(error)
            return ""

        def written(problem: str) -> None:
            self._is_busy = False
            if problem:
                self._notices.warn(problem)
                return
            self.path, self._content, self._saved = path, content, draft
            self._made_from, self._is_broken, self._is_gone = digest(content), False, False
            self.keep_unsaved()
            is_own = path.is_relative_to(levels.folder_of(self._spec.name))
            said = _("Saved in My levels: {name}") if is_own else _("Saved: {path}")
            self._notices.say(said.format(name=one_line(draft.name), path=path), 4)

        if draft.name != self.state.draft.name:
            self.state.rename(draft.name)
        self.state.change(draft)
        self.keep_unsaved()
        self._is_busy = True
        self._store.run(write, written)


def _changed(path: Path, known: bytes) -> tuple[Path, bytes, bytes] | None:
    """A file's path, old content and new content, or None if it has not changed."""
    with suppress(GridcadeError):  # It is being replaced, or has gone.
        if (content := read_bytes(path)) not in (known, b""):
            return path, known, content
    return None
