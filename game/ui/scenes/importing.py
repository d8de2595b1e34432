"""Bringing dropped replays into the history."""

from collections.abc import Sequence
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.jobs import Task
from game.core.words import _, one_line
from game.storage.importing import ImportReport, importing
from game.storage.store import Store
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, dialog, progress

WORK_PER_FRAME = 0.01
MOST_PROBLEMS = 4
WIDTH = 640


class ImportScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, store: Store, paths: Sequence[Path]) -> None:
        super().__init__(host)
        self._go, self._tally, self._near = go, ImportReport(), paths[0].parent
        self._problems: list[str] = []
        self._stopped = False
        job = importing(paths, self._tally, store.asking, self._problems.append)
        self._task: Task[ImportReport] | None = Task(job)

    def update(self, seconds: float) -> None:
        if self._task:
            self.host.redraw()
            try:
                if self._task.work(WORK_PER_FRAME):
                    self._task = None
            except GridcadeError as error:
                self.close()
                self._problems.insert(0, str(error))
        elif strangers := self._tally.strangers:
            self._tally.strangers = set()
            self._go.open.players(self.host.redraw, strangers)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
            self._task, self._stopped = None, True

    def act(self, action: str) -> None:
        if action == "menu" and self._task:
            self.close()
        else:
            super().act(action)

    def compose(self, page: Page) -> None:
        paint = page.paint
        problems = [
            one_line(problem.removeprefix(str(self._near)).lstrip("/\\"))[:150]
            for problem in self._problems[:MOST_PROBLEMS]
        ]
        if (more := len(self._problems) - MOST_PROBLEMS) > 0:
            problems.append(_("And {count} more.").format(count=more))
        height = 64 + sum(paint.height(problem, WIDTH, SMALL) + 4 for problem in problems) + ROW
        room = dialog(page, _("Importing…") if self._task else _("Import"), WIDTH, height + GAP)
        paint.text(str(self._tally), room.top(24), BODY)
        lines = room.trim(top=56)
        for problem in problems:
            lines = lines.trim(top=paint.paragraph(problem, lines, SMALL, "danger") + 4)
        if self._task:
            progress(page, room.trim(top=36).top(8), self._task.progress)
            button(page, room.foot(ROW), _("Stop"), self.close)
            return
        line = _("Imported games are in Statistics, with their own records for each player.")
        paint.text(
            self._tally.left if self._stopped else line, room.trim(top=26).top(24), SMALL, "muted"
        )
        left, right = room.foot(ROW).columns(2, GAP)
        button(page, left, _("Statistics"), self._show_them)
        button(page, right, _("Close"), self.host.back, page.caps("menu"))

    def _show_them(self) -> None:
        self._go.go_to_menu()
        self._go.open.statistics(of_newest=True)
