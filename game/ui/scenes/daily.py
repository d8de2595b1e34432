"""Today's three boards."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from sqlite3 import Connection

from game.catalog import GAMES
from game.core import daily
from game.core.spec import AnySpec
from game.core.words import _, ngettext
from game.storage import records
from game.storage.store import Store
from game.ui.play.keeper import BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, STRONG
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import ROW, button, dialog

LINE = 64


class DailyScene(Scene):
    overlay = True

    def __init__(
        self, host: Host, go: Navigator, keepers: Mapping[str, BoardKeeper], store: Store
    ) -> None:
        super().__init__(host)
        self._go, self._keepers = go, keepers
        self._today = date.today()
        self._notes: dict[str, str] = {}
        store.later(self._read_notes, lambda notes: self._notes.update(notes or {}))

    def _read_notes(self, db: Connection) -> dict[str, str]:
        notes = {}
        for name, spec in GAMES.items():
            best = records.best_with_tag(db, spec, daily.tag_for(self._today))
            days = records.daily_streak(db, spec, self._today)
            note = _("Not done yet")
            if best is not None:
                note = _("Done: {result}").format(result=spec.ranking.show(best))
            streak = ngettext("{count} day running", "{count} days running", days).format(
                count=days
            )
            notes[name] = f"{note}  ·  {streak}" if days else note
        return notes

    def compose(self, page: Page) -> None:
        title = _("Daily challenge for {date}").format(date=self._today.isoformat())
        room = dialog(page, title, 480, LINE * len(GAMES) + ROW + 40)
        page.paint.text(
            _("Everyone gets the same boards today."), room.trim(top=-12).top(24), SMALL, "muted"
        )
        for number, spec in enumerate(GAMES.values()):
            row, page.accent = room.trim(top=28).row(number, LINE - 16, 16), spec.name
            page.paint.text(_(spec.title), row.top(24), STRONG)
            page.paint.text(self._notes.get(spec.name, ""), row.foot(24), SMALL, "muted")
            play = row.right_end(128).middle(128, ROW)
            button(page, play, _("Play"), partial(self._play, spec), primary=True, name=spec.name)
        button(page, room.foot(ROW), _("Back"), self.host.back)

    def _play(self, spec: AnySpec) -> None:
        keeper, tag = self._keepers[spec.name], daily.tag_for(self._today)
        if keeper.unfinished and keeper.tag == tag:
            self._go.play(spec)
        elif keeper.confirm_replacing(tag):
            keeper.new(daily.setup_for(spec, self._today), tag)
            self._go.play(spec)
