"""Choosing the size of board for one way to play."""

from functools import partial

from game.core.deal import choose
from game.core.options import Choice, Option, Setup, Several
from game.core.showing import Way
from game.core.words import _
from game.ui.play.keeper import BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, chips, chooser, cycled, dialog, figure_row
from systems.render.rect import Rect

CHIPS = 96


class PresetsScene(Scene):
    overlay = True

    def __init__(self, host: Host, go: Navigator, keeper: BoardKeeper, way: Way) -> None:
        super().__init__(host, keeper.spec)
        self._go, self._keeper, self._way = go, keeper, way
        self._boards = way.boards or {name: {"preset": name} for name in keeper.spec.presets}
        self._options, self.focus = dict(way.options), next(iter(self._boards))
        self._choices = [option for option in keeper.spec.options if option.name in way.choices]
        for option in self._choices:  # The mix that was played last.
            if isinstance(option, Several) and (last := getattr(keeper.setup, option.name)):
                self._options[option.name] = last

    def compose(self, page: Page) -> None:
        heights = [CHIPS if isinstance(option, Several) else ROW for option in self._choices]
        above = 28 + sum(height + 16 for height in heights)
        room = dialog(page, _(self._way.title), 640, above + len(self._boards) * (ROW + GAP) + ROW)
        page.paint.text(_(self._way.line), room.trim(top=-12).top(24), SMALL, "muted")
        room = room.trim(top=28)
        for option, height in zip(self._choices, heights, strict=True):
            self._compose_choice(page, room.top(height), option)
            room = room.trim(top=height + 16)
        for number, (name, options) in enumerate(self._boards.items()):
            row = room.row(number, ROW, GAP)
            setup = choose(self._keeper.spec, **{**self._options, **options})
            label, play = self._label(name, setup), partial(self._play, setup)
            button(page, row.left_end(440), label, play, name=name, align="left")
            figure_row(page, row.trim(left=464), _("Best"), self._keeper.progress.best(setup))
        button(page, room.foot(ROW), _("Back"), self.host.back)

    def _compose_choice(self, page: Page, row: Rect, option: Option) -> None:
        value = self._options[option.name]
        if isinstance(option, Several):
            chips(page, row, option, value, partial(self._mix, option))
        elif isinstance(option, Choice):
            page.paint.text(_(option.label), row, BODY, "muted")
            nudge = partial(self._nudge, option)
            chooser(page, row.right_end(280), option.name, value_label(value), nudge)

    def _label(self, name: str, setup: Setup) -> str:
        spec = self._keeper.spec
        values = {} if self._way.boards else spec.presets[name]
        more = (f"{_(o.label)} {values[o.name]}" for o in spec.options if o.name in values)
        return joined((value_label(name), f"{setup.width}×{setup.height}", *more))

    def _nudge(self, option: Choice, step: int) -> None:
        self._options[option.name] = cycled(option.values, self._options[option.name], step)

    def _mix(self, option: Several, chosen: tuple[str, ...]) -> None:
        if chosen:
            self._options[option.name] = chosen
        else:
            self.host.notices.say(_("Keep at least one: switch another on first."))

    def _play(self, setup: Setup) -> None:
        if self._keeper.confirm_replacing(repr(setup)):
            self._go.play(self._keeper.spec, setup)
