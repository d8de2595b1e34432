"""Reading a board or a replay, with progress if that takes more than a frame."""

from game.core.errors import GridcadeError, about
from game.core.jobs import Job, Task
from game.core.sources import Playable
from game.core.words import _, one_line
from game.ui.play.keeper import LOADING_PER_FRAME
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import ROW, button, dialog, progress


class OpeningScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, name: str, job: Job[Playable]) -> None:
        super().__init__(host)
        self._go, self._name, self._task = go, one_line(name), Task(job)

    def update(self, seconds: float) -> None:
        self.host.redraw()
        try:
            with about(self._name):
                source = self._task.work(LOADING_PER_FRAME)
        except GridcadeError as error:
            self.host.back()
            self.host.notices.warn(str(error))
            return
        if source:
            self._go.begin(source)

    def close(self) -> None:
        self._task.cancel()

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Opening…"), 360, 64 + ROW)
        page.paint.text(self._name, room.top(24), BODY, "muted")
        progress(page, room.trim(top=36).top(8), self._task.progress)
        button(page, room.foot(ROW), _("Cancel"), self.host.back, page.caps("menu"))
