"""The list of one board's games, which sorts by any column and filters by result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.outcome import RESULTS, Outcome
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.storage import shelves, statistics
from game.storage.history import Played
from game.storage.listing import DATE, Shelf
from game.storage.statistics import RESULT, View
from game.storage.store import Store
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, CAP
from game.ui.toolkit.widgets import GAP, ROW, chooser, list_row, tabs, tile
from systems.render.rect import Rect

SHOWN = 11
WORDS = {DATE: (N_("Date"), 0.18), RESULT: (N_("Result"), 0.2)}
"""The columns that are not numbers, and each one's share of the width."""


class GamesTab:
    def __init__(
        self, store: Store, spec: AnySpec, shelf: Shelf, watch: Callable[[int], None]
    ) -> None:
        self._store, self._shelf, self._watch = store, shelf, watch
        self._columns = shelves.columns_of(spec, shelf.key)
        self._games: list[Played] = []
        self._look(View())

    def _look(self, view: View) -> None:
        def take(found: tuple[list[Played], bool] | None) -> None:
            if view is self._view:
                self._games, self._more = found or ([], False)

        self._view, self._more = view, False
        ask = partial(statistics.page_of, shelf=self._shelf, view=view, size=SHOWN)
        self._store.later(partial(ask, complain=self._store.say), take)

    def turn(self, step: int) -> None:
        if self._more if step > 0 else self._view.page:
            self._look(replace(self._view, page=self._view.page + step))

    def _sort(self, by: str) -> None:
        view = self._view
        self._look(View(by, not view.descending if by == view.by else by == DATE, view.result))

    def _filter(self, result: str | None) -> None:
        self._look(replace(self._view, result=result, page=0))

    def compose(self, page: Page, rect: Rect) -> None:
        page.paint.box(rect, "panel", 16)
        room, view = rect.inset(12), self._view
        share = (1 - sum(share for _label, share in WORDS.values())) / len(self._columns)
        heads = WORDS | {column.label: (column.label, share) for column in self._columns}
        line = (room.height - ROW - GAP) / (SHOWN + 1)
        self._compose_heads(page, room.top(line - 4), heads)
        if not self._games:
            text = _("No game ended that way.") if view.result else _("No games yet.")
            page.paint.text(text, room, BODY, "muted", "centre")
        shares = [share for _label, share in heads.values()]
        for number, played in enumerate(self._games):
            row, watch = room.row(number + 1, line - 2, 2), partial(self._watch, played.id)
            list_row(page, row, self._cells(played), shares, f"game {number}", watch, words=2)
        foot = room.foot(ROW)
        labels = {result: value_label(result) for result in RESULTS}
        filters = {_("All"): partial(self._filter, None)}
        filters |= {label: partial(self._filter, result) for result, label in labels.items()}
        tabs(page, foot.left_end(480), filters, labels.get(view.result or "", _("All")), "filter")
        place = _("Page {number}").format(number=view.page + 1)
        chooser(page, foot.right_end(224), "page", place, self.turn)

    def _compose_heads(self, page: Page, rect: Rect, heads: dict[str, tuple[str, float]]) -> None:
        room = rect.inset(GAP, 0)
        x = room.x
        for key, (label, share) in heads.items():
            cell, sorting = Rect(x, room.y, room.width * share, room.height), key == self._view.by
            face = cell.inset(2, 0).moved(-GAP if key in WORDS else GAP, 0)
            tile(
                page,
                face.trim(right=GAP * (key == RESULT) * 2),
                f"sort {key}",
                partial(self._sort, key),
            )
            text = _(label) + (" ↓" if self._view.descending else " ↑") * sorting
            colour = page.accent if sorting else "muted"
            page.paint.text(text, cell, CAP, colour, "left" if key in WORDS else "right")
            x = cell.right

    def _cells(self, played: Played) -> list[str]:
        outcome = played.outcome
        values = ((column, shelves.value_in(column, outcome)) for column in self._columns)
        figures = ["–" if value is None else column.show(value) for column, value in values]
        return [played.ended[:16].replace("T", " "), _result(outcome), *figures]


def _result(outcome: Outcome) -> str:
    """With the reason, if it is not open to the records."""
    again = not outcome.fresh and not outcome.name
    remark = _("assisted") if outcome.assisted else _("repeat") * again
    return joined((value_label(outcome.result), remark))
