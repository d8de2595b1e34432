"""Bringing dropped replays into the history."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.core.errors import GridcadeError
from game.core.jobs import Task
from game.core.words import _, one_line
from game.storage.importing import ImportReport, importing
from game.ui.scenes.statistics.players import PlayersScene
from game.ui.scenes.statistics.scene import open_statistics
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.widgets import GAP, ROW, button, progress

WORK_PER_FRAME = 0.01
MOST_PROBLEMS = 4
WIDTH = 640


class ImportScene(Screen):
    overlay = True

    def __init__(self, shell: Shell, paths: Sequence[Path]) -> None:
        super().__init__(shell)
        self._report, self._near = ImportReport(), paths[0].parent
        self._problems: list[str] = []
        self._stopped = False
        job = importing(paths, self._report, shell.store.asking, self._problems.append)
        self._task: Task[ImportReport] | None = Task(job)

    def update(self, seconds: float) -> None:
        if self._task:
            self.shell.redraw()
            try:
                if self._task.work(WORK_PER_FRAME):
                    self._task = None
            except GridcadeError as error:
                self.close()
                self._problems.insert(0, str(error))
        elif strangers := self._report.strangers:
            self._report.strangers = set()
            self.shell.open(PlayersScene(self.shell, self.shell.redraw, strangers))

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
            one_line(problem.removeprefix(f"{self._near}{os.sep}"))[:150]
            for problem in self._problems[:MOST_PROBLEMS]
        ]
        if (more := len(self._problems) - MOST_PROBLEMS) > 0:
            problems.append(_("And {count} more.").format(count=more))
        height = 64 + sum(paint.height(problem, WIDTH, SMALL) + 4 for problem in problems) + ROW
        room = dialog(page, _("Importing…") if self._task else _("Import"), WIDTH, height + GAP)
        paint.text(str(self._report), room.top(24), BODY)
        lines = room.trim(top=56)
        for problem in problems:
            lines = lines.trim(top=paint.paragraph(problem, lines, SMALL, "danger") + 4)
        if self._task:
            progress(page, room.trim(top=36).top(8), self._task.progress)
            button(page, room.foot(ROW), _("Stop"), self.close)
            return
        line = _("Imported games are in Statistics, with their own records for each player.")
        paint.text(
            self._report.left if self._stopped else line, room.trim(top=26).top(24), SMALL, "muted"
        )
        left, right = room.foot(ROW).columns(2, GAP)
        button(page, left, _("Statistics"), self._show_them)
        button(page, right, _("Close"), self.shell.back, page.caps("menu"))

    def _show_them(self) -> None:
        self.shell.go_to_menu()
        open_statistics(self.shell, of_newest=True)
