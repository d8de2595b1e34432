"""The list of one board's games, which sorts by any column and filters by result."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import N_, _, joined
from game.runtime.outcome import RESULTS
from game.runtime.playback import facts_of
from game.storage.db import history
from game.storage.db.history import Played
from game.storage.stats import groups, statistics
from game.storage.stats.listing import DATE, BoardGroup
from game.storage.stats.statistics import RESULT, PageQuery
from game.storage.store import Store
from game.ui.toolkit.labels import short_date_label, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, SMALL_BOLD
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, list_row, nothing_yet, tabs
from systems.render.rect import Rect

WORK_PER_FRAME = 0.012


class Measuring:
    """Replays the listed games, a little in each frame, to work out their figures."""

    def __init__(self, store: Store) -> None:
        self.facts: dict[int, dict[str, Any]] = {}
        """Each game's measured figures, by id. Empty for a game whose replay is lost."""
        self._store = store
        self._task: Task[bool] | None = None

    def work(self, numbers: Iterable[int]) -> bool:
        """Spend a frame on measuring these games. False once there is nothing left to do."""
        if self._task is None:
            wanted = next((number for number in numbers if number not in self.facts), None)
            if wanted is None:
                return False
            self._task = Task(self._measuring(wanted))
        if self._task.work(WORK_PER_FRAME):
            self._task = None
        return True

    def _measuring(self, number: int) -> Job[bool]:
        facts = {}
        read = partial(history.replay, games=GAMES, number=number)
        if recording := (yield from self._store.asking(read)):
            with suppress(GridcadeError):
                facts = yield from facts_of(recording)
        self.facts[number] = facts
        return True


SHOWN = 11
WORDS = {DATE: (N_("Date"), 0.23), RESULT: (N_("Result"), 0.17)}
"""The columns that are not numbers, and each one's share of the width."""


class GamesTab:
    def __init__(
        self, store: Store, spec: AnySpec, group: BoardGroup, watch: Callable[[int], None]
    ) -> None:
        self._store, self._spec, self._group, self._watch = store, spec, group, watch
        self._columns = groups.columns_of(spec, group.key)
        self._measures = [measure for measure in spec.measures if measure.is_listed]
        self._lines = {measure.label: measure.line for measure in spec.measures}
        self._measuring, self._in_depth = Measuring(store), False
        self._games: list[Played] = []
        self._look(PageQuery())

    def _look(self, view: PageQuery) -> None:
        def take(found: tuple[list[Played], bool] | None) -> None:
            if view is self._view:
                self._games, self._more = found or ([], False)

        self._view, self._more = view, False
        ask = partial(statistics.page_of, group=self._group, view=view, size=SHOWN)
        self._store.later(partial(ask, complain=self._store.say), take)

    def turn(self, step: int) -> None:
        if self._more if step > 0 else self._view.page:
            self._look(replace(self._view, page=self._view.page + step))

    def work(self) -> bool:
        """Measure the listed games, if need be. True if there is something new to draw."""
        return self._in_depth and self._measuring.work(played.id for played in self._games)

    def _toggle_depth(self) -> None:
        self._in_depth = not self._in_depth

    def _sort(self, by: str) -> None:
        if any(measure.label == by for measure in self._measures):
            return  # Measures cannot sort: they are known only for the games that are showing.
        view = self._view
        self._look(PageQuery(by, not view.descending if by == view.by else by == DATE, view.result))

    def _filter(self, result: str | None) -> None:
        self._look(replace(self._view, result=result, page=0))

    def compose(self, page: Page, rect: Rect) -> None:
        page.paint.panel(rect)
        room, view = rect.inset(12), self._view
        heads = {DATE: WORDS[DATE]} if self._in_depth else WORDS
        labels = [column.label for column in self._columns]
        labels[1:] = [m.label for m in self._measures] if self._in_depth else labels[1:]
        share = (1 - sum(share for _label, share in heads.values())) / len(labels)
        words, heads = len(heads), heads | {label: (label, share) for label in labels}
        line = (room.height - ROW - GAP - 28 * bool(self._lines)) / (SHOWN + 1)
        page.paint.box(room.top(line - 4), "raised")
        self._compose_heads(page, room.top(line - 4), heads)
        for number in range(1, len(self._games), 2):
            page.paint.box(room.row(number + 1, line - 2, 2), "raised", opacity=0.4)
        if not self._games:
            text = _("No game ended that way.") if view.result else _("No games yet.")
            nothing_yet(page, room, self._spec, text)
        shares = [share for _label, share in heads.values()]
        for number, played in enumerate(self._games):
            row, watch = room.row(number + 1, line - 2, 2), partial(self._watch, played.id)
            list_row(page, row, self._cells(played), shares, f"game {number}", watch, words=words)
        foot = room.foot(ROW)
        results = {result: value_label(result) for result in RESULTS}
        filters = {_("All"): partial(self._filter, None)}
        filters |= {label: partial(self._filter, result) for result, label in results.items()}
        tabs(page, foot.left_end(440), filters, results.get(view.result or "", _("All")), "filter")
        if self._measures:
            label = _("Fewer figures") if self._in_depth else _("More figures")
            button(
                page, foot.trim(right=184).right_end(152), label, self._toggle_depth, name="depth"
            )
            self._compose_line(page, foot.moved(0, -32).top(28).inset(GAP, 0))
        place = _("Page {number}").format(number=view.page + 1)
        chooser(page, foot.right_end(176), "page", place, self.turn)

    def _compose_line(self, page: Page, rect: Rect) -> None:
        """Draw the explanation of the heading under the pointer, or the one with the focus."""
        labels = (name.removeprefix("sort ") for name in (page.hover, page.focus))
        label = next((label for label in labels if label in self._lines), None)
        text = (
            f"{_(label)}: {_(self._lines[label])}"
            if label
            else _("Point at a heading to see what it means.")
        )
        page.paint.text(text, rect, SMALL, "muted")

    def _compose_heads(self, page: Page, rect: Rect, heads: dict[str, tuple[str, float]]) -> None:
        room = rect.inset(GAP, 0)
        x = room.x
        for key, (label, share) in heads.items():
            cell, sorting = Rect(x, room.y, room.width * share, room.height), key == self._view.by
            face = cell.inset(2, 0).moved(-GAP if key in WORDS else GAP, 0)
            place, name = face.trim(right=GAP * (key == RESULT) * 2), f"sort {key}"
            list_row(page, place, (), (), name, partial(self._sort, key))
            text = _(label) + (" ↓" if self._view.descending else " ↑") * sorting
            colour = page.accent if sorting else "muted"
            page.paint.text(text, cell, SMALL_BOLD, colour, "left" if key in WORDS else "right")
            x = cell.right

    def _cells(self, played: Played) -> list[str]:
        outcome = played.outcome
        values = ((column, groups.value_in(column, outcome)) for column in self._columns)
        figures = ["–" if value is None else column.show(value) for column, value in values]
        date = short_date_label(played.when)
        if not self._in_depth:
            return [date, _result(played), *figures]
        facts = self._measuring.facts.get(played.id)
        return [date, figures[0], *(m.of(facts) if facts else "" for m in self._measures)]


def _result(played: Played) -> str:
    """A game's result, with why it can set no record, or else with an imported game's player."""
    outcome = played.outcome
    is_known = played.credit.mine and not (outcome.fresh or groups.board_name(outcome))
    remark = _("assisted") if outcome.assisted else (_("known board") if is_known else "")
    return joined((value_label(outcome.result), remark or played.credit.player))
