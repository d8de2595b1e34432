"""The rows of options that the player can choose among for one way to play."""

from functools import partial

from game.core.options import Choice, Several
from game.core.showing import Way
from game.core.words import _
from game.ui.play.open_game import OpenGame
from game.ui.shell import Shell
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.widgets import ROW, chips, chooser, cycled
from systems.render.rect import Rect

CHIPS = 88


class WayChoices:
    def __init__(self, shell: Shell, open_game: OpenGame, way: Way) -> None:
        self.options = dict(way.options)
        self.shell, self._way = shell, way
        self._asked = [option for option in open_game.spec.options if option.name in way.choices]
        self._heights = [CHIPS if isinstance(option, Several) else ROW for option in self._asked]
        self.height = sum(height + 16 for height in self._heights)
        for option in self._asked:  # The mix that was played last.
            if isinstance(option, Several) and (last := getattr(open_game.setup, option.name)):
                self.options[option.name] = last

    def compose(self, page: Page, room: Rect) -> None:
        for option, height in zip(self._asked, self._heights, strict=True):
            row, value = room.top(height), self.options[option.name]
            if isinstance(option, Several):
                chips(page, row, option, value, partial(self._mix, option))
            elif isinstance(option, Choice):
                page.paint.text(_(option.label), row, BODY, "muted")
                nudge = partial(self._nudge, option)
                chooser(page, row.right_end(280), option.name, value_label(value), nudge)
            room = room.trim(top=height + 16)

    def _nudge(self, option: Choice, step: int) -> None:
        values = [value for value in option.values if value not in self._way.without]
        self.options[option.name] = cycled(values, self.options[option.name], step)

    def _mix(self, option: Several, chosen: tuple[str, ...]) -> None:
        if chosen or not self._way.options[option.name]:
            self.options[option.name] = chosen
        else:
            self.shell.notices.say(_("Keep at least one: switch another on first."))
