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
from game.ui.toolkit.painter import SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, TALL, button, nothing_yet, progress
from systems.render.rect import Rect

MOST_SHOWN, LINE = 8, 44
LEAST_SECONDS = 0.1
NOTICEABLE = 0.15
"""The share by which a cost must change to be called better or worse."""


class HabitsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, record: PracticeRecord) -> None:
        super().__init__(shell, spec)
        assert spec.coach
        self._habits, self._record = spec.coach.habits, record
        self.focus = "drill"

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Your habits"))), 600)
        games = list(self._record.costs.values())
        known = (cost for cost in worst_first(games) if cost.habit in self._habits)
        costs = [c for c in known if max(c.seconds, c.before or 0) >= LEAST_SECONDS][:MOST_SHOWN]
        if costs:
            self._compose_costs(page, body, costs, recent_count(len(games)))
        else:
            nothing_yet(
                page, body, self.spec, _("Play a few games, and what slows you will be here.")
            )
        back_button(page, top, self.shell.back)

    def _compose_costs(self, page: Page, body: Rect, costs: Sequence[Cost], games: int) -> None:
        line = ngettext(
            "Seconds lost for every 100 clicks, in your last game.",
            "Seconds lost for every 100 clicks, in your last {count} games.",
            games,
        )
        page.paint.text(line.format(count=games), body.top(28), STRONG, "muted")
        room = body.trim(top=36, bottom=TALL + GAP)
        for number, cost in enumerate(costs):
            row = room.row(number, min(LINE, room.height / len(costs)))
            page.paint.text(_(self._habits[cost.habit].title), row, STRONG)
            bar = row.trim(left=220, right=280)
            progress(page, bar.middle(bar.width, 14), cost.seconds / (costs[0].seconds or 1))
            page.paint.text(
                f"{cost.seconds:.1f}", row.right_end(270).left_end(56), STRONG, align="right"
            )
            words, colour = _trend(cost)
            page.paint.text(words, row.right_end(190), SMALL_BOLD, colour)
        habits = (self._habits[cost.habit] for cost in costs)
        if worst := next((habit for habit in habits if habit.skill), None):
            label = _("Drill the worst: {name}").format(name=_(worst.title))
            press = partial(open_practice, self.shell, self.spec, worst.skill)
            button(
                page, body.foot(TALL).middle(460, TALL), label, press, name="drill", primary=True
            )


def _trend(cost: Cost) -> tuple[str, str]:
    """Words, and their colour."""
    if cost.before is None:
        return "", "muted"
    if abs(cost.seconds - cost.before) <= NOTICEABLE * max(cost.seconds, cost.before):
        return _("Much the same"), "muted"
    if cost.seconds < cost.before:
        return _("Better: it was {seconds:.1f}").format(seconds=cost.before), "safe"
    return _("Worse: it was {seconds:.1f}").format(seconds=cost.before), "danger"
