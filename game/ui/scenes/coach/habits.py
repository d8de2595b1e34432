"""Which patterns and habits cost the player the most seconds, and whether that improves."""

from collections.abc import Sequence
from functools import partial

from game.core.spec import AnySpec
from game.core.words import _, joined, ngettext
from game.storage.attempts import Cost, recent_count, worst_first
from game.storage.db.practice import PracticeRecord
from game.ui.scenes.coach.drill import open_practice
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, TALL, button, nothing_yet, progress
from systems.render.rect import Rect

MOST_SHOWN, LINE = 6, 72
LEAST_SECONDS = 0.1
NOTICEABLE = 0.15
"""The share by which a cost must change to be called better or worse."""


class HabitsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, record: PracticeRecord) -> None:
        super().__init__(shell, spec)
        assert spec.coach
        self._habits, self._record = spec.coach.habits, record
        self._pictures = spec.coach.pictures
        self.focus = "drill"

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Your habits"))), 600)
        games = list(self._record.costs.values())
        known = (cost for cost in worst_first(games) if cost.habit in self._habits)
        costs = [c for c in known if c.seconds >= LEAST_SECONDS][:MOST_SHOWN]
        if costs:
            self._compose_costs(page, body, costs, recent_count(len(games)))
        else:
            line = _("Play a few games, and what slows you will be here.")
            if self._record.has_others:
                line = _("Which imported games are yours? Say so in Statistics, under Players…")
            nothing_yet(page, body, self.spec, line)
        back_button(page, top, self.shell.back)

    def _compose_costs(self, page: Page, body: Rect, costs: Sequence[Cost], games: int) -> None:
        line = ngettext(
            "Seconds lost for every 100 clicks, in your last game.",
            "Seconds lost for every 100 clicks, in your last {count} games.",
            games,
        )
        if costs[0].before is not None:
            line = _("Seconds lost per 100 clicks: your last {count} games, and those before.")
        line = line.format(count=games)
        style = page.paint.fitting(line, body.width, STRONG, SMALL_BOLD)
        page.paint.text(line, body.top(28), style, "muted")
        room = body.trim(top=36, bottom=TALL + GAP)
        for number, cost in enumerate(costs):
            row = room.row(number, min(LINE, room.height / len(costs))).trim(bottom=6)
            self._compose_cost(page, row, cost, cost.seconds / (costs[0].seconds or 1))
        habits = (self._habits[cost.habit] for cost in costs)
        if worst := next((habit for habit in habits if habit.skill), None):
            label = _("Drill the worst: {name}").format(name=_(worst.title))
            press = partial(open_practice, self.shell, self.spec, worst.skill)
            button(
                page, body.foot(TALL).middle(460, TALL), label, press, name="drill", primary=True
            )

    def _compose_cost(self, page: Page, row: Rect, cost: Cost, share: float) -> None:
        paint, habit = page.paint, self._habits[cost.habit]
        paint.panel(row)
        if picture := self._pictures.get(habit.skill):
            self.shell.thumbnails.demo(page, row.left_end(104).inset(8, 6), self.spec, picture)
        words, figures = row.trim(left=108, right=200).middle(row.width, 46), row.right_end(190)
        paint.text(_(habit.title), words.top(24), STRONG)
        paint.text(habit.line and _(habit.line), words.foot(22), SMALL, "muted")
        bar = words.top(24).trim(left=220)
        progress(page, bar.middle(bar.width, 14), share)
        trend, colour = _trend(cost)
        figures = figures.trim(right=16).middle(174, 50)
        paint.text(f"{cost.seconds:.1f} s", figures.top(28), HEADING, align="right")
        paint.text(trend, figures.foot(22), SMALL_BOLD, colour, "right")


def _trend(cost: Cost) -> tuple[str, str]:
    """Words, and their colour."""
    if cost.before is None:
        return "", "muted"
    if abs(cost.seconds - cost.before) <= NOTICEABLE * max(cost.seconds, cost.before):
        return _("Much the same"), "muted"
    if cost.seconds < cost.before:
        return _("Better: it was {seconds:.1f}").format(seconds=cost.before), "safe"
    return _("Worse: it was {seconds:.1f}").format(seconds=cost.before), "danger"
