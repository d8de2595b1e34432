"""Entering a share code."""

from collections.abc import Callable

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.words import _, as_sentence, one_line
from game.formats import share_code, sources
from game.formats.sources import Playable, Recipe
from game.ui.input.text_entry import TextEntry
from game.ui.scenes.incoming import receive
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from game.ui.toolkit.text_field import field
from game.ui.toolkit.widgets import GAP, ROW, button

LONGEST = 4 * share_code.LONGEST


class CodeScene(Screen):
    overlay = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = TextEntry("", LONGEST, str.upper, self._forget_problem)
        self._problem = ""

    def compose(self, page: Page) -> None:
        room = dialog(
            page,
            _("Play a friend's board"),
            520,
            2 * ROW + 32 + max(24, page.paint.height(self._problem, 520, SMALL)),
        )
        hint = _("Type or paste a share code")
        field(page, room.top(ROW), "code", self._code, hint, self.play)
        page.paint.paragraph(self._problem, room.trim(top=ROW + GAP), SMALL, "danger")
        play, paste, cancel = room.foot(ROW).columns(3, GAP)
        button(page, play, _("Play"), self.play)
        button(page, paste, _("Paste"), self.paste)
        button(page, cancel, _("Cancel"), self.shell.back)

    def _forget_problem(self, _text: str) -> None:
        self._problem = ""

    def take_key(self, key: str, action: str | None) -> bool:
        if key == "ctrl+v":
            self.paste()
        return key == "ctrl+v"

    def paste(self) -> None:
        """Paste a code into the field. A whole board would not fit there, so it opens at once."""
        text = self.shell.window.paste()
        self._code.select_all()
        picked = share_code.found_in(GAMES, text)
        if "\n" in text.strip() and not picked:
            self._open(
                lambda: sources.playable(
                    sources.from_bytes(GAMES, text.encode(errors="replace"), "")
                )
            )
        else:
            self._code.insert(one_line((picked or text)[:LONGEST]))

    def play(self) -> None:
        code = self._code.text
        self._open(
            lambda: sources.from_code(GAMES, code) or Recipe(*share_code.decode(GAMES, code))
        )

    def paste_and_play(self) -> None:
        self.paste()
        if self._code.text:
            self.play()

    def _open(self, read: Callable[[], Playable]) -> None:
        try:
            source = read()
        except GridcadeError as error:
            self._problem = as_sentence(str(error))
            return
        receive(self.shell, source)
