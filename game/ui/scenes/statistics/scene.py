"""Statistics: choosing a game and a board, and keeping what is shown of them up to date."""

from functools import partial

from game.catalog import GAMES
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.runtime.deal import choose
from game.runtime.outcome import category_key
from game.runtime.recording import Recording
from game.storage.db import history
from game.storage.stats import listing, players, statistics
from game.storage.stats.listing import BoardGroup
from game.ui.scenes.coach.review import watch
from game.ui.scenes.statistics.boards import BoardsTab, group_label
from game.ui.scenes.statistics.games import GamesTab
from game.ui.scenes.statistics.overview import OverviewTab
from game.ui.scenes.statistics.players import PlayersScene
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.widgets import ROW, button, chooser, cycled, progress, tabs
from systems.render.rect import Rect

OVERVIEW, GAMES_TAB, BOARDS = TABS = (N_("Overview"), N_("Past games"), N_("Boards"))


class StatisticsScene(Screen):
    def __init__(self, shell: Shell, first: AnySpec) -> None:
        super().__init__(shell)
        self._tab, self._listed, self._open, self._showing = OVERVIEW, 0.0, True, True
        self.focus = f"tab {list(GAMES).index(first.name)}"
        self._has_imports = False
        shell.store.later(
            players.programs, lambda found: setattr(self, "_has_imports", bool(found))
        )
        self._list_more()
        self._show(first)

    def _list_more(self) -> None:
        self.shell.store.later(
            partial(listing.catch_up, complain=self.shell.store.say), self._take_listed
        )

    def _take_listed(self, share: float | None) -> None:
        """Index the next batch of a long history, which is needed the first time it is shown."""
        if share is not None and share < 1 and self._open:
            self._listed = share
            self._list_more()
        elif self._listed:
            self._listed = 0
            self._show(self._shown)

    def _show(self, spec: AnySpec) -> None:
        def take(found: list[BoardGroup] | None) -> None:
            if spec is self._shown:
                self._groups = found or [
                    BoardGroup(None, spec.name, category_key(spec, choose(spec)))
                ]
                self._choose(self._groups[0])

        self._shown = spec
        take(None)
        self.shell.store.later(partial(statistics.groups_of, game=spec.name), take)

    def _choose(self, group: BoardGroup, tab: str = "") -> None:
        self._group, self._tab = group, tab or self._tab
        self._overview = OverviewTab(self.shell.store, self._shown, group, self._watch)
        self._games = GamesTab(self.shell.store, self._shown, group, self._watch)
        choose_board = partial(self._choose, tab=OVERVIEW)
        self._boards = BoardsTab(self.shell.store, self._shown, self._groups, group, choose_board)
        if tab:
            self.focus = "board"

    def _open_players(self) -> None:
        def changed() -> None:
            self._list_more()
            self._show(self._shown)

        self.shell.open(PlayersScene(self.shell, changed))

    def update(self, seconds: float) -> None:
        if self._tab == GAMES_TAB and self._games.work():
            self.shell.redraw()

    def enter(self) -> None:
        self._showing = True

    def leave(self) -> None:
        self._showing = False

    def close(self) -> None:
        self._open = False

    def _watch(self, number: int) -> None:
        def take(recording: Recording | None) -> None:
            if recording and self._showing:
                watch(self.shell, recording, review=True)

        self.shell.store.later(partial(history.replay, games=GAMES, number=number), take)

    def turn_page(self, step: int) -> None:
        if turn := {BOARDS: self._boards.pager.turn, GAMES_TAB: self._games.turn}.get(self._tab):
            turn(step)

    def compose(self, page: Page) -> None:
        page.accent = self._shown.name
        top, body = screen(page, _("Statistics"))
        games = {_(spec.title): partial(self._show, spec) for spec in GAMES.values()}
        tabs(page, top.middle(456, ROW), games, _(self._shown.title))
        if self._listed:
            middle = body.middle(400, 56)
            page.paint.text(
                _("Sorting your history, just this once…"), middle.top(32), BODY, align="centre"
            )
            progress(page, middle.foot(8), self._listed)
        else:
            self._compose_board(page, body)
        back_button(page, top, self.shell.back)

    def _compose_board(self, page: Page, room: Rect) -> None:
        row, body = room.top(ROW), room.trim(top=ROW + 16)
        if self._has_imports:
            button(page, row.right_end(104), _("Players…"), self._open_players, name="players")
            row = row.trim(right=120)
        chooser(
            page,
            row.trim(right=376),
            "board",
            group_label(self._shown, self._group),
            lambda step: self._choose(cycled(self._groups, self._group, step)),
            partial(self._turn_to, BOARDS),
        )
        views = {_(tab): partial(self._turn_to, tab) for tab in TABS}
        tabs(page, row.right_end(360), views, _(self._tab), "view")
        compose = {
            OVERVIEW: self._overview.compose,
            GAMES_TAB: self._games.compose,
            BOARDS: self._boards.compose,
        }
        compose[self._tab](page, body)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab


def open_statistics(shell: Shell, of_newest: bool = False) -> None:
    """Open at the game that was played last, or else at that of the history's newest entry."""

    def show(game: str | None) -> None:
        spec = GAMES.get(game or "", next(iter(GAMES.values())))
        shell.open(StatisticsScene(shell, spec))

    if shell.played_last and not of_newest:
        show(shell.played_last.name)
    else:
        shell.store.later(history.newest_game, show)
