"""The pause menu."""

from functools import partial

from game.core import daily
from game.core.bench import Origin
from game.core.level_code import is_editable
from game.core.words import _
from game.ui.play.keeper import BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, dialog


class PauseScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, keeper: BoardKeeper) -> None:
        super().__init__(host, keeper.spec)
        self._go, self._keeper = go, keeper

    def compose(self, page: Page) -> None:
        go, keeper = self._go, self._keeper
        over = keeper.session is not None and keeper.session.ended
        boards: list[tuple[str, Action, str]] = [
            (_("New board"), partial(self._restart, keeper.new), ""),
            (_("Same board"), partial(self._restart, keeper.again), ""),
        ]
        if keeper.level_number:
            boards = [
                (_("Restart"), partial(self._restart, keeper.again), ""),
                (_("Levels"), partial(go.open.levels, keeper.spec), ""),
            ]
        elif keeper.is_on_a_level:
            boards = [
                (_("Restart"), partial(self._restart, keeper.again), ""),
                (_("My levels"), partial(go.open.my_levels, keeper.spec), ""),
            ]
        elif day := daily.day_of(keeper.tag):
            boards = [
                (_("Restart"), partial(self._restart, keeper.again), ""),
                (_("Calendar"), partial(go.open.daily, keeper.spec, day), ""),
            ]
        if keeper.session and is_editable(keeper.session.simulation.deal):
            boards.append((_("Open in the editor"), self._edit, ""))
        items: list[tuple[str, Action, str]] = [
            (_("Back") if over else _("Resume"), self.host.back, "menu"),
            *boards,
            (_("Ways to play"), partial(go.open.ways, keeper.spec), ""),
            (_("Rules and controls"), partial(page.act, "help"), "help"),
            (_("Settings"), partial(go.open.settings, keeper.spec), ""),
            (_("Main menu"), go.go_to_menu, ""),
            (_("Quit"), partial(page.act, "quit"), "quit"),
        ]
        title = _(keeper.spec.title) if over else _("Paused")
        room = dialog(page, title, 304, len(items) * (ROW + GAP) - GAP)
        for number, (label, press, action) in enumerate(items):
            caps = page.caps(action) if action else []
            row = room.row(number, ROW, GAP)
            button(page, row, label, press, caps, align="left")

    def _edit(self) -> None:
        """The editor shows what is hidden, and the solution."""
        keeper, line = (
            self._keeper,
            _("The editor shows everything, so this game will count as assisted."),
        )

        def edit() -> None:
            if session := keeper.session:
                session.assist()
                keeper.stop()
                self._go.open.editor(keeper.spec, Origin(session.simulation.same_board()))

        if keeper.session and not keeper.session.ended:
            self._go.ask(_("Open in the editor"), line, {_("Open it"): edit})
        else:
            edit()

    def _restart(self, restart: Action) -> None:
        if self._keeper.confirm_restarting(restart.__name__):
            restart()
            self.host.back()
