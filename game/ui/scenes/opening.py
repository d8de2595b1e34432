"""Reading or making something, with progress if that takes more than a frame."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Generic, TypeVar, cast

from game.core.errors import GridcadeError, about
from game.core.jobs import Job, Task
from game.core.words import _, one_line
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import ROW, button, dialog, progress

T = TypeVar("T")


class OpeningScene(Scene, Generic[T]):
    overlay = True

    def __init__(self, host: Host, name: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(host)
        self._then, self._name, self._task = then, one_line(name), Task(job)

    def update(self, seconds: float) -> None:
        self.host.redraw()
        try:
            with about(self._name) if self._name else nullcontext():
                result = self._task.work()
        except GridcadeError as error:
            self.host.back()
            self.host.notices.warn(str(error))
            return
        if self._task.is_done:
            self.host.back()
            self._then(cast(T, result))

    def close(self) -> None:
        self._task.cancel()

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Opening…"), 360, 64 + ROW)
        page.paint.text(self._name, room.top(24), BODY, "muted")
        progress(page, room.trim(top=36).top(8), self._task.progress)
        button(page, room.foot(ROW), _("Cancel"), self.host.back, page.caps("menu"))
