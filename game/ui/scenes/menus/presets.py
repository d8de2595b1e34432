"""Choosing the size of board for one way to play."""

from functools import partial

from game.core.options import Number, Setup
from game.core.showing import Way
from game.core.spec import AnySpec
from game.core.words import _
from game.runtime.deal import choose
from game.ui.scenes.menus.party import PartyScene
from game.ui.scenes.menus.way_choices import WayChoices
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import joined, value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from game.ui.toolkit.widgets import GAP, ROW, button, dialog, figure_row


class PresetsScene(GameScreen):
    overlay = True

    def __init__(self, shell: Shell, spec: AnySpec, way: Way) -> None:
        super().__init__(shell, spec)
        self._way = way
        self._boards = way.boards or {name: {"preset": name} for name in spec.presets}
        self._choices, self.focus = WayChoices(shell, self.open_game, way), next(iter(self._boards))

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
            setup = choose(self.spec, **{**self._choices.options, **options})
            label, play = self._label(name, setup), partial(self._play, setup)
            button(page, row.trim(right=200), label, play, name=name, align="left")
            figure_row(page, row.right_end(176), _("Best"), self.open_game.progress.best(setup))
        button(page, room.foot(ROW).trim(right=200), _("Back"), self.shell.back)

    def _label(self, name: str, setup: Setup) -> str:
        spec = self.spec
        values = self._boards[name] if self._way.boards else spec.presets[name]
        more = (
            f"{_(o.label)} {values[o.name]}"
            for o in spec.options
            if isinstance(o, Number) and o.name in values
        )
        return joined((value_label(name), f"{setup.width}×{setup.height}", *more))

    def _play(self, setup: Setup) -> None:
        if self.open_game.confirm_replacing(repr(setup)):
            self.shell.play(self.spec, setup)


def open_way(shell: Shell, spec: AnySpec, way: Way) -> None:
    """Open the page for a way to play. One that leaves nothing to choose starts at once."""
    if way.party:
        shell.open(PartyScene(shell, spec, way, way.party))
    elif way.choices or len(way.boards) != 1:
        shell.open(PresetsScene(shell, spec, way))
    elif shell.open_games[spec.name].confirm_replacing(way.title):
        shell.play(spec, choose(spec, **way.options, **next(iter(way.boards.values()))))
