"""The file that a draft belongs to: saving it, noticing that it has changed, and unsaved work."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.core import sources
from game.core.bench import Bench, Origin, draft_of
from game.core.deal import Deal
from game.core.draft import Draft
from game.core.editing import text_of
from game.core.errors import GridcadeError, about
from game.core.files import file_name, free_path, read_bytes, write_bytes
from game.core.jobs import complete
from game.core.spec import AnySpec
from game.core.words import _, in_a_row, one_line
from game.storage import drafts, levels
from game.storage.store import Store
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.notices import Notices

LOOK_EVERY = 0.3


class Desk:
    def __init__(
        self, spec: AnySpec, origin: Origin, go: Navigator, store: Store, notices: Notices
    ) -> None:
        """Raises `GridcadeError` for a board that cannot be edited."""
        assert spec.editing
        self._spec, self._go, self._store, self._notices = spec, go, store, notices
        self.path, self._content = origin.path, origin.content
        self._has_extras = bool(origin.deal and origin.deal.notes)
        """Whether the file holds lines that saving would lose."""
        self._saved = first = (
            draft_of(origin.deal, origin.content) if origin.deal else spec.editing.blank
        )
        self.bench = Bench(spec, first)
        self._wait, self._is_busy = 0.0, False
        self._others: list[Draft] = []
        """Levels that were left unsaved before this one was begun."""
        self._take_up_unsaved(is_copy=origin.deal is not None and origin.path is None)
        self._kept = self._unsaved

    def _take_up_unsaved(self, is_copy: bool) -> None:
        try:
            kept = drafts.read(self._spec, self.path)
        except GridcadeError as error:
            self._notices.warn(str(error))
            return
        self._others = kept if is_copy else kept[:-1]
        for draft in (*kept, *[self._saved] * is_copy):
            self.bench.change(draft)
        if self._others:
            self._notices.tell(_("Undo brings back the level that you left unsaved."))
        elif self._unsaved:
            self._notices.tell(_("Your unsaved changes are back."))

    @property
    def _unsaved(self) -> Draft | None:
        return None if self.bench.draft == self._saved else self.bench.draft

    @property
    def standing(self) -> str:
        return _("Not saved") if self._unsaved or not self.path else _("Saved")

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = LOOK_EVERY
            self.keep_unsaved()
            if self.path and not self._is_busy:
                self._store.write_file(partial(self._look, self.path, self._content), self._take_up)

    def keep_unsaved(self) -> None:
        if self._kept != self._unsaved:
            self._kept = self._unsaved
            unsaved = [*self._others, *filter(None, [self._kept])]
            self._store.write_file(partial(drafts.write, self._spec.name, self.path, unsaved))

    @staticmethod
    def _look(path: Path, known: bytes) -> tuple[Path, bytes, bytes] | None:
        with suppress(GridcadeError):  # It is being replaced, or has gone.
            if (content := read_bytes(path)) not in (known, b""):
                return path, known, content
        return None

    def _take_up(self, change: tuple[Path, bytes, bytes] | None) -> None:
        """As a step of its own, so that undo brings back what was on the screen."""
        if not change or change[:2] != (self.path, self._content) or self._is_busy:
            return
        path, _known, self._content = change
        try:
            with about(path.name):
                found = sources.from_bytes(GAMES, self._content, path.name)
                if not (isinstance(found, Deal) and found.spec is self._spec):
                    raise GridcadeError(_("it is no board of this game"))
                self._saved, self._has_extras = draft_of(found, self._content), bool(found.notes)
        except GridcadeError as error:
            self._has_extras = True
            self._notices.warn(str(error))
            return
        self.bench.change(self._saved)
        self._notices.say(_("The file has changed, and is shown as it is now. Undo goes back."), 5)

    def start_afresh(self, draft: Draft) -> None:
        """A new level, which is not to be saved over the last."""
        self.keep_unsaved()
        if self.path:
            with suppress(GridcadeError):
                self._others = drafts.read(self._spec, None)
        elif unsaved := self._unsaved:
            self._others.append(unsaved)
        self.bench.change(draft)
        self.path, self._content, self._has_extras = None, b"", False
        self._saved = self.bench.editing.blank

    def save(self) -> None:
        if not self._can_be_saved():
            return
        if not self.path:
            name = self.bench.draft.name or _("My level")
            path = free_path(levels.folder_of(self._spec.name), file_name(name), ".txt")
            is_numbered = path.stem != file_name(name)
            self._write(path, path.stem if is_numbered else name)
        elif self._has_extras or self._look(self.path, self._content):
            line = _("{name} has lines that the editor does not show. Saving will leave them out.")
            self._ask_to_replace(self.path, line, partial(self._write, self.path))
        else:
            self._write(self.path)

    def save_as(self, name: str) -> None:
        path = levels.folder_of(self._spec.name) / f"{file_name(name)}.txt"
        if not self._can_be_saved():
            return
        if path != self.path and os.path.lexists(path):
            line = _("There is already a level in {name}.")
            self._ask_to_replace(path, line, partial(self._write, path, name))
        else:
            self._write(path, name)

    def _can_be_saved(self) -> bool:
        try:
            complete(self.bench.dealing())
        except GridcadeError as error:
            self._notices.say(in_a_row(str(error), _("Until then it is kept as a draft.")), 5)
            return False
        return True

    def _ask_to_replace(self, path: Path, line: str, replace: Callable[[], None]) -> None:
        line = line.format(name=one_line(path.name))
        self._go.ask(_("Replace the file?"), line, {_("Replace it"): replace}, careful=True)

    def _write(self, path: Path, name: str = "") -> None:
        if name:
            self.bench.change(self.bench.draft.with_fields(name=name))
        draft, before = self.bench.draft, self.path
        others = [
            other
            for other in self._others
            if other.cells != draft.cells or other.walls != draft.walls
        ]
        content = text_of(self._spec.name, self.bench.editing, draft).encode()

        def write() -> str:
            try:
                write_bytes(path, content)
            except GridcadeError as error:
                return str(error)
            drafts.write(self._spec.name, path, [])  # Of a level that had this name before.
            drafts.write(self._spec.name, before, others)
            return ""

        def written(problem: str) -> None:
            self._is_busy = False
            if problem:
                self._notices.warn(problem)
                return
            self.path, self._content, self._saved, self._has_extras = path, content, draft, False
            self._others = []
            self._kept, is_own = None, path.is_relative_to(levels.folder_of(self._spec.name))
            said = _("Saved in My levels: {name}") if is_own else _("Saved: {path}")
            self._notices.say(said.format(name=one_line(draft.name), path=path), 4)

        self.keep_unsaved()
        self._is_busy = True
        self._store.write_file(write, written)
