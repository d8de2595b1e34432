"""Short messages that show at the foot of the window, one after another."""

from dataclasses import dataclass

from game.ui.page import Page
from game.ui.painter import BODY


@dataclass
class _Notice:
    text: str
    problem: bool
    seconds: float


class Notices:
    def __init__(self) -> None:
        self._queue: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._queue]

    def say(self, text: str, seconds: float = 2.5) -> None:
        """Answer something that the player has just done, at once."""
        self.hush()
        self._queue.insert(0, _Notice(text, False, seconds))

    def warn(self, text: str) -> None:
        """Report a problem. It waits its turn, and stays long enough to be read."""
        if text not in self.texts:
            self.hush()
            self._queue.append(_Notice(text, True, 4 + len(text) / 20))

    def hush(self) -> None:
        self._queue = [notice for notice in self._queue if notice.problem]

    def update(self, seconds: float) -> bool:
        """True if what shows has changed."""
        if not self._queue:
            return False
        self._queue[0].seconds -= min(seconds, 0.1)
        return self._queue[0].seconds <= 0 and bool(self._queue.pop(0))

    def compose(self, page: Page) -> None:
        if not self._queue:
            return
        paint, notice = page.paint, self._queue[0]
        width = min(page.area.width - 64, paint.width(notice.text) + 2)
        height = paint.height(notice.text, width)
        text = page.area.trim(bottom=12).foot(height).middle(width, height)
        paint.box(text.inset(-18, -8), "danger" if notice.problem else page.accent, 12)
        paint.box(text.inset(-16, -6), "panel", 10)
        paint.paragraph(notice.text, text, BODY, align="centre")
