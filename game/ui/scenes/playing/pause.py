"""The pause menu."""

from functools import partial

from game.core.report import Bar
from game.core.words import _
from game.editor.state import Origin
from game.formats.level_code import is_editable
from game.runtime import daily
from game.ui.scenes.coach.review import watch
from game.ui.scenes.editor.opening import open_editor
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.menus.ways import WaysScene
from game.ui.scenes.settings.scene import SettingsScene
from game.ui.shell import GameScreen
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, TALL, Action, button, mascot
from systems.render.rect import Rect

WIDTH, BADGES, BADGE = 500, 540, 52


class PauseScene(GameScreen):
    overlay = True

    def compose(self, page: Page) -> None:
        shell, open_game = self.shell, self.open_game
        over = open_game.session is not None and open_game.session.ended
        boards: list[tuple[str, Action, str]] = [
            (open_game.new_title, partial(self._restart, open_game.new), ""),
            (_("Same board"), partial(self._restart, open_game.again), ""),
        ]
        restart = (_("Restart"), partial(self._restart, open_game.again), "")
        if open_game.level_number:
            boards = [restart, (_("Map"), shell.link(LevelsScene, self.spec), "")]
        elif open_game.is_on_a_level:
            boards = [restart, (_("My levels"), shell.link(MyLevelsScene, self.spec), "")]
        elif day := daily.day_of(open_game.tag):
            boards = [restart, (_("Calendar"), shell.link(DailyScene, self.spec, day), "")]
        if open_game.session and is_editable(open_game.session.simulation.deal):
            boards.append((_("Open in the editor"), self._edit, ""))
        if reviewed := open_game.review_to_return_to:
            back = partial(watch, shell, reviewed, review=True)
            boards.insert(0, (_("Back to the review"), back, ""))
        items: list[tuple[str, Action, str]] = [
            *boards,
            (_("Ways to play"), shell.link(WaysScene, open_game.spec), ""),
            (_("Rules and controls"), partial(page.act, "help"), "help"),
            (_("Settings"), shell.link(SettingsScene, open_game.spec), ""),
            (_("Main menu"), shell.go_to_menu, ""),
            (_("Quit"), partial(page.act, "quit"), "quit"),
        ]
        title, rows = _(open_game.spec.title) if over else _("Paused"), -(-len(items) // 2)
        session, height = open_game.session, TALL + 8 + rows * (ROW + 4 + GAP)
        bar = session and session.spec.bar(session.elapsed())
        if bar and bar.badge_words:
            whole = dialog(page, title, WIDTH + BADGES, max(height, BADGE * len(bar.badges)))
            self._compose_badges(page, whole.trim(left=WIDTH + 24), bar)
            room = whole.left_end(WIDTH)
        else:
            room = dialog(page, title, WIDTH, height)
        mascot(page, room.top(60).right_end(60).moved(-8, -64), self.spec)
        button(
            page, room.top(TALL), _("Back") if over else _("Resume"), shell.back, page.caps("menu")
        )
        for number, (label, press, action) in enumerate(items):
            row = room.trim(top=TALL + 16).row(number // 2, ROW + 4, GAP)
            caps = page.caps(action) if action else []
            button(page, row.columns(2, GAP)[number % 2], label, press, caps, align="left")

    def _compose_badges(self, page: Page, room: Rect, bar: Bar) -> None:
        paint, high = page.paint, min(BADGE, room.height / len(bar.badges))
        for number, (name, line) in enumerate(bar.badge_words):
            row = room.row(number, high)
            paint.picture(bar.badges[number], row.left_end(high).inset(3))
            words = row.trim(left=high + 8)
            paint.text(name, words.top(high / 2), STRONG)
            paint.text(
                line, words.foot(high / 2), paint.fitting(line, words.width, SMALL_BOLD, SMALL)
            )

    def _edit(self) -> None:
        """Open the board in the editor. That reveals everything, so a game in play is assisted."""
        open_game = self.open_game
        line = _("The editor shows everything, so this game will count as assisted.")

        def edit() -> None:
            if session := open_game.session:
                session.assist()
                open_game.stop()
                open_editor(self.shell, open_game.spec, Origin(session.simulation.same_board()))

        if open_game.session and not open_game.session.ended:
            self.shell.ask(_("Open in the editor"), line, {_("Open it"): edit})
        else:
            edit()

    def _restart(self, restart: Action) -> None:
        def start() -> None:
            restart()
            self.shell.back()

        self.shell.restart(self.spec, start)
