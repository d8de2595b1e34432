"""The page of practice: the player's own mistakes, and how each skill is coming on."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.catalog import GAMES
from game.core import schedule
from game.core.coaching import Coach, Mistake
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.core.schedule import Attempt
from game.core.spec import AnySpec
from game.core.words import _, ngettext, precise_time
from game.storage import history, practice
from game.storage.store import Store
from game.ui.play.keeper import LOADING_PER_FRAME
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.labels import joined
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, back_button, button, list_row, screen
from systems.render.rect import Rect

LATELY = 10
"""Attempts to a bar, and in the figures."""
BARS = 12
MOST_FROM_A_GAME = 4
SHARES = (0.28, 0.1, 0.12, 0.15, 0.35)


class PracticeScene(Scene):
    spec: AnySpec

    def __init__(
        self, host: Host, go: Navigator, store: Store, spec: AnySpec, coach: Coach
    ) -> None:
        super().__init__(host, spec)
        self._go, self._store, self._coach = go, store, coach
        self._record = practice.Record()
        self._reading: Task[bool] | None = None

    def enter(self) -> None:
        self._reading = Task(self._read())

    def leave(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _read(self) -> Job[bool]:
        """Games that are new since the last visit are looked through for mistakes."""
        game, store = self.spec.name, self._store
        self._record = (yield from store.asking(partial(practice.read, game=game))) or self._record
        for number in self._record.unreviewed:
            recording = yield from store.asking(partial(history.replay, games=GAMES, number=number))
            found: list[Mistake] = []
            with suppress(GridcadeError):  # A replay that cannot be run has nothing to teach.
                moments = (yield from self._coach.review(recording)).moments if recording else ()
                worst_first = sorted(moments, key=lambda moment: (not moment.is_fault, -moment.ms))
                found = [m.mistake for m in worst_first if m.mistake][:MOST_FROM_A_GAME]
            store.keep_practice(practice.reviewed(game, number, found))
            self._record.mistakes = {mistake: [] for mistake in found} | self._record.mistakes
        return True

    def update(self, seconds: float) -> None:
        if self._reading:
            self.host.redraw()
            if self._reading.work(LOADING_PER_FRAME):
                self._reading = None
                if self._waits()[0]:
                    self.focus = "mistakes"
                elif self.focus == "mistakes":
                    self.focus = f"skill {next(iter(self._coach.skills))}"

    def _waits(self) -> tuple[list[Mistake], int]:
        """The mistakes that are due, and how many more will be."""
        skills, now = self._coach.skills, time.time()
        times = {
            mistake: schedule.due_at(attempts, skills[mistake.skill].quick_ms)
            for mistake, attempts in self._record.mistakes.items()
            if mistake.skill in skills
        }
        due = [mistake for mistake, at in times.items() if at is not None and at <= now]
        return due, sum(at is not None for at in times.values()) - len(due)

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Practise"))))
        self._compose_mistakes(page, body.top(ROW))
        table, skills = body.trim(top=ROW + GAP, bottom=28), self._coach.skills
        height = min(ROW, table.height / (len(skills) + 1))
        heads = (_("Pick a pattern"), _("Tries"), _("Correct"), _("Usual time"), "")
        list_row(page, table.row(0, height), heads, SHARES)
        for place, (name, skill) in enumerate(skills.items(), 1):
            row, attempts = table.row(place, height), self._record.skills.get(name, [])
            cells = (_(skill.title), *_figures(attempts), "")
            press = partial(self._go.open.practice, self.spec, name)
            list_row(page, row.inset(0, 1), cells, SHARES, f"skill {name}", press)
            _compose_trend(page, row.right_end(row.width * 0.3).inset(GAP, 5), attempts)
        key = _(
            "Correct and time are of your last ten tries. Bars show your time over all, "
            "slips in red."
        )
        page.paint.text(key, body.foot(24), SMALL, "muted")
        back_button(page, top, self.host.back)

    def _compose_mistakes(self, page: Page, row: Rect) -> None:
        due, later = self._waits()
        text = _("Fatal moves, needless guesses and hesitations from your games will be here.")
        if self._reading:
            text = _("Looking through your games…")
        elif due:
            text = ngettext(
                "{count} position from your games is due.",
                "{count} positions from your games are due.",
                len(due),
            ).format(count=len(due))
            press = partial(self._go.open.practice, self.spec, due)
            button(page, row.right_end(240), _("Your mistakes"), press, name="mistakes")
        elif later:
            text = _("None of your mistakes is due. Coming back later: {count}.").format(
                count=later
            )
        page.paint.text(text, row.trim(left=GAP), BODY, "text" if due else "muted")


def _figures(attempts: Sequence[Attempt]) -> tuple[str, str, str]:
    if not attempts:
        return "–", "–", "–"
    usual, right = schedule.usual_ms(attempts[-LATELY:]), schedule.accuracy(attempts[-LATELY:])
    return str(len(attempts)), f"{right:.0%}", "–" if usual is None else precise_time(usual)


def _compose_trend(page: Page, rect: Rect, attempts: Sequence[Attempt]) -> None:
    tens = [attempts[first : first + LATELY] for first in range(0, len(attempts), LATELY)][-BARS:]
    times = [schedule.usual_ms(ten) or max(attempt.ms for attempt in ten) for ten in tens]
    for ten, ms, column in zip(tens, times, rect.columns(BARS, 4), strict=False):
        bar = column.foot(max(3, column.height * ms / max(1, *times)))
        page.paint.box(bar, page.accent, 0)
        page.paint.box(bar.top(bar.height * (1 - schedule.accuracy(ten))), "danger", 0)
