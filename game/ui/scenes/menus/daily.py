"""The daily challenge: a calendar, and the chosen day's boards."""

from calendar import Calendar, monthrange
from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection

from game.catalog import GAMES
from game.core.feats import MEDALS
from game.core.spec import AnySpec
from game.core.words import N_, _, joined, ngettext
from game.runtime import daily
from game.storage.db import records
from game.storage.db.records import Day
from game.ui.play.results_text import daily_line
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.labels import date_label, day_label, month_label, setup_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, mascot, tile
from systems.render.rect import Rect

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
Month = dict[str, tuple[dict[date, Day], int]]
"""For each game, the days whose daily is done, and the current streak in days."""


class DailyScene(Screen):
    def __init__(self, shell: Shell, first: AnySpec | None = None, day: date | None = None) -> None:
        super().__init__(shell)
        self._today = daily.today()
        self._month: Month = {}
        self.focus = (first or next(iter(GAMES.values()))).name
        self._choose(min(day or self._today, self._today))

    def update(self, seconds: float) -> None:
        if (today := daily.today()) != self._today:
            chosen = today if self._day == self._today else min(today, self._day)
            self._today = today
            self._choose(chosen)

    def _choose(self, day: date) -> None:
        def take(month: Month | None) -> None:
            self._month = month or {}

        self._day = day
        self.shell.store.later(partial(_read_month, day=day, today=self._today), take)

    def _turn(self, step: int) -> None:
        """Go to the first day of the next month, or the last of the one before."""
        day = self._day
        days = monthrange(day.year, day.month)[1] + 1 - day.day if step > 0 else -day.day
        self._choose(min(self._today, day + timedelta(days)))

    def _done(self, spec: AnySpec, day: date) -> Day | None:
        return self._month[spec.name][0].get(day) if self._month else None

    def compose(self, page: Page) -> None:
        top, body = screen(page, _("Daily challenge"), 680)
        boards, calendar = body.left_end(body.width * 0.56 - 20), body.right_end(body.width * 0.44)
        is_today = self._day == self._today
        title = joined((date_label(self._day), _("Today") if is_today else ""))
        page.paint.text(title, boards.top(ROW), HEADING, "accent")
        line = _("Everyone gets the same boards today.")
        if not is_today:
            line = _("A past day counts as done, but not toward your streak.")
        page.paint.text(line, boards.trim(top=ROW).top(32), SMALL_BOLD, "muted")
        boards = boards.trim(top=ROW + 40)
        height = (boards.height - 12 * (len(GAMES) - 1)) / len(GAMES)
        for number, spec in enumerate(GAMES.values()):
            page.accent = spec.name
            self._compose_game(page, boards.row(number, height, 12), spec)
        page.accent = "accent"
        self._compose_calendar(page, calendar)
        back_button(page, top, self.shell.back)

    def _compose_game(self, page: Page, rect: Rect, spec: AnySpec) -> None:
        paint, done, room = page.paint, self._done(spec, self._day), rect.inset(16, 12)
        paint.panel(rect)
        side = min(112, max(56, room.width - 340))
        mascot(page, room.left_end(side), spec)
        room = room.trim(left=side + 12)
        paint.text(_(spec.title), room.top(32), HEADING, spec.name)
        paint.text(
            day_label(spec, done), room.top(32), STRONG, "text" if done else "muted", "right"
        )
        if done:
            beside = room.top(32).trim(right=paint.width(day_label(spec, done), STRONG) + GAP)
            paint.picture("ui/tick", beside.right_end(24).middle(24, 24))
        line = room.trim(top=32).top(24)
        paint.text(setup_label(spec, daily.setup_for(spec, self._day)), line, SMALL_BOLD, "muted")
        if days := self._month and self._month[spec.name][1]:
            streak = ngettext("{count} day running", "{count} days running", days)
            paint.text(streak.format(count=days), line, SMALL, "text", "right")
        aim = _("To complete it, win without help.")
        if spec.ranking.higher_is_better:
            aim = _("To complete it, score without help.")
        if done and done.medal:
            paint.picture(f"ui/medal_{done.medal}", line.moved(0, 26).left_end(24))
            paint.text(_(MEDALS[done.medal]), line.moved(0, 26).trim(left=30), STRONG)
        elif not done:
            paint.text(aim, line.moved(0, 24), SMALL_BOLD, "muted")
        play, copy = room.foot(ROW).columns(2, GAP)
        label = _("Play again") if done else _("Play")
        label = _("Continue") if self._is_under_way(spec) else label
        button(page, play, label, partial(self._play, spec), name=spec.name)
        if done and done.best is not None:
            setup, result = daily.setup_for(spec, self._day), spec.ranking.show(done.best)
            press = partial(self.shell.copy, daily_line(spec, self._day, result, setup))
            button(page, copy, _("Copy result"), press, name=f"copy {spec.name}")

    def _compose_calendar(self, page: Page, room: Rect) -> None:
        chosen, paint = self._day, page.paint
        chooser(page, room.top(ROW), "month", month_label(chosen), self._turn)
        for name, rect in zip(WEEKDAYS, room.trim(top=ROW).top(ROW).columns(7, GAP), strict=True):
            paint.text(_(name), rect, SMALL_BOLD, "muted", "centre")
        weeks, room = Calendar().monthdatescalendar(chosen.year, chosen.month), room.trim(top=80)
        height = (room.height - GAP * (len(weeks) - 1)) / len(weeks)
        for number, week in enumerate(weeks):
            for day, rect in zip(week, room.row(number, height, GAP).columns(7, GAP), strict=True):
                if day.month == chosen.month:
                    self._compose_day(page, rect, day)

    def _compose_day(self, page: Page, rect: Rect, day: date) -> None:
        """Draw a day, with a mark for each game: its mascot if it is done, or else a dot."""
        paint, number = page.paint, rect.trim(bottom=16)
        if day > self._today:
            paint.text(str(day.day), number, BODY, "muted", "centre")
            return
        tile(page, rect, day.isoformat(), partial(self._choose, day))
        if day == self._day:
            paint.box(number.middle(32, 32), "text", 16)
        elif day == self._today:
            paint.box(number.middle(20, 28).foot(3), "accent", 0)
        paint.text(str(day.day), number, STRONG, "panel" if day == self._day else "text", "centre")
        places = rect.trim(bottom=GAP).foot(20).inset(3, 0).columns(len(GAMES), 0)
        for spec, place in zip(GAMES.values(), places, strict=True):
            if (done := self._done(spec, day)) and done.medal:
                paint.picture(f"ui/medal_{done.medal}", place.middle(20, 20))
            elif done:
                mascot(page, place.inset(-2), spec)
            else:
                paint.box(place.middle(4, 4), "muted", 2, opacity=0.6)

    def _is_under_way(self, spec: AnySpec) -> bool:
        open_game = self.shell.open_games[spec.name]
        return open_game.unfinished and daily.day_of(open_game.tag) == self._day

    def _play(self, spec: AnySpec) -> None:
        open_game, tag = self.shell.open_games[spec.name], daily.tag_now(self._day)

        def start() -> None:
            open_game.new(daily.setup_for(spec, self._day), tag)
            self.shell.play(spec)

        if self._is_under_way(spec):
            self.shell.play(spec)
        else:
            self.shell.replace_game(spec, start)


def _read_month(db: Connection, day: date, today: date) -> Month:
    days = [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]
    return {
        name: (records.days_done(db, spec, days), records.daily_streak(db, spec, today))
        for name, spec in GAMES.items()
    }
