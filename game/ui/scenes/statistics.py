"""Records, a chart of progress, and recent games to watch."""

from contextlib import suppress
from functools import partial

from game.catalog import GAMES
from game.core.deal import choose
from game.core.errors import GridcadeError
from game.core.outcome import Outcome, category_key, setup_of
from game.core.recording import Recording
from game.core.spec import AnySpec
from game.core.words import _, clock_text, one_line
from game.storage import history, records
from game.storage.store import Store
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.labels import setup_label, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, STRONG
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, cycled, list_row, tabs
from systems.render.rect import Rect

RECENT = 11
CHARTED = 40
CATEGORIES = 5
LINE = 34


class StatisticsScene(Scene):
    def __init__(self, host: Host, go: Navigator, store: Store) -> None:
        super().__init__(host)
        self._go, self._store = go, store
        self._show(next(iter(GAMES.values())))

    def _show(self, spec: AnySpec) -> None:
        self._shown, self._page = spec, 0
        self._recent: list[history.Played] = []
        self._take_totals(spec, {})
        self._store.later(
            partial(records.all_totals, game=spec.name), partial(self._take_totals, spec)
        )
        self._turn(0)

    def _take_totals(self, spec: AnySpec, played: dict[str, records.Totals] | None) -> None:
        if spec is not self._shown:
            return
        played = played or {}
        presets = [category_key(spec, choose(spec, preset)) for preset in spec.presets]
        self._totals = [played.get(key) or records.Totals(spec.name, key) for key in presets]
        self._totals += [total for key, total in played.items() if key not in presets]
        self._chart(max(self._totals, key=lambda total: total.last_id))

    def _chart(self, total: records.Totals) -> None:
        def take(marks: list[int] | None) -> None:
            self._marks = marks or []

        self._charted = total
        take(None)
        ask = partial(records.progress, game=total.game, category=total.category, most=CHARTED)
        self._store.later(ask, take)

    def _turn(self, step: int) -> None:
        page, name = max(0, self._page + step), self._shown.name

        def take(games: list[history.Played] | None) -> None:
            if name == self._shown.name and (games or not page):
                self._page, self._recent = page, games or []

        self._store.later(
            lambda db: history.recent(db, name, RECENT, page * RECENT, self._store.say), take
        )

    def enter(self) -> None:
        self._showing = True

    def leave(self) -> None:
        self._showing = False

    def _watch(self, number: int) -> None:
        def take(recording: Recording | None) -> None:
            if recording and self._showing:
                self._go.open_replay(recording)

        self._store.later(partial(history.replay, games=GAMES, number=number), take)

    def scroll(self, x: float, y: float, steps: int) -> None:
        self._turn(-1 if steps > 0 else 1)

    def compose(self, page: Page) -> None:
        page.accent = self._shown.name
        room = page.area.inset(16).middle(1136, 680)
        top = room.top(ROW)
        page.paint.text(_("Statistics"), top, HEADING)
        games = {_(spec.title): partial(self._show, spec) for spec in GAMES.values()}
        tabs(page, top.middle(456, ROW), games, _(self._shown.title))
        left, right = room.trim(top=ROW + 16).columns(2, 16)
        table = left.top(64 + LINE * (CATEGORIES + (len(self._totals) > CATEGORIES)))
        self._compose_records(page, table)
        self._compose_chart(page, left.trim(top=table.height + 16))
        self._compose_recent(page, right)
        button(page, top.right_end(128), _("Back"), self.host.back, page.caps("menu"))

    def _label(self, category: str) -> str:
        with suppress(GridcadeError):
            return setup_label(self._shown, setup_of(self._shown, category))
        return "?"

    def _name(self, outcome: Outcome) -> str:
        if self._shown.campaign and (number := self._shown.campaign.number(outcome.tag)):
            return _("Level {number}").format(number=number)
        return one_line(outcome.name) or self._label(outcome.category)

    def _compose_records(self, page: Page, rect: Rect) -> None:
        page.paint.box(rect, "panel", 16)
        room, shares = rect.inset(12), (0.32, 0.15, 0.14, 0.18, 0.21)
        heads = (_("Board"), _("Played"), _("Won"), _("Streak"), _("Best"))
        list_row(page, room.top(LINE), heads, shares)
        index = self._totals.index(self._charted)
        first = index - index % CATEGORIES
        for number, total in enumerate(self._totals[first : first + CATEGORIES], 1):
            cells = (
                self._label(total.category),
                str(total.played),
                f"{total.won / total.played:.0%}" if total.played else "–",
                f"{total.streak} / {total.best_streak}" if total.best_streak else "–",
                "–" if total.best is None else self._shown.ranking.show(total.best),
            )
            row, chosen = room.row(number, LINE - 2, 2), total is self._charted
            list_row(page, row, cells, shares, total.category, partial(self._chart, total), chosen)
        if len(self._totals) > CATEGORIES:
            pages = self._totals[::CATEGORIES]
            chooser(
                page,
                room.foot(LINE),
                "boards",
                f"{first // CATEGORIES + 1} / {len(pages)}",
                lambda step: self._chart(cycled(pages, self._totals[first], step)),
            )

    def _compose_chart(self, page: Page, rect: Rect) -> None:
        paint, ranking, marks = page.paint, self._shown.ranking, self._marks
        paint.box(rect, "panel", 16)
        room = rect.inset(20, 16)
        paint.text(self._label(self._charted.category), room.top(24).trim(right=140), STRONG)
        if not marks:
            paint.text(_("Your results will be charted here."), room, BODY, "muted", "centre")
            return
        better = _("Higher is better") if ranking.higher_is_better else _("Lower is better")
        paint.text(better, room.top(24), SMALL, "muted", "right")
        top = max(1, *marks)
        axis = paint.width(ranking.show(top), SMALL) + GAP
        plot = room.trim(left=axis, top=48, bottom=GAP)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.height * share
            paint.box(Rect(plot.x, y, plot.width, paint.whole(1)), "raised", 0)
            text = ranking.show(round(top * share))
            paint.text(text, Rect(room.x, y - 10, axis - GAP + 1, 20), SMALL, "muted", "right")
        best = None
        for mark, column in zip(marks, plot.columns(max(12, len(marks)), 3), strict=False):
            record = ranking.beats(mark, best)
            best = mark if record else best
            bar = column.foot(max(2, column.height * mark / top))
            paint.box(bar, page.accent, 2, opacity=1 if record else 0.4)

    def _compose_recent(self, page: Page, rect: Rect) -> None:
        page.paint.box(rect, "panel", 16)
        room, shares = rect.inset(12), (0.27, 0.29, 0.24, 0.2)
        list_row(page, room.top(LINE), (_("Recent games: choose one to watch"),), (1,))
        if not self._recent:
            page.paint.text(_("No games yet."), room, BODY, "muted", "centre")
            return
        line = (room.height - LINE - ROW - GAP) / RECENT
        for number, played in enumerate(self._recent):
            outcome = played.outcome
            mark = _("Assisted") if outcome.assisted else clock_text(outcome.time_ms)
            cells = (
                played.ended[5:16].replace("T", " "),
                self._name(outcome),
                value_label(outcome.result),
                mark if outcome.value is None else self._shown.ranking.show(outcome.value),
            )
            row = room.trim(top=LINE).row(number, line - 2, 2)
            list_row(
                page, row, cells, shares, f"game {number}", partial(self._watch, played.id), words=3
            )
        text = _("Page {number}").format(number=self._page + 1)
        chooser(page, room.foot(ROW), "page", text, self._turn)
