"""Opening the level editor: on a game, a file or a draft."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import Job
from game.core.spec import AnySpec
from game.core.words import _, as_sentence
from game.editor.state import Origin, origin_of
from game.storage import drafts
from game.storage.drafts import KeptDraft
from game.ui.scenes.editor.dialogs import EditorDialogs
from game.ui.scenes.editor.drafts import DraftsScene
from game.ui.scenes.editor.level_file import LevelFile
from game.ui.scenes.editor.scene import EditorScene
from game.ui.shell import Shell


def is_editing(shell: Shell) -> bool:
    return any(isinstance(scene, EditorScene) for scene in shell.scenes)


def edit_file(shell: Shell, path: Path) -> None:
    def edit(origin: Origin) -> None:
        assert origin.deal
        open_editor(shell, origin.deal.spec, origin)

    shell.wait_for(path.name, origin_of(GAMES, str(path)), edit)


def open_editor(shell: Shell, spec: AnySpec, origin: Origin | None = None) -> None:
    """Open the editor on a file's newest draft, or with no origin, the newest that has no file."""
    level = origin.path if origin else None

    def show(found: list[KeptDraft]) -> None:
        fitting = (kept for kept in found if kept.is_of(spec.name, level))
        _show_editor(
            shell, spec, origin or Origin(), next(fitting, None) if level or not origin else None
        )

    _read_drafts(shell, spec, show)


def edit_draft(shell: Shell, spec: AnySpec, kept: KeptDraft) -> None:
    """Open a draft in the editor. If its file can no longer be read, it opens without a file."""

    def reading() -> Job[Origin]:
        with suppress(GridcadeError):
            origin = (yield from origin_of(GAMES, str(kept.level))) if kept.level else Origin()
            if origin.deal and origin.deal.spec is spec:
                return origin
        return Origin()

    shell.wait_for("", reading(), lambda origin: _show_editor(shell, spec, origin, kept))


def _read_drafts(shell: Shell, spec: AnySpec, then: Callable[[list[KeptDraft]], object]) -> None:
    def reading() -> Job[list[KeptDraft]]:
        return (yield from shell.store.running(partial(drafts.read, spec, shell.store.say))) or []

    shell.wait_for("", reading(), then)


def open_drafts(shell: Shell, spec: AnySpec) -> None:
    edit = partial(edit_draft, shell, spec)
    _read_drafts(shell, spec, lambda found: shell.open(DraftsScene(shell, spec, found, edit)))


def _show_editor(shell: Shell, spec: AnySpec, origin: Origin, kept: KeptDraft | None) -> None:
    try:
        level_file = LevelFile(shell, spec, origin, kept)
    except GridcadeError as error:
        shell.notices.warn(as_sentence(str(error)))
        return
    start_from, show_drafts = partial(open_editor, shell, spec), partial(open_drafts, shell, spec)
    dialogs = EditorDialogs(shell, level_file, start_from, show_drafts)
    shell.open_only(EditorScene(shell, level_file, dialogs))
    if level_file.unsaved:
        shell.notices.say(_("Your unsaved changes are back."), 4)
