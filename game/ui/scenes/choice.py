"""A question with a few answers. Esc is none of them."""

from collections.abc import Mapping
from functools import partial

from game.core.spec import AnySpec
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, dialog

WIDTH = 480


class ChoiceScene(Scene):
    overlay = True

    def __init__(
        self,
        host: Host,
        spec: AnySpec | None,
        title: str,
        line: str,
        answers: Mapping[str, Action],
        way_out: str,
    ) -> None:
        super().__init__(host, spec)
        self._title, self._line, self._answers, self._way_out = title, line, answers, way_out

    def compose(self, page: Page) -> None:
        words = page.paint.height(self._line, WIDTH) + 16
        rows = len(self._answers) + 1
        row_height = min(ROW, (page.area.height - 112 - words) / rows - GAP)
        room = dialog(page, self._title, WIDTH, words + rows * (row_height + GAP) - GAP)
        page.paint.paragraph(self._line, room, BODY, "muted")
        for number, (label, act) in enumerate(self._answers.items()):
            row = room.trim(top=words).row(number, row_height, GAP)
            button(page, row, label, partial(self._answer, act), name=f"answer {number}")
        button(page, room.foot(row_height), self._way_out, self.host.back, name="cancel")

    def _answer(self, act: Action) -> None:
        self.host.back()
        act()
