"""Unsaved work in the editor, kept so that it outlasts quitting and crashes."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.core.draft import Draft
from game.core.errors import GridcadeError, about
from game.core.files import read_bytes, write_bytes
from game.core.recording import decode, newer
from game.core.spec import AnySpec
from game.core.words import _
from game.storage.home import home

VERSION = 1


class _Versioned(Struct):
    version: int


class _Kept(_Versioned):
    drafts: list[Draft]
    """The newest last."""


def _place(game: str, level: Path | None) -> Path:
    """One for each level's file, and one for the levels that have none yet."""
    key = hashlib.sha256(os.fsencode(level.absolute())).hexdigest()[:16] if level else "new"
    return home() / "drafts" / f"{game}-{key}.json"


def write(game: str, level: Path | None, unsaved: list[Draft]) -> None:
    if unsaved:
        write_bytes(_place(game, level), msgspec.json.encode(_Kept(VERSION, unsaved)))
        return
    with suppress(OSError):
        _place(game, level).unlink()


def read(spec: AnySpec, level: Path | None) -> list[Draft]:
    """One that cannot be read is set aside, and `GridcadeError` is raised."""
    if not os.path.lexists(path := _place(spec.name, level)):
        return []
    try:
        with about(path.with_suffix(".damaged")):
            if decode(content := read_bytes(path), _Versioned).version > VERSION:
                raise newer()
            return [_checked(spec, draft) for draft in decode(content, _Kept).drafts]
    except GridcadeError:
        with suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
        raise


def _checked(spec: AnySpec, draft: Draft) -> Draft:
    assert spec.editing
    with suppress(KeyError):
        for mark in set(draft.cells):
            spec.editing.tile(draft, next(draft.find(mark)))
        if bool(draft.walls) == bool(spec.editing.wall):
            return draft
    raise GridcadeError(_("damaged: {cause}").format(cause=_("it is no board of this game")))
