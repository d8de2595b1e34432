"""Unsaved work in the editor, kept so that it outlasts quitting and crashes.

Each change is written to a new file before the last is removed. So two copies of the program that
edit the same draft each keep their own version.
"""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from game.core.draft import Draft
from game.core.errors import Complain, GridcadeError, TooNewError
from game.core.spec import AnySpec
from game.core.values import Versioned, decode, decode_up_to
from game.core.words import _
from game.formats.files import read_bytes, write_bytes
from game.storage.home import home

VERSION = 1


class _Stored(Versioned):
    drafts: list[Draft]
    """One draft. Version 2.0 kept several, the newest last, and lacked the two fields below."""
    level: bytes = b""
    made_from: str = ""


class KeptDraft(Struct, frozen=True):
    draft: Draft
    level: Path | None
    """The level file that the draft edits, if there is one and it is known."""
    made_from: str
    """The `digest` of the level file's content when editing began."""
    file: Path
    written: float

    def is_of(self, game: str, level: Path | None) -> bool:
        return self.file.name.startswith(_stem(game, level))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _stem(game: str, level: Path | None) -> str:
    return f"{game}-{digest(os.fsencode(level.absolute())) if level else 'new'}"


class DraftFile:
    """The file that holds one editor's unsaved work. Used on the store's thread."""

    def __init__(self, game: str, kept: KeptDraft | None = None) -> None:
        self._game, self._kept = game, kept
        self.has_failed = False
        """Whether the last attempt to write the draft failed."""

    def keep(self, draft: Draft | None, level: Path | None = None, made_from: str = "") -> None:
        """Replace the stored draft; None removes it. Raises `GridcadeError` if writing fails."""
        before, self.has_failed = self._kept, False
        is_there = before and os.path.lexists(before.file)  # Another copy may have taken it on.
        if before and is_there and astuple(before)[:3] == (draft, level, made_from):
            return
        try:
            self._kept = self._write(draft, level, made_from) if draft else None
        except GridcadeError:
            self.has_failed = True
            raise
        if before:
            remove(before)

    def _write(self, draft: Draft, level: Path | None, made_from: str) -> KeptDraft:
        file = home() / "drafts" / f"{_stem(self._game, level)}-{secrets.token_hex(4)}.json"
        stored = _Stored(VERSION, [draft], os.fsencode(level or ""), made_from)
        try:
            write_bytes(file, msgspec.json.encode(stored), lasting=True)
        except GridcadeError as error:  # Omit the random file name, so retries give one message.
            message = _("The draft cannot be kept in {folder} just now: {cause}.")
            cause = getattr(error.__cause__, "strerror", error)
            raise GridcadeError(message.format(folder=file.parent, cause=cause)) from error
        return KeptDraft(draft, level, made_from, file, 0)


def remove(kept: KeptDraft) -> None:
    with suppress(GridcadeError, OSError):
        stored = decode(read_bytes(kept.file), _Stored)
        stored.drafts = [draft for draft in stored.drafts if draft != kept.draft]
        if stored.drafts:
            write_bytes(kept.file, msgspec.json.encode(stored))
        else:
            kept.file.unlink()


def read(spec: AnySpec, complain: Complain) -> list[KeptDraft]:
    """All of a game's drafts, the newest first. A file that cannot be read is set aside."""
    found: list[KeptDraft] = []
    for file in (home() / "drafts").glob(f"{spec.name}-*.json"):
        try:
            found += reversed(_read(spec, file))
        except (OSError, TooNewError):  # Another copy took it, or a newer Gridcade wrote it.
            continue
        except GridcadeError as error:
            with suppress(OSError):
                complain(f"{file.replace(file.with_suffix('.damaged'))}: {error}")
    return sorted(found, key=lambda kept: -kept.written)


def _read(spec: AnySpec, file: Path) -> list[KeptDraft]:
    content, written = file.read_bytes(), file.stat().st_mtime
    stored = decode_up_to(VERSION, content, _Stored)
    level = Path(os.fsdecode(stored.level)) if stored.level else None
    return [
        KeptDraft(_checked(spec, d), level, stored.made_from, file, written) for d in stored.drafts
    ]


def _checked(spec: AnySpec, draft: Draft) -> Draft:
    assert spec.editing
    with suppress(KeyError):
        for mark in set(draft.cells):
            spec.editing.tile(draft, next(draft.find(mark)))
        if bool(draft.walls) == bool(spec.editing.wall):
            return draft
    raise GridcadeError(_("damaged: {cause}").format(cause=_("it is no board of this game")))
