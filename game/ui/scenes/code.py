"""Entering a share code."""

from collections.abc import Callable, Mapping

from game.catalog import GAMES
from game.core import share_code, sources
from game.core.errors import GridcadeError
from game.core.sources import Recipe
from game.core.words import _
from game.ui.play.keeper import BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, dialog, edited, field

LONGEST = 1000


class CodeScene(Scene):
    overlay = True

    def __init__(
        self,
        host: Host,
        go: Navigator,
        keepers: Mapping[str, BoardKeeper],
        clipboard: Callable[[], str],
    ) -> None:
        super().__init__(host)
        self._go, self._keepers, self._clipboard = go, keepers, clipboard
        self._code = self._problem = ""

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Play a friend's board"), 520, 2 * ROW + 56)
        hint = _("Type or paste a share code")
        field(page, room.top(ROW), "code", self._code, hint, self._type, self.play)
        page.paint.paragraph(self._problem, room.trim(top=ROW + GAP), SMALL, "danger")
        play, paste, cancel = room.foot(ROW).columns(3, GAP)
        button(page, play, _("Play"), self.play)
        button(page, paste, _("Paste"), self.paste)
        button(page, cancel, _("Cancel"), self.host.back)

    def _type(self, typed: str) -> None:
        self._code, self._problem = edited(self._code, typed.upper(), LONGEST), ""

    def paste(self) -> None:
        self._code = ""
        self._type(share_code.picked_out(GAMES, self._clipboard()))

    def play(self) -> None:
        try:
            source = sources.from_code(GAMES, self._code) or Recipe(
                *share_code.decode(GAMES, self._code)
            )
        except GridcadeError as error:
            self._problem = str(error)[:1].upper() + str(error)[1:]
            return
        if self._keepers[source.spec.name].confirm_replacing(self._code):
            self._go.begin(source)
