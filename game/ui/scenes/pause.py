"""The pause menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.core.words import _
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.board import BoardScene
from game.ui.scenes.settings import SettingsScene
from game.ui.table import Table
from game.ui.widgets import GAP, ROW, Action, button, dialog

if TYPE_CHECKING:
    from game.ui.app import App


class PauseScene(Scene):
    overlay = True

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table.spec)
        self._table = table

    def compose(self, page: Page) -> None:
        app, table = self.app, self._table
        over = table.session is not None and table.session.over
        items: list[tuple[str, Action, str]] = [
            (_("Back") if over else _("Resume"), app.back, "menu"),
            (_("New board"), partial(self._restart, table.new), ""),
            (_("Same board"), partial(self._restart, table.again), ""),
            (_("Choose a board…"), lambda: app.open(BoardScene(app, table)), ""),
            (_("Rules and controls"), partial(app.act, "help"), "help"),
            (_("Settings"), lambda: app.open(SettingsScene(app, table.spec)), ""),
            (_("All games"), app.go_to_menu, ""),
            (_("Quit"), app.quit, "quit"),
        ]
        title = _(table.spec.title) if over else _("Paused")
        room = dialog(page, title, 304, len(items) * (ROW + GAP) - GAP)
        for number, (label, press, action) in enumerate(items):
            caps = app.bindings.caps(action) if action else []
            row = room.row(number, ROW, GAP)
            button(page, row, label, press, caps, primary=number == 0, align="left")

    def _restart(self, restart: Action) -> None:
        if self.app.sure(self._table, restart.__name__):
            restart()
            self.app.back()
