"""A question with a few answers. Esc is none of them."""

from collections.abc import Mapping
from functools import partial

from game.core.spec import AnySpec
from game.core.words import _
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, dialog

WIDTH = 480


class ChoiceScene(Scene):
    overlay = True

    def __init__(
        self, host: Host, spec: AnySpec | None, title: str, line: str, answers: Mapping[str, Action]
    ) -> None:
        super().__init__(host, spec)
        self._title, self._line, self._answers = title, line, answers

    def compose(self, page: Page) -> None:
        words = page.paint.height(self._line, WIDTH) + 16
        room = dialog(page, self._title, WIDTH, words + len(self._answers) * (ROW + GAP) + ROW)
        page.paint.paragraph(self._line, room, BODY, "muted")
        for number, (label, act) in enumerate(self._answers.items()):
            row = room.trim(top=words).row(number, ROW, GAP)
            button(page, row, label, partial(self._answer, act), name=f"answer {number}")
        button(page, room.foot(ROW), _("Cancel"), self.host.back, name="cancel")

    def _answer(self, act: Action) -> None:
        self.host.back()
        act()
