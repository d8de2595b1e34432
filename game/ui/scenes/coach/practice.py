"""The page of practice: the player's own mistakes, and how each skill is coming on."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.catalog import GAMES
from game.core.coaching import Mistake, Review
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.core.spec import AnySpec
from game.core.words import _, joined, ngettext
from game.storage.attempts import Attempt, accuracy, due_at, usual_ms
from game.storage.db import history, practice
from game.ui.scenes.coach.drill import open_practice
from game.ui.scenes.coach.habits import HabitsScene
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, grid, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, button, tile
from systems.render.rect import Rect

LATELY = 10
"""How many attempts make one bar of a trend, and how many recent ones the figures cover."""
BARS = 12
MOST_FROM_A_GAME = 4


class PracticeScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        assert spec.coach
        self._coach = spec.coach
        self._record = practice.PracticeRecord()
        self._reading: Task[bool] | None = None

    def enter(self) -> None:
        self._reading = Task(self._read())

    def leave(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _read(self) -> Job[bool]:
        """Load the practice record, and look for mistakes in games played since the last visit."""
        game, store = self.spec.name, self.shell.store
        self._record = (yield from store.asking(partial(practice.read, game=game))) or self._record
        for number in self._record.unreviewed:
            recording = yield from store.asking(partial(history.replay, games=GAMES, number=number))
            found: list[Mistake] = []
            with suppress(GridcadeError):  # A replay that cannot be run has nothing to teach.
                review = (yield from self._coach.review(recording)) if recording else Review((), "")
                moments = review.moments
                if review.costs:
                    self._record.costs[at := time.time()] = review.costs
                    store.keep_practice(practice.cost_rows(game, at, review.costs))
                worst_first = sorted(moments, key=lambda moment: (not moment.is_fault, -moment.ms))
                found = [m.mistake for m in worst_first if m.mistake][:MOST_FROM_A_GAME]
            store.keep_practice(practice.reviewed(game, number, found))
            self._record.mistakes = {mistake: [] for mistake in found} | self._record.mistakes
        return True

    def update(self, seconds: float) -> None:
        if self._reading:
            self.shell.redraw()
            if self._reading.work():
                self._reading = None
                if self._waits()[0]:
                    self.focus = "mistakes"
                elif self.focus == "mistakes":
                    self.focus = f"skill {next(iter(self._coach.skills))}"

    def _waits(self) -> tuple[list[Mistake], int]:
        """The mistakes that are due, and how many more will be."""
        skills, now = self._coach.skills, time.time()
        times = {
            mistake: due_at(attempts, skills[mistake.skill].quick_ms)
            for mistake, attempts in self._record.mistakes.items()
            if mistake.skill in skills
        }
        due = [mistake for mistake, at in times.items() if at is not None and at <= now]
        return due, sum(at is not None for at in times.values()) - len(due)

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Practise"))))
        self._compose_mistakes(page, body.top(ROW))
        if self._coach.habits:
            habits = self.shell.link(HabitsScene, self.spec, self._record)
            button(
                page, top.trim(right=140).right_end(220), _("Your habits"), habits, name="habits"
            )
        skills = self._coach.skills
        for name, rect in zip(
            skills, grid(body.trim(top=ROW + GAP, bottom=32), len(skills)), strict=False
        ):
            self._compose_skill(page, rect, name)
        key = _(
            "Figures are for your last ten tries. Each bar is ten tries: taller is slower, and red "
            "is mistakes."
        )
        if any(len(attempts) > LATELY for attempts in self._record.skills.values()):
            page.paint.text(key, body.foot(24), SMALL, "muted", "centre")
        back_button(page, top, self.shell.back)

    def _compose_skill(self, page: Page, rect: Rect, name: str) -> None:
        attempts, room = self._record.skills.get(name, []), rect.inset(GAP)
        tile(page, rect, f"skill {name}", partial(open_practice, self.shell, self.spec, name))
        title = _(self._coach.skills[name].title)
        style = page.paint.fitting(title, room.width, STRONG, SMALL_BOLD)
        page.paint.text(title, room.top(24), style, align="centre")
        if picture := self._coach.pictures.get(name):
            self.shell.thumbnails.demo(page, room.trim(top=28, bottom=44), self.spec, picture)
        if len(attempts) > LATELY:
            _compose_trend(page, room.foot(40).top(16), attempts)
        colour = "text" if attempts else "muted"
        page.paint.text(_figures(attempts), room.foot(22), SMALL, colour, "centre")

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
            press = partial(open_practice, self.shell, self.spec, due)
            button(page, row.right_end(240), _("Your mistakes"), press, name="mistakes")
        elif later:
            text = _("None of your mistakes is due. Coming back later: {count}.").format(
                count=later
            )
        page.paint.text(text, row.trim(left=GAP), BODY, "text" if due else "muted")


def _figures(attempts: Sequence[Attempt]) -> str:
    if not attempts:
        return _("Not tried yet")
    usual, right = usual_ms(attempts[-LATELY:]), accuracy(attempts[-LATELY:])
    correct = _("{share:.0%} right").format(share=right)
    return joined((correct, "" if usual is None else f"{usual / 1000:.1f} s"))


def _compose_trend(page: Page, rect: Rect, attempts: Sequence[Attempt]) -> None:
    tens = [attempts[first : first + LATELY] for first in range(0, len(attempts), LATELY)][-BARS:]
    times = [usual_ms(ten) or max(attempt.ms for attempt in ten) for ten in tens]
    page.paint.box(rect.foot(page.paint.whole(1)), "muted", 0)
    for ten, ms, column in zip(tens, times, rect.columns(BARS, 4), strict=False):
        bar = column.foot(max(3, column.height * ms / max(1, *times)))
        page.paint.box(bar, page.accent, 0)
        page.paint.box(bar.top(bar.height * (1 - accuracy(ten))), "danger", 0)
