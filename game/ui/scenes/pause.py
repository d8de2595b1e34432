"""The pause menu."""

from functools import partial

from game.core.words import _
from game.editor.state import Origin
from game.formats.level_code import is_editable
from game.runtime import daily
from game.ui.play.open_game import OpenGame
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, dialog


class PauseScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, open_game: OpenGame) -> None:
        super().__init__(host, open_game.spec)
        self._go, self._open_game = go, open_game

    def compose(self, page: Page) -> None:
        go, open_game = self._go, self._open_game
        over = open_game.session is not None and open_game.session.ended
        boards: list[tuple[str, Action, str]] = [
            (_("New board"), partial(self._restart, open_game.new), ""),
            (_("Same board"), partial(self._restart, open_game.again), ""),
        ]
        if open_game.level_number:
            boards = [
                (_("Restart"), partial(self._restart, open_game.again), ""),
                (_("Levels"), partial(go.open.levels, open_game.spec), ""),
            ]
        elif open_game.is_on_a_level:
            boards = [
                (_("Restart"), partial(self._restart, open_game.again), ""),
                (_("My levels"), partial(go.open.my_levels, open_game.spec), ""),
            ]
        elif day := daily.day_of(open_game.tag):
            boards = [
                (_("Restart"), partial(self._restart, open_game.again), ""),
                (_("Calendar"), partial(go.open.daily, open_game.spec, day), ""),
            ]
        if open_game.session and is_editable(open_game.session.simulation.deal):
            boards.append((_("Open in the editor"), self._edit, ""))
        items: list[tuple[str, Action, str]] = [
            (_("Back") if over else _("Resume"), self.host.back, "menu"),
            *boards,
            (_("Ways to play"), partial(go.open.ways, open_game.spec), ""),
            (_("Rules and controls"), partial(page.act, "help"), "help"),
            (_("Settings"), partial(go.open.settings, open_game.spec), ""),
            (_("Main menu"), go.go_to_menu, ""),
            (_("Quit"), partial(page.act, "quit"), "quit"),
        ]
        title = _(open_game.spec.title) if over else _("Paused")
        room = dialog(page, title, 304, len(items) * (ROW + GAP) - GAP)
        for number, (label, press, action) in enumerate(items):
            caps = page.caps(action) if action else []
            row = room.row(number, ROW, GAP)
            button(page, row, label, press, caps, align="left")

    def _edit(self) -> None:
        """The editor shows what is hidden, and the solution."""
        open_game, line = (
            self._open_game,
            _("The editor shows everything, so this game will count as assisted."),
        )

        def edit() -> None:
            if session := open_game.session:
                session.assist()
                open_game.stop()
                self._go.open.editor(open_game.spec, Origin(session.simulation.same_board()))

        if open_game.session and not open_game.session.ended:
            self._go.ask(_("Open in the editor"), line, {_("Open it"): edit})
        else:
            edit()

    def _restart(self, restart: Action) -> None:
        if self._open_game.confirm_restarting(restart.__name__):
            restart()
            self.host.back()
