"""What the history says of one game, and the moment when a score passes the player's best."""

import math
from contextlib import suppress
from datetime import date
from functools import partial
from sqlite3 import Connection

from msgspec.structs import asdict

from components.common import Status
from game.core.errors import GridcadeError
from game.core.options import Setup
from game.core.report import Record
from game.core.spec import AnySpec
from game.core.words import _
from game.runtime import daily
from game.runtime.deal import Deal, preset_of
from game.runtime.outcome import Outcome, board_key, category_key, setup_of, star_goal_of
from game.runtime.session import Session
from game.storage.db import history, practice, records
from game.storage.stats import statistics
from game.storage.store import Store
from game.ui.toolkit.page import Page
from systems.render.effects import BURST_SECONDS
from systems.render.rect import Rect


class Progress:
    """One game's stars, bests and dailies. Each arrives a frame or two after it is asked for."""

    def __init__(self, spec: AnySpec, store: Store) -> None:
        self._spec, self._store = spec, store
        self.stars: dict[str, int] = {}
        self.to_beat: int | None = None
        """The best result to beat on the board in play."""
        self.is_newcomer = False
        """True if no game is in the history, and no lesson has been done."""
        self.last_tag: str | None = None
        """The tag of the game played last; None before the first."""
        self.played = 0
        self.feats = 0
        """A bit mask of the feats that the player has done."""
        self.lessons: set[str] = set()
        """The names of the lessons that are done."""
        self._totals: dict[str, records.Totals] = {}
        self._days: dict[date, records.Day] = {}

    def look_up(self) -> None:
        spec, later = self._spec, self._store.later
        later(partial(records.all_totals, game=spec.name), self._take_totals)
        later(partial(records.stars, game=spec.name), self._take_stars)
        later(partial(records.days_done, spec=spec, days=[daily.today()]), self._take_days)
        later(partial(records.count_played, game=spec.name), self._take_played)
        later(partial(records.last_tag, game=spec.name), self._take_last_tag)
        if spec.feats:
            later(partial(records.feats, game=spec.name), self._take_feats)
        if spec.coach:
            later(partial(practice.is_newcomer, game=spec.name), self._take_newcomer)
            later(partial(practice.read, game=spec.name), self._take_lessons)

    def _take_feats(self, bits: int | None) -> None:
        self.feats = bits or 0

    def _take_played(self, count: int | None) -> None:
        self.played = count or 0

    def _take_last_tag(self, tag: str | None) -> None:
        self.last_tag = tag

    def _take_lessons(self, record: practice.PracticeRecord | None) -> None:
        self.lessons = record.lessons if record else set()

    def _take_newcomer(self, is_newcomer: bool | None) -> None:
        self.is_newcomer = bool(is_newcomer)

    def _take_totals(self, totals: dict[str, records.Totals] | None) -> None:
        self._totals = totals or {}

    def _take_stars(self, stars: dict[str, int] | None) -> None:
        self.stars = stars or {}

    def _take_days(self, days: dict[date, records.Day] | None) -> None:
        self._days = days or {}

    def begin(self, deal: Deal) -> None:
        """Look up the best to beat for a new board, and refresh the other records."""

        def take(best: int | None) -> None:
            self.to_beat = best

        take(None)
        self._store.later(partial(_best_for, deal=deal), take)
        self.look_up()

    def records_broken(self, outcome: Outcome, into: list[Record]) -> None:
        ask = partial(statistics.records_broken, spec=self._spec, outcome=outcome)
        self._store.later(ask, lambda found: into.extend(found or ()))

    def best(self, setup: Setup) -> str:
        total = self._totals.get(category_key(self._spec, setup))
        return "" if total is None or total.best is None else self._spec.ranking.show(total.best)

    def best_line(self, setup: Setup) -> str:
        return _("Best {result}").format(result=best) if (best := self.best(setup)) else ""

    def bests(self) -> dict[str, str]:
        """For each preset, the best result by any of its rules; empty if there is none."""
        spec, found = self._spec, dict[str, int]()
        for category, total in self._totals.items():
            with suppress(GridcadeError):
                preset = preset_of(spec, asdict(setup_of(spec, category)))
                if total.best is not None and spec.ranking.beats(total.best, found.get(preset)):
                    found[preset] = total.best
        return {
            name: spec.ranking.show(found[name]) if name in found else "" for name in spec.presets
        }

    @property
    def wins(self) -> int:
        return sum(total.won for total in self._totals.values())

    @property
    def today(self) -> records.Day | None:
        return self._days.get(daily.today())


def _best_for(db: Connection, deal: Deal) -> int | None:
    """The best to beat. A daily, a file or a board that is played again competes with itself."""
    category = category_key(deal.spec, deal.setup)
    if deal.tag or deal.name or not deal.fresh or history.has_board(db, board_key(deal)):
        return records.best_on_board(db, deal.spec, board_key(deal), category)[0]
    return records.totals(db, deal.spec.name, category).best


class RecordWatch:
    def __init__(self) -> None:
        self.age: float | None = None
        """Seconds since the player's best was passed, or None if it has not been."""
        self._was_short = False

    @property
    def animating(self) -> bool:
        return self.age is not None and self.age < BURST_SECONDS + 0.1

    def update(self, seconds: float, session: Session, to_beat: int | None) -> bool:
        """Watch the score. True only on the frame in which it passes the player's best."""
        ranking, deal = session.spec.ranking, session.simulation.deal
        if self.age is not None:
            self.age += seconds
            return False
        if not (to_beat and ranking.higher_is_better and session.under_way):
            return False
        if star_goal_of(deal) or session.simulation.get(Status).assisted:
            return False
        if not ranking.beats(ranking.value(session.elapsed()) or 0, to_beat):
            self._was_short = True
            return False
        self.age = 0 if self._was_short else math.inf  # No second burst for a resumed game.
        return self._was_short

    def compose(self, page: Page, board: Rect) -> None:
        """Draw a burst of sparks at the board's corner, out of the way of play."""
        page.paint.burst(board.right - 48, board.y - 24, self.age or 0, 0.5)
