"""The choice after a generator's budget has run out."""

from functools import partial

from game.core.deal import GaveUpError
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, dialog

WIDTH = 480


class GaveUpScene(Scene):
    spec: AnySpec
    overlay = True

    def __init__(self, host: Host, go: Navigator, spec: AnySpec, error: GaveUpError) -> None:
        super().__init__(host, spec)
        self._go, self._error = go, error

    def compose(self, page: Page) -> None:
        error = self._error
        choices: list[tuple[str, Action]] = [
            (error.offer, partial(self._go.play, self.spec, error.instead)),
            (_("Choose a board…"), partial(self._go.open.board_options, self.spec)),
            (_("Back"), self.host.back),
        ]
        height = page.paint.height(str(error), WIDTH) + 16
        room = dialog(
            page, _("No such board was found"), WIDTH, height + len(choices) * (ROW + GAP) - GAP
        )
        page.paint.paragraph(str(error), room)
        for number, (label, press) in enumerate(choices):
            button(page, room.trim(top=height).row(number, ROW, GAP), label, press)
