"""Choosing a draft by its picture: among all that are unsaved, or between two versions of one."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.core.draft import Draft
from game.core.spec import AnySpec
from game.core.words import _, joined, one_line
from game.storage import drafts
from game.storage.drafts import KeptDraft
from game.ui.scenes.editor.canvas import EditorCanvas
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, grid, screen
from game.ui.toolkit.labels import short_date_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, STRONG
from game.ui.toolkit.widgets import GAP, ROW, Action, Pager, button, tile
from systems.render.rect import Rect

SHOWN = 6


class _DraftTiles(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        self._canvases: dict[str, EditorCanvas] = {}
        """The canvas for each tile, by the tile's name."""

    def _tile(
        self, page: Page, rect: Rect, name: str, draft: Draft, words: tuple[str, str], press: Action
    ) -> None:
        tile(page, rect, name, press)
        foot = rect.inset(12).foot(48)
        page.paint.text(words[0], foot.top(26), STRONG, align="centre")
        page.paint.text(words[1], foot.foot(22), SMALL, "muted", "centre")
        if page.paint.live:
            canvas = self._canvases.get(name)
            if not (canvas and canvas.draft is draft and canvas.art is page.paint.art):
                canvas = self._canvases[name] = EditorCanvas(
                    self.spec, page.paint.art, draft, readable=1
                )
            canvas.camera.show_in(rect.inset(12).trim(bottom=56).pixels(page.scale), page.scale)
            canvas.put_turned()
            canvas.draw(page)


class DraftsScene(_DraftTiles):
    def __init__(
        self, shell: Shell, spec: AnySpec, kept: list[KeptDraft], edit: Callable[[KeptDraft], None]
    ) -> None:
        super().__init__(shell, spec)
        self._kept = kept
        self._pager, self._open = Pager(kept, SHOWN), edit

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def compose(self, page: Page) -> None:
        top, room = screen(page, joined((_(self.spec.title), _("Drafts"))))
        if not self._kept:
            line = _("Levels that you leave unsaved are kept here.")
            page.paint.text(line, room, BODY, "muted", "centre")
        for number, (kept, rect) in enumerate(
            zip(self._pager.shown, grid(room, SHOWN), strict=False)
        ):
            title = one_line(kept.draft.name) or _("New level")
            when = short_date_label(f"{datetime.fromtimestamp(kept.written):%Y-%m-%d %H:%M}")
            size = f"{kept.draft.width}×{kept.draft.height}"
            words = (title, joined((when, one_line(kept.level.name) if kept.level else size)))
            edit = partial(self._edit, kept)
            self._tile(page, rect.trim(bottom=ROW - 4), f"draft {number}", kept.draft, words, edit)
            delete = partial(self._ask_to_delete, kept, joined(words))
            button(
                page,
                rect.foot(ROW - 12).right_end(112),
                _("Delete…"),
                delete,
                name=f"delete {number}",
            )
        self._pager.compose(page, top.trim(right=144).right_end(160))
        back_button(page, top, self.shell.back)

    def _edit(self, kept: KeptDraft) -> None:
        self.shell.back()
        self._open(kept)

    def _ask_to_delete(self, kept: KeptDraft, line: str) -> None:
        def delete() -> None:
            self.shell.store.run(partial(drafts.remove, kept))
            self._kept.remove(kept)
            self._pager = Pager(self._kept, SHOWN, self._pager.number)

        self.shell.ask(_("Delete this draft?"), line, {_("Delete it"): delete}, careful=True)


class WhichVersionScene(_DraftTiles):
    """Asks whether to go on with a changed file or the unsaved edits to it. Esc picks the file."""

    def __init__(
        self,
        shell: Shell,
        spec: AnySpec,
        path: Path,
        on_disk: Draft,
        unsaved: Draft,
        then: Callable[[Draft], object],
    ) -> None:
        super().__init__(shell, spec)
        self._path, self._on_disk, self._unsaved, self._then = path, on_disk, unsaved, then

    def act(self, action: str) -> None:
        if action == "menu":
            self._choose(self._on_disk)
        else:
            super().act(action)

    def _choose(self, draft: Draft) -> None:
        self._then(draft)
        self.shell.back()

    def compose(self, page: Page) -> None:
        _top, room = screen(page, _("Which one do you want to go on with?"))
        line = _("{name} has changed since you drew on it. The other one is kept in Drafts.")
        used = page.paint.paragraph(
            line.format(name=one_line(self._path.name)), room, BODY, "muted"
        )
        differing = {
            key for key, _value in self._on_disk.fields.items() ^ self._unsaved.fields.items()
        } - {"name"}
        left, right = room.trim(top=used + 2 * GAP).columns(2, 2 * GAP)
        for rect, name, draft, title in (
            (left, "file", self._on_disk, _("The file as it is now")),
            (right, "unsaved", self._unsaved, _("Your unsaved changes")),
        ):
            rules = (f"{key}: {draft.fields.get(key, '–')}" for key in sorted(differing))
            line = one_line(joined((draft.name, f"{draft.width}×{draft.height}", *rules)))
            self._tile(page, rect, name, draft, (title, line), partial(self._choose, draft))
