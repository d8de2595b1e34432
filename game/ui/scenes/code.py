"""Entering a share code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core import share_code, sources
from game.core.errors import GridcadeError
from game.core.sources import Recipe
from game.core.words import _
from game.ui.page import Page
from game.ui.painter import SMALL
from game.ui.scene import Scene
from game.ui.widgets import GAP, ROW, button, dialog, edited, field

if TYPE_CHECKING:
    from game.ui.app import App

LONGEST = 1000


class CodeScene(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._code = self._problem = ""

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Play a friend's board"), 520, 2 * ROW + 56)
        hint = _("Type or paste a share code")
        field(page, room.top(ROW), "code", self._code, hint, self._type, self.play)
        page.paint.paragraph(self._problem, room.trim(top=ROW + GAP), SMALL, "danger")
        play, paste, cancel = room.foot(ROW).columns(3, GAP)
        button(page, play, _("Play"), self.play, primary=True)
        button(page, paste, _("Paste"), self.paste)
        button(page, cancel, _("Cancel"), self.app.back)

    def _type(self, typed: str) -> None:
        self._code, self._problem = edited(self._code, typed.upper(), LONGEST), ""

    def paste(self) -> None:
        self._code = ""
        self._type(self.app.window.paste())

    def play(self) -> None:
        try:
            source = sources.from_code(GAMES, self._code) or Recipe(
                *share_code.decode(GAMES, self._code)
            )
        except GridcadeError as error:
            self._problem = str(error)[:1].upper() + str(error)[1:]
            return
        if self.app.sure(self.app.tables[source.spec.name], self._code):
            self.app.begin(source)
