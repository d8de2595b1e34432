"""One board at a glance: wins and streaks, recent averages, the trend and the top ten."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean

from game.core.report import Ranking, Record
from game.core.spec import AnySpec
from game.core.words import _, in_a_row, joined, ngettext
from game.storage.stats import groups, statistics
from game.storage.stats.listing import BoardGroup
from game.storage.stats.statistics import TOP, Overview, RankedGame
from game.storage.store import Store
from game.ui.input.hotspot import Hotspot
from game.ui.toolkit.labels import short_date_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, chooser, cycled, list_row, nothing_yet
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

MOST_STEPS = 5
SMOOTHED = 12
MOST_BENDS = 40


def axis_for(low: int, high: int) -> range:
    """Round values for an axis that covers `low` to `high`, and little else."""
    rough = max(1, (high - low) / MOST_STEPS)
    power = 10 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    first = low // step * step
    return range(first, max(high, first + 1) + step, step)


class TrendChart:
    def __init__(
        self,
        spec: AnySpec,
        games: Sequence[RankedGame],
        ranking: Ranking,
        watch: Callable[[int], None],
    ) -> None:
        self._spec, self._games, self._ranking, self._watch = spec, games, ranking, watch
        self._chosen = len(games) - 1
        """The index of the point that is selected with the keys."""
        self._span = min(SMOOTHED, max(2, len(games) // 3))

    def compose(self, page: Page, rect: Rect) -> None:
        paint, games, room = page.paint, self._games, rect.inset(20, 12)
        if not games:
            paint.panel(rect)
            nothing_yet(page, room, self._spec, _("Your results will be charted here."))
            return
        watch = partial(self._watch, games[self._chosen].played.id)
        if focused := page.add(Hotspot("chart", rect.top(40), watch, self._step)):
            paint.box(rect.inset(-paint.whole(2)), "focus", 18)
        paint.panel(rect)
        picked = self._chosen if focused else None
        if page.hover.startswith("point "):
            picked = min(int(page.hover.removeprefix("point ")), len(games) - 1)
        paint.text(_("Trend"), room.top(28), HEADING, page.accent)
        paint.text(self._remark(picked), room.top(28), SMALL, "muted", "right")
        self._plot(page, room.trim(top=44, bottom=12), picked)

    def _remark(self, picked: int | None) -> str:
        if picked is None:
            better = self._ranking.higher_is_better
            line = _("Line: average of {count}").format(count=self._span)
            return joined((_("Higher is better") if better else _("Lower is better"), line))
        game = self._games[picked]
        return joined((short_date_label(game.played.when), self._ranking.show(game.mark)))

    def _plot(self, page: Page, room: Rect, picked: int | None) -> None:
        paint, show = page.paint, self._ranking.show
        marks = [self._ranking.charted(game.mark) for game in self._games]
        axis = axis_for(min(marks), max(marks))
        while len(set(map(show, axis))) < len(axis):  # Its steps are finer than a time is shown.
            axis = axis_for(axis[0], axis[0] + 2 * (axis[-1] - axis[0]))
        margin = max(paint.width(show(value), SMALL) for value in axis) + GAP
        plot = room.trim(left=margin)

        def height(value: float) -> float:
            return plot.bottom - plot.height * (value - axis[0]) / (axis[-1] - axis[0])

        for value in axis:
            paint.box(Rect(plot.x, height(value), plot.width, paint.whole(1)), "raised", 0)
            label = Rect(room.x, height(value) - 10, margin - GAP + 1, 20)
            paint.text(show(value), label, SMALL, "muted", "right")
        columns, span = plot.columns(len(marks), 0), self._span
        trend = [
            (columns[n].centre[0], height(fmean(marks[max(0, n + 1 - span) : n + 1])))
            for n in range(len(marks) - 1, -1, -math.ceil(len(marks) / MOST_BENDS))
        ]
        for start, end in pairwise(trend):
            paint.line(start, end, page.accent)
        for n, (game, column) in enumerate(zip(self._games, columns, strict=True)):
            watch = partial(self._watch, game.played.id)
            page.add(Hotspot(f"point {n}", column.inset(0, -GAP), watch, focusable=False))
            radius = 7 if n == picked else 3 if len(marks) > 40 else 4
            paint.dot(
                column.centre[0], height(marks[n]), radius, "text" if n == picked else "muted"
            )

    def _step(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._games)


AVERAGED = (5, 12, 50, 100)


class OverviewTab:
    def __init__(
        self, store: Store, spec: AnySpec, group: BoardGroup, watch: Callable[[int], None]
    ) -> None:
        self._spec, self._group, self._watch = spec, group, watch
        self._records: list[Record | None] = [None, *spec.records]
        self._record: Record | None = None
        """The record that the top ten are ranked by, or None for the usual ranking."""
        self._ranking = groups.ranking_of(spec, group.key)
        self._take(None)
        ask = partial(statistics.overview, spec=spec, group=group)
        store.later(ask, self._take)

    def _take(self, found: Overview | None) -> None:
        self._found = found or Overview([], [])
        self._chart = TrendChart(self._spec, self._found.recent, self._ranking, self._watch)

    def compose(self, page: Page, room: Rect) -> None:
        left, right = room.trim(right=296), room.right_end(280)
        height = 160 if len(self._found.recent) >= AVERAGED[0] else 104
        self._compose_words(page, left.top(height))
        self._chart.compose(page, left.trim(top=height + 16))
        self._compose_best(page, right)

    def _compose_words(self, page: Page, rect: Rect) -> None:
        paint, room = page.paint, rect.inset(20, 12)
        paint.panel(rect)
        wins, streaks = in_words(self._group, self._ranking.higher_is_better)
        rule = _("Wins count here only without help, and on a board that was new to you.")
        if player := groups.parts_of(self._group.key)[0]:
            wins = ngettext("{count} game imported.", "{count} games imported.", self._group.played)
            wins = wins.format(count=f"{self._group.played:,}")
            streaks = _("Won: {count}").format(count=f"{self._group.won:,}")
            rule = _("These are the games of {player}, and do not count as yours.")
            rule = rule.format(player=player)
        paint.text(
            wins, room.top(28), paint.fitting(wins, room.width, HEADING, STRONG), page.accent
        )
        paint.text(streaks, room.trim(top=28).top(24), SMALL, "muted")
        paint.text(rule, room.trim(top=52).top(24), SMALL, "muted")
        marks = [self._ranking.charted(game.mark) for game in self._found.recent]
        for count, place in zip(AVERAGED, room.foot(48).columns(len(AVERAGED), 8), strict=True):
            label = _("Average of {count}").format(count=count)
            mean = fmean(marks[-count:]) if len(marks) >= count else None
            if mean is not None:
                text = self._mean_text(mean)
                paint.text(label, place.top(24), SMALL_BOLD, "muted")
                paint.text(text, place.foot(26), paint.fitting(text, place.width, HEADING, STRONG))

    def _mean_text(self, mean: float) -> str:
        """Format an average. A plain score gets a decimal place, which a time has already."""
        text = self._ranking.show(round(mean))
        return f"{mean:.1f}" if text.isdecimal() else text

    def _compose_best(self, page: Page, rect: Rect) -> None:
        page.paint.panel(rect)
        room = rect.inset(12)
        record, head = self._record, room.top(ROW)
        if len(self._records) == 1:
            page.paint.text(_("Top ten"), head.inset(8, 0), HEADING, page.accent)
        else:
            label = _("Top ten: {record}").format(record=_(record.label if record else "Time"))
            chooser(page, head, "record", label, self._next_record)
            words = _(record.line) if record else _("Use the arrows to see other records.")
            page.paint.paragraph(words, room.foot(44).inset(8, 0), SMALL, "muted")
            room = room.trim(bottom=48)
        best = [(game, self._ranking.show(mark)) for game, mark in self._found.best]
        if record:
            games = self._found.records.get(record.label, ())
            values = ((game, groups.value_in(record, game.outcome) or 0) for game in games)
            best = [(game, record.show(value)) for game, value in values]
        room = room.trim(top=ROW + 8)
        if not best:
            page.paint.picture("ui/trophy", room.middle(96, 96).moved(0, -24), faded(WHITE, 0.4))
            page.paint.text(_("No record yet"), room.moved(0, 48), STRONG, "muted", "centre")
        for place, (game, text) in enumerate(best, 1):
            row = room.row(place - 1, room.height / TOP - 2, 2)
            watch = partial(self._watch, game.id)
            cells = (str(place), short_date_label(game.day), text)
            list_row(page, row, cells, (0.11, 0.52, 0.37), f"best {place}", watch, words=2)

    def _next_record(self, step: int) -> None:
        self._record = cycled(self._records, self._record, step)


def in_words(group: BoardGroup, is_scored: bool) -> tuple[str, str]:
    """A sentence on wins and one on streaks. A scored game is seldom won, so may count plays."""
    if not group.played:
        return _("No games yet."), _("A board given up within three moves is not counted.")
    if is_scored and not group.won:
        played = ngettext("{count} game played.", "{count} games played.", group.played)
        return played.format(count=group.played), _("A game with help sets no record.")
    wins = ngettext(
        "You have won {won} of {count} game ({rate:.0%}).",
        "You have won {won} of {count} games ({rate:.0%}).",
        group.played,
    ).format(won=group.won, count=group.played, rate=group.won / group.played)
    now = ngettext("{count} win in a row now.", "{count} wins in a row now.", group.streak)
    now = now.format(count=group.streak) if group.streak else _("No streak just now.")
    longest = _("Your longest streak is {count}.").format(count=group.best_streak)
    return wins, in_a_row(now, longest) if group.best_streak else now
