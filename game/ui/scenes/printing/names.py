"""The dialog for a class list. Names are typed, pasted or dropped on it as a file."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import GridcadeError, about
from game.core.spec import AnySpec
from game.core.words import _, as_sentence, ngettext
from game.formats.files import decode_text, read_bytes
from game.printing import lettering
from game.printing.names import names_in
from game.shapes.words import LONGEST, tidied
from game.ui.input.text_entry import TextEntry
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL_BOLD
from game.ui.toolkit.text_field import field
from game.ui.toolkit.widgets import GAP, ROW, Pager, button

ACROSS, DOWN, LINE = 4, 8, 34


def names_in_file(path: Path) -> list[str]:
    with about(path.name):
        if "\0" in (text := decode_text(read_bytes(path))) or not (names := names_in(text)):
            raise GridcadeError(_("not a list of names; save it as text, with one on each line"))
    return names


def drawable(shell: Shell, names: list[str]) -> list[str]:
    """The names that can be made into mazes. A notice gives the place of any other."""
    kept = []
    for number, name in enumerate(names, 1):
        try:
            tidied(name.upper())
            lettering.runs(name)
            kept.append(name)
        except GridcadeError as error:
            message = _("Name {number} was left out: {cause}") if names[1:] else "{cause}"
            shell.notices.warn(as_sentence(message.format(number=number, cause=error)))
    return kept


def count_of(names: list[str]) -> str:
    return ngettext("{count} name", "{count} names", len(names)).format(count=len(names))


class NamesScene(GameScreen):
    overlay = True

    def __init__(
        self, shell: Shell, spec: AnySpec, names: list[str], keep: Callable[[list[str]], object]
    ) -> None:
        """`keep` is given the list after each change."""
        super().__init__(shell, spec)
        self._keep, self._entry, self.focus = keep, TextEntry("", 4 * LONGEST), "name"
        self._show(names)

    def _show(self, names: list[str]) -> None:
        self._names = names
        self._pager = Pager(list(enumerate(names)), ACROSS * DOWN, len(names))

    def _change(self, names: list[str]) -> None:
        self._show(names)
        self._keep(names)

    def _add(self, text: str) -> None:
        try:
            self._change(names_in("\n".join([*self._names, *drawable(self.shell, names_in(text))])))
        except GridcadeError as error:
            self.shell.notices.warn(as_sentence(str(error)))

    def _add_what_is_typed(self) -> None:
        self._add(re.sub("[,;，、]", "\n", self._entry.text))  # noqa: RUF001
        self._entry = TextEntry("", 4 * LONGEST)

    def _remove(self, place: int) -> None:
        self._change(self._names[:place] + self._names[place + 1 :])
        self.focus = "name"

    def close(self) -> None:
        self._add_what_is_typed()

    def take_key(self, key: str, action: str | None) -> bool:
        if key not in ("ctrl+v", "shift+insert") or "\n" not in (text := self.shell.window.paste()):
            return False
        self._add(text)
        return True

    def take_file(self, path: Path) -> bool:
        self._add("\n".join(names_in_file(path)))
        return True

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Names"), 720, 2 * ROW + DOWN * LINE + 76)
        typing = room.top(ROW)
        field(
            page,
            typing.trim(right=128),
            "name",
            self._entry,
            _("Type a name"),
            self._add_what_is_typed,
        )
        button(
            page,
            typing.right_end(120),
            _("Add"),
            self._add_what_is_typed,
            name="add",
            focusable=False,
        )
        help_text = _("Or paste a whole list, or drop its file here. Click a name to remove it.")
        page.paint.text(help_text, room.trim(top=ROW + 4).top(28), SMALL_BOLD, "muted")
        table = room.trim(top=ROW + 40)
        for number, (place, name) in enumerate(self._pager.shown):
            rect = table.row(number // ACROSS, LINE - 4, 4).columns(ACROSS, GAP)[number % ACROSS]
            button(page, rect, name, partial(self._remove, place), name=f"name {place}")
        count, pages, clear, done = room.foot(ROW).columns(4, GAP)
        page.paint.text(count_of(self._names), count, SMALL_BOLD, "muted")
        self._pager.compose(page, pages)
        if self._names:
            button(page, clear, _("Remove all"), partial(self._change, []), name="clear")
        button(page, done, _("Done"), self.shell.back, name="done")
