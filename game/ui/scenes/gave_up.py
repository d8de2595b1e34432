"""The choice after a generator's budget has run out."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.core.deal import GaveUpError
from game.core.words import _
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.board import BoardScene
from game.ui.table import Table
from game.ui.widgets import GAP, ROW, Action, button, dialog

if TYPE_CHECKING:
    from game.ui.app import App

WIDTH = 480


class GaveUpScene(Scene):
    overlay = True

    def __init__(self, app: App, table: Table, error: GaveUpError) -> None:
        super().__init__(app, table.spec)
        self._table, self._error = table, error

    def compose(self, page: Page) -> None:
        app, table, error = self.app, self._table, self._error
        choices: list[tuple[str, Action]] = [
            (error.offer, partial(app.play, table.spec, error.instead)),
            (_("Choose a board…"), lambda: app.open(BoardScene(app, table))),
            (_("Back"), app.back),
        ]
        height = page.paint.height(str(error), WIDTH) + 16
        room = dialog(
            page, _("No such board was found"), WIDTH, height + len(choices) * (ROW + GAP) - GAP
        )
        page.paint.paragraph(str(error), room)
        for number, (label, press) in enumerate(choices):
            button(
                page, room.trim(top=height).row(number, ROW, GAP), label, press, primary=number == 0
            )
