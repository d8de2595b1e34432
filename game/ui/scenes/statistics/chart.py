"""The trend chart: the latest results as points, with their moving average as a line."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean

from game.core.report import Ranking
from game.core.words import _
from game.storage.stats.statistics import RankedGame
from game.ui.input.hotspot import Hotspot
from game.ui.toolkit.labels import joined
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, STRONG
from game.ui.toolkit.widgets import GAP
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
        self, games: Sequence[RankedGame], ranking: Ranking, watch: Callable[[int], None]
    ) -> None:
        self._games, self._ranking, self._watch = games, ranking, watch
        self._chosen = len(games) - 1
        """The index of the point that is selected with the keys."""
        self._span = min(SMOOTHED, max(2, len(games) // 3))

    def compose(self, page: Page, rect: Rect) -> None:
        paint, games, room = page.paint, self._games, rect.inset(20, 12)
        if not games:
            paint.box(rect, "panel", 16)
            paint.text(_("Your results will be charted here."), room, BODY, "muted", "centre")
            return
        watch = partial(self._watch, games[self._chosen].played.id)
        if focused := page.add(Hotspot("chart", rect.top(40), watch, self._step)):
            paint.box(rect.inset(-paint.whole(2)), "focus", 18)
        paint.box(rect, "panel", 16)
        picked = self._chosen if focused else None
        if page.hover.startswith("point "):
            picked = min(int(page.hover.removeprefix("point ")), len(games) - 1)
        paint.text(_("Trend"), room.top(28), STRONG)
        paint.text(self._remark(picked), room.top(28), SMALL, "muted", "right")
        self._plot(page, room.trim(top=44, bottom=12), picked)

    def _remark(self, picked: int | None) -> str:
        if picked is None:
            better = self._ranking.higher_is_better
            line = _("Line: average of {count}").format(count=self._span)
            return joined((_("Higher is better") if better else _("Lower is better"), line))
        game = self._games[picked]
        return joined((game.played.when, self._ranking.show(game.mark)))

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
