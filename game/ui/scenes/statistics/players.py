"""The dialog that asks which of the names in imported games are the player's own."""

from collections.abc import Callable, Collection
from functools import partial

from game.core.words import _, ngettext
from game.storage.stats import players
from game.storage.stats.players import Player
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, STRONG
from game.ui.toolkit.widgets import GAP, ROW, Pager, button, tabs
from systems.render.rect import Rect

SHOWN, WIDTH = 7, 640


class PlayersScene(Screen):
    overlay = True

    def __init__(
        self, shell: Shell, then: Callable[[], object], first: Collection[str] = ()
    ) -> None:
        """`then` is called as the dialog closes. The players in `first` head the list."""
        super().__init__(shell)
        self._then, self._first = then, first
        self._pager = Pager[Player]((), SHOWN)
        self._rows = 0
        self._look_up()

    def _look_up(self) -> None:
        def take(found: list[Player] | None) -> None:
            listed = sorted(found or (), key=lambda player: player.name not in self._first)
            self.focus = self.focus if self._rows else "done"
            self._pager = Pager(listed, SHOWN, self._pager.number)
            self._rows = min(SHOWN, len(listed))

        self.shell.store.later(players.everyone, take)

    def close(self) -> None:
        self._then()

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def compose(self, page: Page) -> None:
        line = _("Only your own games count toward your records, stars, streaks and practice.")
        words = page.paint.height(line, WIDTH) + 16
        room = dialog(
            page, _("Which names are you?"), WIDTH, words + (self._rows + 1) * (ROW + GAP)
        )
        page.paint.paragraph(line, room, BODY, "muted")
        for number, player in enumerate(self._pager.shown):
            self._compose_row(page, room.trim(top=words).row(number, ROW, GAP), number, player)
        self._pager.compose(page, room.foot(ROW).left_end(160))
        button(page, room.foot(ROW).right_end(160), _("Done"), self.shell.back, name="done")

    def _compose_row(self, page: Page, row: Rect, number: int, player: Player) -> None:
        words = row.trim(right=320)
        (claim, remove) = (row.right_end(304).left_end(176), row.right_end(120))
        count = ngettext("{count} game", "{count} games", player.games).format(
            count=f"{player.games:,}"
        )
        page.paint.text(player.name, words.trim(right=page.paint.width(count, SMALL) + GAP), STRONG)
        page.paint.text(count, words, SMALL, "muted", "right")
        answers = {
            _("Me"): partial(self._claim, player, True),
            _("Not me"): partial(self._claim, player, False),
        }
        tabs(page, claim, answers, _("Me") if player.is_me else _("Not me"), f"me {number}")
        press = partial(self._ask_to_remove, player)
        button(page, remove, _("Remove…"), press, name=f"remove {number}")

    def _claim(self, player: Player, mine: bool) -> None:
        self.shell.store.write(partial(players.set_me, name=player.name, mine=mine))
        self._look_up()

    def _ask_to_remove(self, player: Player) -> None:
        def remove() -> None:
            self.shell.store.later(
                partial(players.remove, column="player", names=[player.name]), removed
            )

        def removed(count: int | None) -> None:
            self.shell.notices.say(_("Games removed: {count}.").format(count=count or 0))
            self._look_up()

        line = _("Every imported game of {player} leaves the history. The files stay.")
        answers = {_("Remove them"): remove}
        self.shell.ask(
            _("Remove imported games"), line.format(player=player.name), answers, careful=True
        )
