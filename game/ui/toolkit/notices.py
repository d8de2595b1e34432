"""Short messages that show where they cover no button, one after another."""

import sys
from dataclasses import dataclass
from queue import SimpleQueue

from game.core.words import one_line
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, STRONG
from systems.render.rect import Rect


@dataclass
class _Notice:
    text: str
    problem: bool
    seconds: float
    stays: bool = False
    """Whether the notice outlasts a change of scene."""


def _reading_time(text: str) -> float:
    return 3 + len(text) / 25


def _clearest(page: Page, width: float, height: float) -> Rect:
    """The place for a notice that covers least of the page's buttons: the foot, if that is free."""
    room = page.area.inset(4)
    rows = [
        room.foot(height),
        *(room.top(height).moved(0, down) for down in range(0, int(room.height - height), 12)),
    ]
    places = (each for row in rows for each in (row.middle(width, height), row.left_end(width)))

    def covered(place: Rect) -> float:
        parts = (spot.rect.within(place) for spot in page.spots)
        return sum(part.width * part.height for part in parts if min(part[2:]) > 0)

    return next(places) if not covered(rows[0].middle(width, height)) else min(places, key=covered)


class Notices:
    def __init__(self) -> None:
        self._queue: list[_Notice] = []
        self.progress: tuple[str, float] | None = None
        """The text and share done of work in the background, shown whenever no notice is."""
        self._progress_shown: tuple[str, float] | None = None
        self._pixels = Rect(0, 0, 0, 0)
        self._posted: SimpleQueue[str] = SimpleQueue()

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._queue]

    def say(self, text: str, seconds: float = 2.5) -> None:
        """Show a notice at once, in answer to something that the player has just done."""
        self.clear_brief()
        self._queue.insert(0, _Notice(text, False, seconds))

    def warn(self, text: str) -> None:
        """Report a problem, from any thread. It waits its turn, and stays long enough to read."""
        self._posted.put(text)

    def tell(self, text: str) -> None:
        """Queue a lasting notice of something that is worth knowing but is no fault."""
        self._queue.append(_Notice(one_line(text), False, _reading_time(text), stays=True))

    @property
    def showing(self) -> bool:
        return bool(self._queue or self.progress)

    def withdraw(self, texts: list[str]) -> None:
        """Remove the notices with these texts, since their problems may have been put right."""
        self._queue = [notice for notice in self._queue if notice.text not in texts]

    def dismiss_at(self, x: float, y: float) -> bool:
        """Dismiss a lasting notice if this pixel is on it. True if one was dismissed."""
        if not (self._queue and self._queue[0].stays and self._pixels.holds(x, y)):
            return False
        del self._queue[0]
        return True

    def clear_brief(self) -> None:
        self._queue = [notice for notice in self._queue if notice.stays]

    def update(self, seconds: float) -> bool:
        """Take in new warnings, and age the notice on show. True if what shows has changed."""
        showing = self._queue[:1]
        while not self._posted.empty():
            if (text := one_line(self._posted.get())) not in self.texts:
                self._queue.append(_Notice(text, True, _reading_time(text), stays=True))
                print(f"gridcade: {text}", file=sys.stderr)  # A copy that outlasts the notice.
        if self._queue:
            self._queue[0].seconds -= min(seconds, 0.1)
        self._queue = [notice for notice in self._queue if notice.seconds > 0]
        progressed, self._progress_shown = self.progress != self._progress_shown, self.progress
        return progressed or self._queue[:1] != showing

    def compose(self, page: Page) -> None:
        if self._queue:
            notice = self._queue[0]
        elif self.progress:
            notice = _Notice(self.progress[0], False, 0)
        else:
            return
        paint, style = page.paint, BODY if notice.stays else STRONG
        width = min(page.area.width - 64, paint.width(notice.text, style) + 2)
        height = paint.height(notice.text, width, style)
        text = _clearest(page, width + 36, height + 16).inset(18, 8)
        self._pixels = text.inset(-18, -8).pixels(paint.scale)
        paint.box(text.inset(-18, -8), "danger" if notice.problem else page.accent, 16)
        paint.box(text.inset(-15, -5), "panel", 13)
        paint.paragraph(notice.text, text, style, align="centre")
        if self.progress and not self._queue:
            paint.box(text.moved(0, 3).foot(3).left_end(width * self.progress[1]), page.accent, 0)
