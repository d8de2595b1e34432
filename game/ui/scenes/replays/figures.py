"""The dialog that lists every figure of one game, each with a line that explains it."""

from typing import Any

from game.core.errors import GridcadeError
from game.core.jobs import Task
from game.core.words import _
from game.runtime.playback import facts_of
from game.runtime.recording import Recording
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, STRONG
from game.ui.toolkit.widgets import ROW, progress

LINE = 44


class FiguresScene(GameScreen):
    overlay = True

    def __init__(self, shell: Shell, recording: Recording) -> None:
        super().__init__(shell, recording.deal.spec)
        self._task: Task[dict[str, Any]] = Task(facts_of(recording))

    def update(self, seconds: float) -> None:
        if self._task.result is None:
            self.shell.redraw()
            try:
                self._task.work()
            except GridcadeError as error:
                self.shell.back()
                self.shell.notices.warn(str(error))

    def close(self) -> None:
        self._task.cancel()

    def compose(self, page: Page) -> None:
        paint, facts = page.paint, self._task.result
        room = dialog(page, _("Figures"), 760, LINE * len(self.spec.measures))
        for number, measure in enumerate(self.spec.measures):
            row = room.row(number, LINE)
            paint.box(row.top(paint.whole(1)), "raised", 0)
            paint.text(_(measure.label), row.left_end(104), BODY)
            value = row.trim(left=104).left_end(152)
            paint.text(measure.of(facts) if facts else "", value, STRONG, page.accent, "right")
            line = row.trim(left=280)
            line = line.middle(line.width, paint.height(_(measure.line), line.width, SMALL))
            paint.paragraph(_(measure.line), line, SMALL, "muted")
        top = room.moved(0, -ROW - 12).top(ROW)
        if facts is None:
            progress(page, top.middle(240, 8), self._task.progress)
        back_button(page, top, self.shell.back)
