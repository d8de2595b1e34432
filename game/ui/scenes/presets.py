"""Choosing the size of board for one way to play."""

from functools import partial

from game.core.deal import choose
from game.core.options import Choice, Setup
from game.core.showing import Way
from game.core.words import _
from game.ui.play.keeper import BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, cycled, dialog, figure_row


class PresetsScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, keeper: BoardKeeper, way: Way) -> None:
        super().__init__(host, keeper.spec)
        self._go, self._keeper, self._way = go, keeper, way
        self._options, self.focus = dict(way.options), next(iter(keeper.spec.presets))
        self._choices = [
            option
            for option in keeper.spec.options
            if option.name in way.choices and isinstance(option, Choice)
        ]

    def compose(self, page: Page) -> None:
        spec, choices = self._keeper.spec, self._choices
        rows = len(choices) + len(spec.presets) + 1
        room = dialog(page, _(self._way.title), 560, rows * (ROW + GAP) + 32)
        page.paint.text(_(self._way.line), room.trim(top=-12).top(24), SMALL, "muted")
        room = room.trim(top=28)
        for number, option in enumerate(choices):
            row, text = room.row(number, ROW, GAP), value_label(self._options[option.name])
            page.paint.text(_(option.label), row, BODY, "muted")
            chooser(page, row.right_end(280), option.name, text, partial(self._nudge, option))
        for number, preset in enumerate(spec.presets, len(choices)):
            row, setup = room.row(number, ROW, GAP), choose(spec, preset, **self._options)
            play = partial(self._play, setup)
            button(page, row.left_end(400), self._label(preset), play, name=preset, align="left")
            figure_row(page, row.trim(left=424), _("Best"), self._keeper.progress.best(setup))
        button(page, room.foot(ROW), _("Back"), self.host.back)

    def _label(self, preset: str) -> str:
        spec, values = self._keeper.spec, self._keeper.spec.presets[preset]
        more = (f"{_(o.label)} {values[o.name]}" for o in spec.options if o.name in values)
        return joined((value_label(preset), f"{values['width']}×{values['height']}", *more))

    def _nudge(self, option: Choice, step: int) -> None:
        self._options[option.name] = cycled(option.values, self._options[option.name], step)

    def _play(self, setup: Setup) -> None:
        if self._keeper.confirm_replacing(repr(setup)):
            self._go.play(self._keeper.spec, setup)
