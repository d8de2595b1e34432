"""Choosing the size of board for one way to play."""

from functools import partial

from game.core.options import Number, Setup
from game.core.showing import Way
from game.core.words import _
from game.runtime.deal import choose
from game.ui.play.open_game import OpenGame
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.way_choices import WayChoices
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, dialog, figure_row


class PresetsScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, open_game: OpenGame, way: Way) -> None:
        super().__init__(host, open_game.spec)
        self._go, self._open_game, self._way = go, open_game, way
        self._boards = way.boards or {name: {"preset": name} for name in open_game.spec.presets}
        self._choices, self.focus = WayChoices(host, open_game, way), next(iter(self._boards))

    def compose(self, page: Page) -> None:
        height = 28 + self._choices.height + len(self._boards) * (ROW + GAP) + ROW
        room = dialog(page, _(self._way.title), 720 if self._way.choices else 640, height)
        lines = (self._way.lines.get(str(value)) for value in self._choices.options.values())
        line = next(filter(None, lines), self._way.line)
        page.paint.text(_(line), room.trim(top=-12).top(24), SMALL, "muted")
        self._choices.compose(page, room.trim(top=28))
        room = room.trim(top=28 + self._choices.height)
        for number, (name, options) in enumerate(self._boards.items()):
            row = room.row(number, ROW, GAP)
            setup = choose(self._open_game.spec, **{**self._choices.options, **options})
            label, play = self._label(name, setup), partial(self._play, setup)
            button(page, row.trim(right=200), label, play, name=name, align="left")
            figure_row(page, row.right_end(176), _("Best"), self._open_game.progress.best(setup))
        button(page, room.foot(ROW).trim(right=200), _("Back"), self.host.back)

    def _label(self, name: str, setup: Setup) -> str:
        spec = self._open_game.spec
        values = self._boards[name] if self._way.boards else spec.presets[name]
        more = (
            f"{_(o.label)} {values[o.name]}"
            for o in spec.options
            if isinstance(o, Number) and o.name in values
        )
        return joined((value_label(name), f"{setup.width}×{setup.height}", *more))

    def _play(self, setup: Setup) -> None:
        if self._open_game.confirm_replacing(repr(setup)):
            self._go.play(self._open_game.spec, setup)
