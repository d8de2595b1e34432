"""The first screen: a card for each game."""

from functools import partial

from game.core.spec import AnySpec
from game.core.words import _
from game.runtime import daily
from game.ui.input.hotspot import Hotspot
from game.ui.play.open_game import OpenGame
from game.ui.scenes.code import CodeScene
from game.ui.scenes.editor.opening import open_editor
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.ways import WaysScene
from game.ui.scenes.settings.scene import SettingsScene
from game.ui.scenes.statistics.scene import open_statistics
from game.ui.shell import Screen, Shell
from game.ui.toolkit.labels import day_label, setup_label, tag_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, SMALL, TITLE
from game.ui.toolkit.widgets import GAP, ROW, Action, button, figure_row, star_count
from systems.render.rect import Rect

LINE = 24
CARD_WORDS = 296
"""The height of a card below its picture."""


class MenuScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focus = f"play {next(iter(self.shell.open_games))}"

    @property
    def subject(self) -> AnySpec | None:
        """The game whose card has the focus."""
        open_game = self.shell.open_games.get(self.focus.rpartition(" ")[2])
        return open_game.spec if open_game else None

    def update(self, seconds: float) -> None:
        if self._today != daily.today():
            self.enter()

    def enter(self) -> None:
        self._today = daily.today()
        for open_game in self.shell.open_games.values():
            open_game.look_up()

    def take_key(self, key: str, action: str | None) -> bool:
        if key == "ctrl+v":
            self.shell.open(scene := CodeScene(self.shell))
            scene.paste_and_play()
        return key == "ctrl+v"

    def compose(self, page: Page) -> None:
        shell, paint = self.shell, page.paint
        room = page.area.inset(24, 16).middle(1136, 760)
        cards = room.trim(top=72, bottom=ROW + 24).columns(len(self.shell.open_games), 16)
        spare = max(0, cards[0].height - CARD_WORDS - cards[0].width * 0.8) / 2
        room, cards = room.inset(0, spare), [card.inset(0, spare) for card in cards]
        heading = room.top(56).middle(paint.width("Gridcade", TITLE) + 64, 48)
        paint.shade(heading.inset(-16, -8), 16)
        paint.picture("ui/icon", heading.left_end(48))
        paint.text("Gridcade", heading.trim(left=60), TITLE)
        for open_game, card in zip(self.shell.open_games.values(), cards, strict=True):
            page.accent = open_game.spec.name
            self._card(page, card, open_game)
        page.accent = "accent"
        items: list[tuple[str, Action]] = [
            (_("Editor"), self._ask_what_to_make),
            (_("Daily"), shell.link(DailyScene)),
            (_("Enter code"), shell.link(CodeScene)),
            (_("Statistics"), partial(open_statistics, shell)),
            (_("Settings"), shell.link(SettingsScene)),
            (_("Help"), partial(page.act, "help")),
            (_("Quit"), partial(page.act, "quit")),
        ]
        row = room.foot(ROW).middle(len(items) * 168, ROW)
        for (label, press), rect in zip(items, row.columns(len(items), GAP), strict=True):
            button(page, rect, label, press)

    def _ask_what_to_make(self) -> None:
        specs = (
            open_game.spec for open_game in self.shell.open_games.values() if open_game.spec.editing
        )
        games = {_(spec.title): partial(open_editor, self.shell, spec) for spec in specs}
        self.shell.ask(_("Editor"), _("Draw a level, to play or to send to a friend."), games)

    def _card(self, page: Page, card: Rect, open_game: OpenGame) -> None:
        paint, spec = page.paint, open_game.spec
        resume = (
            partial(self.shell.play, spec)
            if open_game.may_be_unfinished
            else partial(self._new, open_game)
        )
        page.add(Hotspot(f"card {spec.name}", card.trim(bottom=112), resume, focusable=False))
        if page.hover == f"card {spec.name}":
            paint.box(card.inset(-2), spec.name, 18)
        paint.panel(card)
        self.shell.demos.compose(page, card.inset(12).trim(bottom=CARD_WORDS - 24), spec)
        words = card.foot(CARD_WORDS).inset(16)
        caps = page.caps(f"game_{spec.name}")
        paint.text(_(spec.title), words.top(32), HEADING)
        paint.caps(caps, words.top(32).right_end(paint.caps_width(caps)), spec.name, "on_accent")
        paint.text(_(spec.tagline), words.trim(top=32).top(28), BODY, "muted")

        self._progress(page, words.trim(top=68), open_game)
        name, play = f"play {spec.name}", words.foot(ROW)
        ways = self.shell.link(WaysScene, spec)
        button(page, play.moved(0, -ROW - GAP), _("Ways to play"), ways, name=f"ways {spec.name}")
        if open_game.unfinished:
            wide, new = play.trim(right=96 + GAP), play.right_end(96)
            button(page, wide, _("Continue"), resume, name=name)
            button(page, new, _("New"), partial(self._new, open_game), name=f"new {spec.name}")
        else:
            button(page, play, _("Play"), resume, name=name)

    def _new(self, open_game: OpenGame) -> None:
        if open_game.confirm_replacing("new"):
            self.shell.play(open_game.spec, open_game.setup)

    def _progress(self, page: Page, room: Rect, open_game: OpenGame) -> None:
        spec, progress = open_game.spec, open_game.progress
        board, best = setup_label(spec, open_game.setup), progress.best(open_game.setup)
        if open_game.unfinished and (
            tagged := tag_label(spec, open_game.tag)
        ):  # What Continue opens.
            board = tagged
            best = "–" if progress.to_beat is None else spec.ranking.show(progress.to_beat)
        page.paint.text(board, room.row(0, LINE), SMALL, spec.name)
        figure_row(page, room.row(1, LINE), _("Best"), best)
        figure_row(page, room.row(2, LINE), _("Today's daily"), day_label(spec, progress.today))
        if levels := spec.campaign:
            page.paint.text(_("Stars"), room.row(3, LINE), SMALL, "muted")
            star_count(page, room.row(3, LINE), levels.earned(progress.stars), len(levels.levels))
