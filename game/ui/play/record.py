"""The moment when a score passes the player's best, while the game is still going on."""

import math

from components.common import Status
from game.runtime.aims import aim_of
from game.runtime.session import Session
from game.ui.toolkit.page import Page
from systems.render.effects import BURST_SECONDS, put_burst
from systems.render.rect import Rect


class RecordWatch:
    def __init__(self) -> None:
        self.age: float | None = None
        """Since it was passed."""
        self._was_short = False

    @property
    def animating(self) -> bool:
        return self.age is not None and self.age < BURST_SECONDS + 0.1

    def update(self, seconds: float, session: Session, to_beat: int | None) -> bool:
        """True at the moment itself."""
        ranking, deal = session.spec.ranking, session.simulation.deal
        if self.age is not None:
            self.age += seconds
            return False
        if not (to_beat and ranking.higher_is_better and session.under_way):
            return False
        if aim_of(deal) or session.simulation.get(Status).assisted:
            return False
        if not ranking.beats(ranking.value(session.elapsed()) or 0, to_beat):
            self._was_short = True
            return False
        self.age = 0 if self._was_short else math.inf  # A resumed game has had its moment.
        return self._was_short

    def compose(self, page: Page, board: Rect) -> None:
        """At the corner where the best is shown, and out of the way of play."""
        paint = page.paint
        if paint.live and paint.motion and self.age is not None and self.age < BURST_SECONDS:
            x, y = (board.right - 48) * page.scale, (board.y - 24) * page.scale
            put_burst(paint.batch, paint.art, x, y, self.age, page.scale * 0.5)
