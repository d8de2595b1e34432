"""The Boards tab: a table of every board of a game that has been played."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.errors import GridcadeError
from game.core.spec import AnySpec
from game.core.words import _, joined, one_line
from game.runtime.outcome import setup_of
from game.storage.stats import groups, statistics
from game.storage.stats.listing import BoardGroup
from game.storage.store import Store
from game.ui.toolkit.labels import setup_label, tag_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import GAP, ROW, Pager, list_row
from systems.render.rect import Rect

SHOWN = 11
SHARES = (0.48, 0.12, 0.12, 0.14, 0.14)


class BoardsTab:
    def __init__(
        self,
        store: Store,
        spec: AnySpec,
        played: list[BoardGroup],
        chosen: BoardGroup,
        choose: Callable[[BoardGroup], None],
    ) -> None:
        self._store, self._spec = store, spec
        self._chosen, self._choose = chosen, choose
        self.pager = Pager(played, SHOWN, played.index(chosen) // SHOWN, self._look_up)
        self._bests: dict[str, int] = {}
        self._look_up()

    def _look_up(self) -> None:
        ask = partial(statistics.bests, some=self.pager.shown)
        self._store.later(ask, lambda bests: self._bests.update(bests or {}))

    def compose(self, page: Page, rect: Rect) -> None:
        page.paint.panel(rect)
        room = rect.inset(12)
        line = (room.height - ROW - GAP) / (SHOWN + 1)
        heads = (_("Board"), _("Played"), _("Win rate"), _("Best streak"), _("Best"))
        list_row(page, room.top(line), heads, SHARES)
        for number, group in enumerate(self.pager.shown, 1):
            row, press = room.row(number, line - 2, 2), partial(self._choose, group)
            name, chosen = f"board row {number}", group is self._chosen
            list_row(page, row, self._cells(group), SHARES, name, press, chosen)
        self.pager.compose(page, room.foot(ROW).right_end(224))

    def _cells(self, group: BoardGroup) -> tuple[str, ...]:
        best, ranking = self._bests.get(group.key), groups.ranking_of(self._spec, group.key)
        return (
            group_label(self._spec, group),
            str(group.played),
            f"{group.won / group.played:.0%}" if group.played else "–",
            str(group.best_streak),
            "–" if best is None else ranking.show(best),
        )


def group_label(spec: AnySpec, group: BoardGroup) -> str:
    player, board = groups.parts_of(group.key)
    if spec.level_of(board):
        return joined((player, tag_label(spec, board)))
    if board.startswith(groups.FILE):
        return joined((player, one_line(group.name)))
    with suppress(GridcadeError):
        label = setup_label(spec, setup_of(spec, board.removeprefix(groups.DAILY)))
        return joined((player, _("Daily") if board.startswith(groups.DAILY) else "", label))
    return "?"
