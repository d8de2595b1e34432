"""The first screen: a card for each game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import asdict, replace

from game.core.deal import preset_of
from game.core.outcome import category_key
from game.core.words import _
from game.ui.labels import setup_label
from game.ui.page import Page, Spot
from game.ui.painter import BODY, HEADING, SMALL, TITLE
from game.ui.scene import Scene
from game.ui.scenes.board import BoardScene
from game.ui.scenes.code import CodeScene
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.levels import LevelsScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.table import Table
from game.ui.widgets import GAP, ROW, Action, button, chooser, cycled
from systems.render.rect import Rect

if TYPE_CHECKING:
    from game.ui.app import App

CARD_WORDS = 232
"""The height of a card below its picture."""


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = f"play {next(iter(app.tables))}"

    def enter(self) -> None:
        for table in self.app.tables.values():
            table.look_up()

    def take_key(self, key: str, action: str | None) -> bool:
        if key == "ctrl+v":
            self.app.open(scene := CodeScene(self.app))
            scene.paste()
            scene.play()
        return key == "ctrl+v"

    def compose(self, page: Page) -> None:
        app, paint = self.app, page.paint
        room = page.area.inset(24, 16).middle(1136, 720)
        cards = room.trim(top=72, bottom=ROW + 24).columns(len(app.tables), 16)
        spare = max(0, cards[0].height - CARD_WORDS - cards[0].width * 0.8) / 2
        room, cards = room.inset(0, spare), [card.inset(0, spare) for card in cards]
        heading = room.top(56).middle(paint.width("Gridcade", TITLE) + 64, 48)
        paint.picture("ui/icon", heading.left_end(48))
        paint.text("Gridcade", heading.trim(left=60), TITLE)
        for table, card in zip(app.tables.values(), cards, strict=True):
            page.accent = table.spec.name
            self._card(page, card, table)
        page.accent = "accent"
        items: list[tuple[str, Action]] = [
            (_("Daily"), lambda: app.open(DailyScene(app))),
            (_("Enter code"), lambda: app.open(CodeScene(app))),
            (_("Statistics"), lambda: app.open(StatisticsScene(app))),
            (_("Settings"), lambda: app.open(SettingsScene(app))),
            (_("Help"), partial(app.act, "help")),
            (_("Quit"), app.quit),
        ]
        row = room.foot(ROW).middle(len(items) * 168, ROW)
        for (label, press), rect in zip(items, row.columns(len(items), GAP), strict=True):
            button(page, rect, label, press)

    def _card(self, page: Page, card: Rect, table: Table) -> None:
        app, paint, spec = self.app, page.paint, table.spec
        go = partial(app.play, spec) if table.unfinished else partial(self._new, table)
        page.add(Spot(f"card {spec.name}", card.trim(bottom=152), go, focusable=False))
        if page.hover == f"card {spec.name}":
            paint.box(card.inset(-2), spec.name, 18)
        paint.box(card, "panel", 16)
        app.demos.compose(page, card.inset(12).trim(bottom=CARD_WORDS - 24), spec)
        words = card.foot(CARD_WORDS).inset(16)
        caps = app.bindings.caps(f"game_{spec.name}")
        paint.text(_(spec.title), words.top(32), HEADING)
        paint.caps(caps, words.top(32).right_end(paint.caps_width(caps)), spec.name, "on_accent")
        paint.text(_(spec.tagline), words.trim(top=32).top(28), BODY, "muted")

        setup, name = table.setup, f"play {spec.name}"
        board = setup_label(spec, setup)
        total = table.totals.get(category_key(spec, setup))
        best = _("No record yet")
        if total and total.best is not None:
            best = _("Best: {result}").format(result=spec.ranking.show(total.best))
        line = words.trim(top=68).top(32)
        paint.text(best, line.trim(right=96), SMALL, "muted")
        if spec.campaign or any(app.skin.pack.levels()):
            button(
                page,
                line.right_end(88),
                _("Levels"),
                partial(self._levels, table),
                name=f"levels {spec.name}",
            )
        choose, play = words.foot(2 * ROW + 12).top(ROW), words.foot(ROW)
        nudge = partial(self._next_preset, table)
        custom = partial(self._choose, table)
        chooser(page, choose.trim(right=ROW + GAP), f"preset {spec.name}", board, nudge, custom)
        button(
            page, choose.right_end(ROW), "…", custom, name=f"custom {spec.name}", focusable=False
        )
        if table.unfinished:
            resume, new = play.trim(right=96 + GAP), play.right_end(96)
            button(page, resume, _("Continue"), go, primary=True, name=name)
            button(page, new, _("New"), partial(self._new, table), name=f"new {spec.name}")
        else:
            button(page, play, _("Play"), go, primary=True, name=name)

    def _new(self, table: Table) -> None:
        if self.app.sure(table, "new"):
            self.app.play(table.spec, table.setup)

    def _levels(self, table: Table) -> None:
        self.app.open(LevelsScene(self.app, table))

    def _choose(self, table: Table) -> None:
        self.app.open(BoardScene(self.app, table))

    def _next_preset(self, table: Table, step: int) -> None:
        spec = table.spec
        preset = cycled(list(spec.presets), preset_of(spec, asdict(table.setup)), step)
        table.setup = replace(table.setup, **spec.presets[preset])
